import { dollars } from '../../../core/base/wording.ts';
import { slopeRule } from '../../../core/decks/conveyors.ts';
import { isPlant } from '../../../core/decks/machines.ts';
import { listPriceOf } from '../../../core/features/camp/catalogue.ts';
import { piecesNamed } from '../../../core/features/camp/place.ts';
import { priceOfAll } from '../../../core/features/camp/prices.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { CONVEYORS, type ConveyorId, type MachineKind } from '../../../core/state/plant.ts';
import type { Piece } from '../../../core/state/world.ts';
import type { DeckView } from '../../../tools/features/camp/deck-view.ts';
import { PlaceTool } from '../../../tools/features/camp/place-tool.ts';
import { isOffered } from '../../../tools/features/plant/catalogue.ts';
import { ConveyorTool } from '../../../tools/features/plant/conveyor-tool.ts';
import { MachineTool } from '../../../tools/features/plant/machine-tool.ts';
import type { Tool } from '../../../tools/tool.ts';
import { rateText, runningText, sentence } from './figures.ts';

/** A line of the Plant palette. */
export interface Ware {
  id: string;
  name: string;
  price: string;
  /** Its rate, its running cost and what it needs. */
  figures: string[];
  about: string;
  /** The name of its picture; and if it may have none, the pieces to sketch instead. */
  art?: string;
  pieces?: readonly Piece[];
  take(decks: DeckView): Tool;
}

const UNDUG = 'on undug ground';

function machineWare(mine: Mine, id: string, kind: MachineKind): Ware {
  const { name, about, price, rate, holds, stores, takes, tended, sells } = kind;
  const needs = [
    (stores || takes === 'loads') && `holds ${holds.toLocaleString('en-US')} t`,
    tended && 'needs an operator',
    sells && UNDUG,
  ];
  return {
    id,
    name,
    about,
    price: dollars(price),
    figures: [rateText(rate), runningText(kind), ...needs.filter((need) => need !== false)],
    art: id,
    pieces: piecesNamed(mine, id).filter(isPlant),
    take: (decks) => new MachineTool(decks, id),
  };
}

function conveyorWare({ content: { plant } }: Mine, id: ConveyorId): Ware {
  const kind = plant.conveyors[id];
  const takes = kind.takes === 'crushed' ? 'Carries only crushed rock' : 'Takes rock of any size';
  return {
    id,
    name: kind.name,
    about: `${takes}, and clears a road by ${plant.clearance} m. ${sentence(slopeRule(kind))}`,
    price: `${kind.drivePrice > 0 ? `${dollars(kind.drivePrice)} + ` : ''}${dollars(kind.price)}/m`,
    figures: [rateText(kind.rate), runningText(kind)],
    art: id,
    take: (decks) => new ConveyorTool(decks, id),
  };
}

function blueprintWare(
  { content }: Mine,
  id: string,
  name: string,
  about: string,
  price: number,
  pieces: readonly Piece[],
): Ware {
  const machines = pieces.flatMap((piece) =>
    piece.kind === 'machine' ? content.plant.machines[piece.machine] : [],
  );
  const slowest = Math.min(...machines.map(({ rate }) => rate));
  return {
    id,
    name,
    about,
    price: dollars(price),
    figures: [
      ...(machines.length > 0 ? [rateText(slowest)] : []),
      ...(machines.some(({ tended }) => tended) ? ['needs an operator'] : []),
    ],
    pieces,
    take: (decks) => new PlaceTool(decks, id),
  };
}

/** What buys ore by itself comes first, then the parts of a line in the order in which it is laid, and then whole lines. */
export function waresOf(mine: Mine): Ware[] {
  const { content, world } = mine;
  const shipped = Object.entries(content.blueprints);
  const crushers = shipped
    .filter(([, { takes }]) => takes === 'ore')
    .map(
      ([id, blueprint]): Ware => ({
        id,
        name: blueprint.name,
        about: `All in one. ${blueprint.about}`,
        price: dollars(listPriceOf(content, blueprint)),
        figures: [...(blueprint.rate ? [rateText(blueprint.rate)] : []), 'free to run', UNDUG],
        art: 'crusher',
        take: (decks) => new PlaceTool(decks, id),
      }),
    );
  const lines = [
    ...shipped.map(([id, each]) =>
      blueprintWare(mine, id, each.name, each.about, listPriceOf(content, each), piecesNamed(mine, id)),
    ),
    ...world.blueprints.map(({ name, pieces }) =>
      blueprintWare(mine, name, name, 'A blueprint of yours.', priceOfAll(content, pieces), pieces),
    ),
  ].filter(({ pieces = [] }) => pieces.some(isPlant) && isOffered(mine, pieces));
  const machines = Object.entries(content.plant.machines).map(([id, kind]) => machineWare(mine, id, kind));
  const afterCrushers = Object.values(content.plant.machines).findLastIndex(({ crushes }) => crushes) + 1;
  return [
    ...crushers,
    ...machines.toSpliced(afterCrushers, 0, ...CONVEYORS.map((id) => conveyorWare(mine, id))),
    ...lines,
  ];
}
