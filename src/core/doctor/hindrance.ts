import type { DeckIndex } from '../decks/deck-index.ts';
import { type Edge, edgeRect, isUnderfoot } from '../decks/pieces.ts';
import { isLaid } from '../decks/surfaces.ts';
import { contains, grow, overlaps, type Rect, rectAt } from '../geometry/plane.ts';
import { footprint, usesDecks } from '../routing/body.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import { Ground, groundAt } from '../state/terrain.ts';
import type { Piece, Ramp } from '../state/world.ts';
import { footprintOf, wayOf } from '../terrain/ramp-layout.ts';

// The step rule says whether a step may be taken. This is about why not, and about what it would cost to change that.

export type Cause =
  | 'no_ramp'
  | 'buried'
  | 'too_steep'
  | 'too_narrow'
  | 'too_low'
  | 'locked_door'
  | 'no_door'
  | 'no_stairs'
  | 'no_floor'
  | 'no_ground'
  | 'in_the_way'
  | 'parked_vehicle'
  | 'unclaimed'
  | 'keep_out'
  | 'one_way'
  | 'no_driver'
  | 'no_crew';

/** One thing that bars one step. */
export interface Hindrance {
  cause: Cause;
  /** About what it would cost to mend, in dollars. */
  price: number;
  rect: Rect;
  piece?: Piece;
  /** The id of the zone, the ramp or the vehicle. */
  id?: number;
  /** Millimetres: the rise, or the headroom. */
  size?: number;
  /** Set if it is only beside the line of the step, so that a thinner body would get by. */
  isBeside?: boolean;
}

/** Takes a neighbour that the body may not step to (or from), and why; nothing, if it only leaves where it could not be. */
type BreachVisitor = (other: number, hindrances: Hindrance[]) => void;

/** Lists the barred steps at a node, whose footing is at height `z`. `isOut` is false for those that lead in. */
export type Breaches = (node: number, z: number, isOut: boolean, visit: BreachVisitor) => void;

/** The price that counts for what is free to mend, so that a way does not cross it needlessly. */
const TOKEN = 8;

export function cellRect({ graph }: Network, node: number): Rect {
  if (node < graph.cellCount) return rectAt([graph.cellX(node), graph.cellY(node)]);
  const { i, j } = graph.fineNode(node);
  return rectAt([i / 2, j / 2], 0.5);
}

/** All that a body covers on a node. */
export function bodyRect(network: Network, node: number): Rect {
  const rect = cellRect(network, node);
  return usesDecks(network.body) ? rect : footprint(network.body, [rect.x0, rect.y0]);
}

export function rampNear({ world }: Mine, rect: Rect, metres = 0): Ramp | undefined {
  return world.ramps.findLast((ramp) => footprintOf(ramp).some((part) => overlaps(grow(part, metres), rect)));
}

/** A cell with nothing to stand on. */
export function missingGround(
  { world, content }: Mine,
  x: number,
  y: number,
  fillPrice: number,
): Hindrance | undefined {
  const ground = groundAt(world.terrain, x, y);
  if (ground > Ground.Hollow) return undefined;
  const rect = rectAt([x, y]);
  return ground === Ground.Hollow
    ? { cause: 'no_ground', price: fillPrice, rect }
    : { cause: 'unclaimed', price: 64 * content.rules.landPricePerSquareMetre, rect };
}

/** The wall or door on an edge that stops a body of some height, whose feet are at `z`. */
export function barrierOn(
  decks: DeckIndex,
  [axis, i, j]: Edge,
  z: number,
  height: number,
): Hindrance | undefined {
  if (!decks.isWalled(axis, i, j, z, z + height)) return undefined;
  const rect = edgeRect([axis, i, j]);
  const bands = decks.bandsOn(axis, i, j).filter(({ bottom, top }) => bottom < z + height && top > z);
  const door = bands.find(({ role }) => role === 'door');
  if (door?.piece.kind === 'door' && door.piece.locked)
    return { cause: 'locked_door', price: TOKEN, rect, piece: door.piece };
  const { piece, bottom } = door ?? bands.reduce((a, b) => (b.bottom < a.bottom ? b : a));
  const size = (door && door.bottom - z < 500 ? door.top : bottom) - z;
  return size >= 1000
    ? { cause: 'too_low', price: 70, rect, piece, size }
    : { cause: 'no_door', price: 70, rect, piece };
}

/** The lowest piece that is in or over a sub-cell, within some height of `z`. */
export function pieceOver(
  decks: DeckIndex,
  i: number,
  j: number,
  z: number,
  height: number,
  onDeck: boolean,
): Piece | undefined {
  const [band] = decks
    .bandsAt(i, j)
    .filter(({ role, bottom, top }) => {
      if (bottom >= z + height) return false;
      if (role === 'solid' || role === 'flight' || role === 'shaft') return top > z;
      const isOver = bottom > z || (bottom === z && !onDeck);
      return isUnderfoot(role) && isOver && (role !== 'floor' || isLaid(decks, i, j, bottom));
    })
    .sort((a, b) => a.bottom - b.bottom || b.top - a.top);
  return band?.piece;
}

/** The zone that keeps a body off a node, if there is one. */
export function zonesOver({ world }: Mine, network: Network, node: number): Hindrance[] {
  const { graph, moves, body } = network;
  if (!graph.hasZones || !moves.rule.isKeptOut(graph.cellOfNode(node))) return [];
  const rect = bodyRect(network, node);
  const zone = world.zones.find(
    (each) =>
      (each.kind === 'keep_out' || (each.kind === 'no_machines' && !usesDecks(body))) &&
      overlaps(each.rect, rect),
  );
  return zone ? [{ cause: 'keep_out', price: 2 * TOKEN, rect, id: zone.id }] : [];
}

/** The player's own rules that bar a step: a zone, and a one-way ramp. */
export function restrictions(mine: Mine, network: Network, from: number, to: number): Hindrance[] {
  const { graph, moves } = network;
  const { rule } = moves;
  const found = graph.hasZones && !rule.isKeptOut(graph.cellOfNode(from)) ? zonesOver(mine, network, to) : [];
  for (const node of [to, from].filter((each) => !graph.isDeck(each))) {
    const cell = graph.cellOfNode(node);
    if (((graph.noEntry[cell] >> rule.directionBetween(from, to)) & 1) === 0) continue;
    const isUnder = (part: Rect): boolean => contains(part, graph.cellX(cell), graph.cellY(cell));
    const ramp = mine.world.ramps.find((each) => wayOf(each) && footprintOf(each).some(isUnder));
    return [...found, { cause: 'one_way', price: 1, rect: cellRect(network, node), id: ramp?.id }];
  }
  return found;
}

/** The vehicles that stand still, as things to be got past. One that holds the start does not count. */
export function parkedHindrances(mine: Mine, start: readonly [number, number]): Hindrance[] {
  return mine.world.agents
    .filter((agent) => !agent.trip && !agent.person)
    .map(
      (agent): Hindrance => ({
        cause: 'parked_vehicle',
        price: TOKEN,
        rect: mine.footprintOf(agent),
        id: agent.id,
      }),
    )
    .filter(({ rect }) => !contains(rect, ...start));
}
