import { isSameList } from '../../base/choosing.ts';
import { measure } from '../../decks/conveyors.ts';
import { isPlant, machineKind } from '../../decks/machines.ts';
import { keyOf } from '../../decks/pieces.ts';
import { isBeside, PORT, type Port, Ports } from '../../decks/ports.ts';
import { gapBetween, planOf, rectAt } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Content } from '../../state/content.ts';
import type { Tip } from '../../state/mining.ts';
import type { ConveyorKind, MachineKind } from '../../state/plant.ts';
import type { PlantPiece } from '../../state/world.ts';

// What feeds what. It follows from where the ports are, so it is never saved.

/** Metres from a tip within which an outlet feeds it. */
export const TIP_REACH = 4;

/** The lowest height from which a tip takes rock: a little under its foot. */
export function lowestFeed({ levels }: Tip): number {
  return levels[0] - PORT.drop;
}

export const STREAMS = ['out', 'side'] as const;
export type Stream = (typeof STREAMS)[number];

/** An outlet, and what it feeds, if anything. */
export interface Link {
  port: Port;
  to?: Unit;
  tip?: Tip;
  /** An inlet that is beside it and gets nothing: because that is higher, too far below, or takes only crushed rock. */
  missed?: { unit: Unit; why: 'above' | 'below' | 'coarse' };
}

/** A machine or a conveyor, built or only ordered. */
export interface Unit {
  piece: PlantPiece;
  key: string;
  kind: MachineKind | ConveyorKind;
  /** Set for a machine; or for a conveyor, with the ticks that rock takes along it and the metres that it is lifted. */
  machine?: MachineKind;
  conveyor?: ConveyorKind & { ticks: number; lift: number };
  links: Record<Stream, Link[]>;
  sources: Unit[];
  /** Whether what leaves it has not been crushed. */
  isCoarse: boolean;
}

function unitOf(content: Content, piece: PlantPiece): Unit {
  const unit = { piece, key: keyOf(piece), links: { out: [], side: [] }, sources: [], isCoarse: false };
  if (piece.kind === 'machine')
    return { ...unit, kind: machineKind(content, piece), machine: machineKind(content, piece) };
  const kind = content.plant.conveyors[piece.style];
  const { length, lift } = measure(piece.path);
  return { ...unit, kind, conveyor: { ...kind, ticks: Math.max(1, Math.round(length / kind.speed)), lift } };
}

export function linksOf({ links }: Unit): Link[] {
  return [...links.out, ...links.side];
}

export function targetsOf(unit: Unit): Unit[] {
  return linksOf(unit).flatMap(({ to }) => to ?? []);
}

export class PlantNetwork {
  /** Those downstream first, so that each makes room before it is offered more. */
  readonly units: Unit[];
  readonly hoppers: Unit[];
  readonly stores: Unit[];
  readonly ports: Ports;
  private readonly byPiece: Map<PlantPiece, Unit>;

  constructor(content: Content, pieces: readonly PlantPiece[], tips: readonly Tip[]) {
    const units = pieces.map((piece) => unitOf(content, piece));
    this.byPiece = new Map(units.map((unit) => [unit.piece, unit]));
    this.ports = new Ports(content, pieces);
    this.hoppers = units.filter(({ kind }) => kind.takes === 'loads');
    this.stores = units.filter(({ machine }) => machine?.stores);
    for (const port of this.ports.all)
      if (port.is !== 'in') this.of(port.piece).links[port.is].push(this.linkFrom(port, tips));
    this.traceCoarse();
    for (const unit of units) for (const to of targetsOf(unit)) to.sources.push(unit);
    this.units = downstreamFirst(units);
  }

  /** The piece must be one of those that it was made from. */
  of(piece: PlantPiece): Unit {
    return this.byPiece.get(piece) as Unit;
  }

  private linkFrom(port: Port, tips: readonly Tip[]): Link {
    const inlet = this.ports.partnerOf(port);
    if (inlet) return { port, to: this.of(inlet.piece) };
    const near = this.ports.near(port.at).find((other) => isBeside(port, other));
    if (near)
      return {
        port,
        missed: { unit: this.of(near.piece), why: near.at[2] > port.at[2] ? 'above' : 'below' },
      };
    return {
      port,
      tip: tips.find(
        (tip) =>
          port.at[2] >= lowestFeed(tip) &&
          gapBetween(tip.surface.rect, rectAt(planOf(port.at), 0)) <= TIP_REACH,
      ),
    };
  }

  /** Follows what comes from the hoppers as far as a crusher, and breaks each link that would take it anywhere else. */
  private traceCoarse(): void {
    const reached = new Set(this.hoppers);
    for (const unit of reached) {
      unit.isCoarse = !unit.machine?.crushes;
      for (const link of unit.isCoarse ? linksOf(unit) : []) {
        if (link.to?.kind.takes === 'crushed')
          Object.assign(link, { to: undefined, missed: { unit: link.to, why: 'coarse' } });
        else if (link.to) reached.add(link.to);
      }
    }
  }
}

/** Those in a loop, or upstream of one, come last. */
function downstreamFirst(units: readonly Unit[]): Unit[] {
  const waiting = new Map(units.map((unit) => [unit, targetsOf(unit).length]));
  const ordered = new Set(units.filter((unit) => waiting.get(unit) === 0));
  for (const unit of ordered) {
    for (const source of unit.sources) {
      waiting.set(source, (waiting.get(source) as number) - 1);
      if (waiting.get(source) === 0) ordered.add(source);
    }
  }
  return [...new Set([...ordered, ...units])];
}

const KNOWN = (): { replacements: number; pieces: PlantPiece[]; tips: Tip[]; network?: PlantNetwork } => ({
  replacements: -1,
  pieces: [],
  tips: [],
});

export function networkOf({ world, content, structures, caches }: Mine): PlantNetwork {
  const known = caches.get(KNOWN);
  const pieces = known.replacements === structures.replacements ? known.pieces : world.pieces.filter(isPlant);
  const isCurrent =
    (pieces === known.pieces || isSameList(pieces, known.pieces)) && isSameList(known.tips, world.tips);
  known.replacements = structures.replacements;
  if (!known.network || !isCurrent) {
    known.network = new PlantNetwork(content, pieces, world.tips);
    Object.assign(known, { pieces, tips: [...world.tips] });
  }
  return known.network;
}
