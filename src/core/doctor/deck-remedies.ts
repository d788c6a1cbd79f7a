import { groupName, titleOf } from '../decks/naming.ts';
import { landingsOf, SHAFT, subCellsIn } from '../decks/pieces.ts';
import { baseOf, boundsOfPieces, flightRect, MOST } from '../decks/shapes.ts';
import { demolish, move } from '../features/camp/alterations.ts';
import { door, floor, lift, stairs } from '../features/camp/pieces.ts';
import {
  beside,
  centreOf,
  clip,
  cornersOf,
  cover,
  grow,
  overlaps,
  type Plan,
  type Rect,
  rectAt,
  shift,
  TURNS,
  toMetres,
  toMm,
  union,
} from '../geometry/plane.ts';
import { usesDecks } from '../routing/body.ts';
import { standAt } from '../routing/nearest.ts';
import type { Piece, PieceOf } from '../state/world.ts';
import { bodyRect } from './hindrance.ts';
import { type Blockage, deckLevel, inTurn, offsetsWithin, type Remedies, remedy } from './remedy.ts';

// What can be built, moved or taken down to open a way.

/** Metres from a break within which a door, a flight, furniture and a building are tried. */
const REACH = { door: 4, flight: 12, furniture: 5, building: 24 };
/** The most places that are tried for one thing. */
const PLACES = 60;

/** All that the body would cover on its way through. */
function corridorOf({ network, obstacle }: Blockage): Rect {
  return obstacle.nodes.map((node) => bodyRect(network, node)).reduce(union);
}

export function* doors({ network, obstacle: { main, nodes } }: Blockage): Remedies {
  const { x0, y0, y1 } = main.rect;
  const along: Plan = y0 === y1 ? [1, 0] : [0, 1];
  const z = deckLevel(Math.max(...nodes.map((node) => network.graph.heightOf(node))));
  const sides = y0 === y1 ? ([90, 270] as const) : ([0, 180] as const);
  // The nearest that keep to the wall that is in the way, and then those that run on into the next.
  const lines = Array.from({ length: 4 * REACH.door }, (_, n) => (n % 2 === 0 ? n / 4 : -(n + 1) / 4))
    .map((by) => rectAt([x0 + along[0] * by, y0 + along[1] * by], ...along))
    .map((rect) => ({ rect, ends: { from: cornersOf(rect)[0], to: cornersOf(rect)[1], z } }));
  for (const style of [undefined, 'sliding'])
    for (const { ends } of lines)
      for (const rot of sides) yield remedy('Add a door', door, { ...ends, style, rot });
  for (const { rect, ends } of lines.slice(0, 4)) {
    for (const rot of sides)
      yield inTurn(
        remedy('', floor, { rect: cornersOf(beside(rect, rot, 1)), z, fill: true }),
        remedy('Add a gate', door, { ...ends, rot }),
      );
  }
  for (const { rect } of lines.slice(0, 4))
    yield remedy('Knock through', demolish, {
      rect: cornersOf(rect),
      z: toMetres(main.piece?.z ?? 0),
      only: 'wall',
    });
}

/** Flights, and then lifts, that would join the two sides of a climb. */
export function* climbs(blockage: Blockage): Remedies {
  const { obstacle } = blockage;
  const { graph, regions, body } = blockage.network;
  const [lower, upper] = [obstacle.nodes[0], obstacle.nodes[obstacle.nodes.length - 1]].sort(
    (a, b) => graph.heightOf(a) - graph.heightOf(b),
  );
  const [x, y] = centreOf(obstacle.main.rect).map(Math.floor);
  const { network, mine } = blockage;
  /** Whether some of a rect is ground or floor that is joined to a node, at about a height. */
  const meets = (rect: Rect, z: number, node: number): boolean =>
    subCellsIn(rect).some(([i, j]) => {
      const there = standAt(network, i, j, z, body.deckStep);
      return there >= 0 && regions.regionOf(there) === regions.regionOf(node);
    });
  const [z, to] = [lower, upper].map((node) => deckLevel(graph.heightOf(node)));
  const rise = toMm(Math.max(0.5, to - z));
  const flights: Parameters<typeof remedy>[2][] = [];
  const lifts: typeof flights = [];
  for (const [dx, dy] of offsetsWithin(REACH.flight, 0.5)) {
    const isClear = (rect: Rect, level: number): boolean =>
      subCellsIn(rect).every((cell) => graph.decks.groundAt(...cell) < level + 500);
    for (const rot of flights.length < 4 * PLACES && rise <= toMm(MOST.flightRise) ? TURNS : []) {
      const shape = { style: 'stairs', rise, rot, z: toMm(z) } as const;
      const size = flightRect(mine.content, shape, [0, 0], 1);
      const at: Plan = [x + dx - Math.floor(size.x1) / 2, y + dy - Math.floor(size.y1) / 2];
      const rect = shift(size, at);
      const [foot, head] = landingsOf({ ...shape, rect } as PieceOf<'stairs'>);
      const joins = ({ rect: landing, z: level }: typeof foot, node: number): boolean =>
        isClear(landing, level) && meets(grow(landing, 0.5), level, node);
      if (joins(head, upper) && joins(foot, lower) && isClear(beside(foot.rect, rot, 1), foot.z))
        flights.push({ at, z, to: z + toMetres(rise), rot });
    }
    const shaft = rectAt([x + dx, y + dy], SHAFT);
    if (
      lifts.length < PLACES &&
      isClear(shaft, toMm(z)) &&
      meets(grow(shaft, 0.5), toMm(to), upper) &&
      meets(grow(shaft, 0.5), toMm(z), lower)
    )
      lifts.push({ at: [shaft.x0, shaft.y0], z, to });
    if (dx === 0) yield;
  }
  for (const args of flights) yield remedy('Add stairs', stairs, args);
  for (const args of lifts) yield remedy('Add a lift', lift, args);
}

/** A floor over a gap, a metre wide if that will go. */
export function* bridges({ network, obstacle: { rect, nodes } }: Blockage): Remedies {
  const z = deckLevel(network.graph.heightOf(nodes[0]));
  const isLengthwise =
    network.graph.quarterY(nodes[0]) === network.graph.quarterY(nodes[nodes.length - 1]) ||
    rect.x1 - rect.x0 > rect.y1 - rect.y0;
  const wider = (isLengthwise ? ([90, 270] as const) : ([0, 180] as const)).map((side) =>
    union(rect, beside(rect, side, 0.5)),
  );
  for (const each of [...(Math.min(rect.x1 - rect.x0, rect.y1 - rect.y0) < 1 ? wider : []), rect])
    yield remedy('Floor it over', floor, { rect: cornersOf(each), z, fill: true });
}

function* moves(blockage: Blockage, pieces: readonly Piece[], chosen: object, name: string): Remedies {
  const { network, way } = blockage;
  const from = boundsOfPieces(pieces);
  const isFurniture = pieces.length === 1 && pieces[0].kind === 'object';
  const kept = way.nodes.map((node) => bodyRect(network, node));
  const places = offsetsWithin(isFurniture ? REACH.furniture : REACH.building, isFurniture ? 0.5 : 1)
    .map((by) => shift(from, by))
    .filter((rect) => !kept.some((each) => overlaps(each, isFurniture ? rect : cover(rect))));
  for (const { x0, y0 } of places.filter((_, n) => n < PLACES || n % 8 === 0).slice(0, 2 * PLACES))
    yield remedy(`Move ${name}`, move, { ...chosen, at: [x0, y0] });
}

/** For a piece that is in the way, or too low over it, or too near beside it. */
export function* clearances(blockage: Blockage, piece: Piece): Remedies {
  const { mine, network, obstacle } = blockage;
  const { content, world } = mine;
  const { body } = network;
  const id = piece.building;
  const group = world.pieces.filter(({ building }) => building === id);
  // A machine can no more be cut through than a prefab.
  const isPrefab =
    world.buildings.some((each) => each.id === id) || group.some(({ kind }) => kind === 'machine');
  const name = groupName(content, piece);
  if (piece.kind === 'object' && usesDecks(body) && !isPrefab) {
    const own = `the ${titleOf(content, piece).toLowerCase()}`;
    const chosen =
      group.length === 1
        ? { id }
        : { id, rect: cornersOf(obstacle.main.rect), z: toMetres(piece.z), only: 'object' };
    yield* moves(blockage, [piece], chosen, own);
    yield remedy(`Remove ${own}`, demolish, chosen);
    return;
  }
  const lacking = body.height - Math.min(...obstacle.hindrances.map(({ size }) => size ?? 0));
  if (obstacle.cause === 'too_low' && group.every(({ z }) => z >= piece.z))
    yield remedy(`Raise ${name}`, move, { id, onto: toMetres(baseOf(group)) + Math.ceil(lacking / 500) / 2 });
  if (isPrefab || piece.of !== undefined || piece.kind === 'object')
    yield* moves(blockage, group, { id }, name);
  const barred = obstacle.hindrances.map(({ rect }) => rect).reduce(union);
  const rects = [0, 0.5, 1, 2].map((margin) =>
    cornersOf(grow(clip(corridorOf(blockage), grow(barred, body.cells)), margin)),
  );
  for (const rect of isPrefab ? [] : rects) yield remedy(`Cut through ${name}`, demolish, { id, rect });
  const levels = obstacle.hindrances.flatMap((each) => (each.piece ? toMetres(each.piece.z) : []));
  const decks = { z: Math.min(...levels), to: Math.max(...levels) };
  for (const rect of isPrefab ? [] : rects) yield remedy('Clear the way', demolish, { rect, ...decks });
  yield remedy(`Demolish ${name}`, demolish, { id });
}
