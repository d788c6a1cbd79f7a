import { seatsOf } from '../decks/blueprints.ts';
import { isBuilt, keyOf, subCellsIn } from '../decks/pieces.ts';
import { beside, centreOf, type Point, TURNS, type Turn, toMm, turnedBy } from '../geometry/plane.ts';
import { standAt } from '../routing/footing.ts';
import type { Network } from '../routing/network.ts';
import type { Agent, PieceOf } from '../state/world.ts';
import type { Mine } from './mine.ts';

// The places that furniture gives people. They follow from the pieces; who has which is said by tasks alone, so none can leak.

/** Places in the queue for one counter. */
const QUEUE = 30;
/** Nodes around the last place in a queue among which the next is looked for. */
const LOOK = 400;

interface Bed {
  key: string;
  centre: Point;
  /** The nodes from which it can be got into. */
  sides: number[];
}

export interface Counter {
  key: string;
  /** Nodes: first the `served` at the bar, and then those of its queue, from the head. */
  places: number[];
  served: number;
}

/** The nodes against one side of an object, with no wall between. */
function nodesBeside(network: Network, { rect, z }: PieceOf<'object'>, side: Turn): number[] {
  const { decks } = network.graph;
  const isOpen = ([i, j]: readonly number[]): boolean =>
    !decks.isWalled(
      side % 180 === 0 ? 1 : 0,
      side === 180 ? i + 1 : i,
      side === 270 ? j + 1 : j,
      z,
      z + 1000,
    );
  return subCellsIn(beside(rect, side, 0.5))
    .filter(isOpen)
    .map(([i, j]) => standAt(network, i, j, z))
    .filter((node) => node >= 0 && !network.graph.connectorAt(node));
}

/** A line of places a metre apart, each on open floor, so that people can get by it. */
function layQueue(network: Network, from: number, taken: Set<number>): number[] {
  const { graph, moves } = network;
  const isRoomy = (node: number): boolean => {
    let ways = 0;
    moves.eachOut(node, (other) => {
      ways += taken.has(other) || graph.connectorAt(other) ? -8 : 1;
    });
    return ways >= 8 && !taken.has(node) && !graph.connectorAt(node);
  };
  const places: number[] = [];
  for (let last = from; last >= 0 && places.length < QUEUE; ) {
    const near = new Set([last]);
    last = -1;
    for (const node of near) {
      if (isRoomy(node)) last = node;
      if (last >= 0 || near.size > LOOK) break;
      moves.eachOut(node, (other) => graph.connectorAt(other) || near.add(other));
    }
    if (last >= 0) places.push(last);
    taken.add(last);
  }
  return places;
}

function once<T>(work: () => T): () => T {
  let known: T | undefined;
  return () => {
    known ??= work();
    return known;
  };
}

/** Each kind is worked out when it is first asked for, since a camp that is going up changes many times a second. */
interface Amenities {
  seats(): number[];
  beds(): Map<string, Bed>;
  counters(): Map<string, Counter>;
}

function survey({ world, content }: Mine, network: Network): Amenities {
  const objects = world.pieces.filter(
    (piece): piece is PieceOf<'object'> => piece.kind === 'object' && isBuilt(piece),
  );
  const used = (use: string): PieceOf<'object'>[] =>
    objects.filter(({ object }) => content.objects[object].use === use);
  const bars = used('bar').map((piece) => {
    const front =
      [90, 270]
        .map((side) => nodesBeside(network, piece, turnedBy(piece.rot, side as Turn)))
        .find((nodes) => nodes.length > 0) ?? [];
    return { key: keyOf(piece), places: front.filter((_, n) => n % 2 === 0) };
  });
  const atBars = new Set(bars.flatMap(({ places }) => places));
  const seats = once(() => {
    // The stool that was placed last is tried first, so that a new room is soon lived in.
    const stools = used('seat')
      .map(({ rect, z }): Point => [toMm(rect.x0) + 250, toMm(rect.y0) + 250, z])
      .reverse();
    return [
      ...stools,
      ...world.buildings.flatMap((building) => seatsOf(content.blueprints[building.blueprint], building)),
    ]
      .map((seat) => network.nodeAt(seat))
      .filter(
        (node) =>
          node >= 0 && network.moves.canStand(node) && !atBars.has(node) && !network.graph.connectorAt(node),
      );
  });
  const counters = once(() => {
    const taken = new Set([...atBars, ...seats()]);
    return new Map(
      bars
        .filter(({ places }) => places.length > 0)
        .map(({ key, places }) => [
          key,
          { key, served: places.length, places: [...places, ...layQueue(network, places[0], taken)] },
        ]),
    );
  });
  const bedOf = (piece: PieceOf<'object'>): Bed => {
    const [x, y] = centreOf(piece.rect);
    return {
      key: keyOf(piece),
      centre: [toMm(x), toMm(y), piece.z],
      sides: TURNS.flatMap((side) => nodesBeside(network, piece, side)),
    };
  };
  return {
    seats,
    counters,
    beds: once(() => new Map(used('bed').map((piece) => [keyOf(piece), bedOf(piece)]))),
  };
}

const known = new WeakMap<Network, { layout: number; amenities: Amenities }>();

export function amenitiesOf(mine: Mine): Amenities {
  const network = mine.nav.network('walker');
  const { layout } = mine.nav;
  const cache = known.get(network);
  if (cache?.layout === layout) return cache.amenities;
  const amenities = survey(mine, network);
  known.set(network, { layout, amenities });
  return amenities;
}

/** The seats that nobody else is on or bound for, and that someone can get to. */
export function freeSeats(mine: Mine, agent: Agent): number[] {
  const { network, node } = mine.spaces.of(agent);
  return amenitiesOf(mine)
    .seats()
    .filter((seat) => mine.spaces.isUnwanted(seat, agent) && network.regions.reaches(node, seat));
}
