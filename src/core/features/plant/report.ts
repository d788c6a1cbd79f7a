import { counted } from '../../base/wording.ts';
import { defineQuery } from '../../commands/query.ts';
import { settingOf } from '../../decks/machines.ts';
import { isBuilt, sortName } from '../../decks/pieces.ts';
import { portsOf } from '../../decks/ports.ts';
import { inMetres, type Plan } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { RunningState } from '../../state/stock.ts';
import type { Rock } from '../../state/world.ts';
import { tonnes } from '../../terrain/rock.ts';
import { linksOf, networkOf, type Unit } from './network.ts';
import { isStockpile } from './running.ts';
import { placeOf, rockIn, stockOf } from './stocks.ts';
import { holdUpOf, unitName } from './stoppages.ts';

/** How a machine or a conveyor is doing, as every panel and reply shows it. */
export interface UnitReport {
  id: number;
  kind: string;
  at: Plan;
  state: RunningState | 'unbuilt';
  /** In a sentence or two, with the cause if it stands still. */
  text: string;
  /** The share of its rate at which it has lately worked, and the tonnes a minute that this is. */
  busy: number;
  rate: number;
  /** What is in it: in litres, and in tonnes. */
  rock: Rock;
  tonnes: number;
  setting?: string;
}

function textOf(mine: Mine, unit: Unit, state: UnitReport['state']): string {
  if (state === 'unbuilt') return 'Waiting to be put up.';
  if (state === 'working') return isStockpile(unit) ? 'Storing.' : 'Working.';
  if (state === 'starved') {
    if (unit.kind.takes === 'loads') return 'Empty: waiting for a hauler with ore.';
    return unit.sources.length > 0 ? 'Starved: no rock is coming.' : 'Starved: nothing feeds it.';
  }
  const stoppage = holdUpOf(mine, unit);
  if (!stoppage) return 'Backed up: the line cannot take it any faster.';
  return stoppage.unit === unit ? stoppage.text : `Backed up. ${stoppage.text}`;
}

export function reportOf(mine: Mine, unit: Unit): UnitReport {
  const { piece, kind } = unit;
  const stock = stockOf(mine, unit);
  const state = stock?.state ?? (isBuilt(piece) ? 'starved' : 'unbuilt');
  const busy = Math.round((stock?.busy ?? 0) / 10) / 100;
  const rock = stock ? rockIn(stock) : {};
  const setting = piece.kind === 'machine' ? settingOf(mine.content, piece) : undefined;
  return {
    id: piece.building,
    kind: sortName(piece),
    at: placeOf(piece),
    state,
    text: textOf(mine, unit, state),
    busy,
    rate: Math.round(busy * kind.rate),
    rock,
    tonnes: Math.round(tonnes(mine.content.geology, rock)),
    ...(setting && { setting }),
  };
}

/** Upstream first. */
export function unitsInOrder(mine: Mine): Unit[] {
  return networkOf(mine).units.toReversed();
}

export const plant = defineQuery({
  name: 'plant',
  summary: 'Lists the machines and conveyors, upstream first, with what each holds, feeds and is doing.',
  params: {},
  ask(mine) {
    const units = unitsInOrder(mine);
    const listed = units.map((unit) => ({
      ...reportOf(mine, unit),
      feeds: linksOf(unit).flatMap(({ to, tip }) => to?.piece.building ?? tip?.id ?? []),
      ports: portsOf(mine.content, unit.piece).map(({ is, at }) => ({ is, at: inMetres(at) })),
    }));
    const lines = listed.map(
      ({ text, tonnes: held, rate }, n) =>
        `${unitName(mine, units[n])}, ${held} t, ${rate} t a minute: ${text}`,
    );
    return {
      message: [`${counted(listed.length, 'unit')} of plant.`, ...lines].join('\n'),
      count: listed.length,
      units: listed,
    };
  },
});
