import { seatsOf } from '../../decks/blueprints.ts';
import { isBuilt, keyOf, maskOf, subCellsIn } from '../../decks/pieces.ts';
import {
  beside,
  centreOf,
  gapBetween,
  grow,
  heading,
  overlaps,
  type Plan,
  type Point,
  planOf,
  type Rect,
  rectAt,
  squaredDistance,
  TURNS,
  type Turn,
  toMm,
  turnedBy,
} from '../../geometry/plane.ts';
import type { Network } from '../../routing/network.ts';
import type { Steps } from '../../routing/supposed-moves.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Content } from '../../state/content.ts';
import { type Agent, isFullMining, type PieceOf } from '../../state/world.ts';

// The places that furniture gives people. They follow from the pieces; only tasks say who has which, so a place is free as soon as its task ends.

/** Places in the queue for one counter. */
const QUEUE = 30;
/** Nodes around the last place in a queue among which the next is looked for. */
const LOOK = 400;

/** Millimetres from the floor in front of a sofa to the middle of its seat. */
const SEAT_DEPTH = 600;
/** The most metres that anyone goes just to wait. */
export const NEARBY = 64;
/** Metres within which a stove is the kitchen of a counter, and serves nobody itself. */
export const KITCHEN = 10;

interface Bed {
  key: string;
  piece: PieceOf<'object'>;
  centre: Point;
  /** The nodes from which it can be got into. */
  sides: number[];
}

export interface Counter {
  key: string;
  piece: PieceOf<'object'>;
  /** Nodes: first the `served` at the bar, and then those of its queue, from the head. */
  places: number[];
  served: number;
}

/** The nodes against one side of an object, with no wall between. */
export function nodesBeside(steps: Steps, { rect, z }: PieceOf<'object' | 'machine'>, side: Turn): number[] {
  const { graph } = steps;
  const { decks } = graph;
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
    .map(
      ([i, j]) =>
        graph.nodesIn(i, j).find((node) => steps.canStand(node) && graph.heightOf(node) === z) ?? -1,
    )
    .filter((node) => node >= 0 && !graph.connectorAt(node));
}

/** The sides of an object that it fills from end to end, its front first. */
function straightSidesOf(content: Content, piece: PieceOf<'object'>): Turn[] {
  const filled = new Set(maskOf(content, piece).map(String));
  const isStraight = (side: Turn): boolean =>
    subCellsIn(beside(beside(piece.rect, side, 0), turnedBy(side, 180), 0.5)).every((cell) =>
      filled.has(`${cell}`),
    );
  return ([90, 270, 0, 180] as const).map((side) => turnedBy(piece.rot, side)).filter(isStraight);
}

/** The places at which an object serves: along its front, or else the first of its other straight sides that is clear. */
function placesAt(network: Network, { straightSides }: Furniture, piece: PieceOf<'object'>): number[] {
  const sides = straightSides.get(piece) ?? straightSidesOf(network.graph.decks.content, piece);
  straightSides.set(piece, sides);
  for (const side of sides) {
    const nodes = nodesBeside(network.moves, piece, side);
    if (nodes.length > 0) return nodes.filter((_, n) => n % 2 === 0);
  }
  return [];
}

/** The nodes from which an object is sat on, each with the place on it. */
function cushionsOf({ graph, moves }: Network, piece: PieceOf<'object'>): [number, Point][] {
  const { sitters } = graph.decks.content.objects[piece.object];
  if (!sitters) return [];
  const front = turnedBy(piece.rot, 90);
  const [dx, dy] = heading(front);
  return nodesBeside(moves, piece, front)
    .filter((_, n) => n % 2 === 0)
    .slice(0, sitters)
    .map((node) => {
      const [x, y, z] = graph.pointOf(node);
      return [node, [x - SEAT_DEPTH * dx, y - SEAT_DEPTH * dy, z]];
    });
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
  /** All of them, or those within `NEARBY` of a place. */
  seats(near?: Plan): number[];
  /** By the node in front of it, the middle of each place on a sofa. Those nodes are among the seats. */
  cushions(): Map<number, Point>;
  /** Places to stand and eat. */
  tables(): number[];
  beds(): Map<string, Bed>;
  /** All that could serve meals, with the places at which it would. */
  bars(): { piece: PieceOf<'object'>; places: number[] }[];
  counters(): Map<string, Counter>;
}

/** The objects that give places, whether built or not. */
interface Furniture {
  replacements: number;
  byUse: Map<string, PieceOf<'object'>[]>;
  sofas: PieceOf<'object'>[];
  /** Of those that have been asked about. */
  straightSides: Map<PieceOf<'object'>, Turn[]>;
}

const FURNITURE = (): Furniture => ({
  replacements: -1,
  byUse: new Map(),
  sofas: [],
  straightSides: new Map(),
});

function furnitureOf({ caches, content, world, structures: { replacements } }: Mine): Furniture {
  const known = caches.get(FURNITURE);
  if (known.replacements === replacements) return known;
  Object.assign(known, FURNITURE(), { replacements });
  for (const piece of world.pieces) {
    if (piece.kind !== 'object') continue;
    const { use, sitters } = content.objects[piece.object];
    if (use && !known.byUse.get(use)?.push(piece)) known.byUse.set(use, [piece]);
    if (sitters) known.sofas.push(piece);
  }
  return known;
}

function survey(mine: Mine, network: Network): Amenities {
  const { world, content } = mine;
  const furniture = furnitureOf(mine);
  const used = (use: string): PieceOf<'object'>[] => furniture.byUse.get(use)?.filter(isBuilt) ?? [];
  const ownCounters = used('bar');
  const stoves = used('stove').filter(({ rect }) =>
    ownCounters.every((each) => gapBetween(each.rect, rect) > KITCHEN),
  );
  const serving = [...ownCounters, ...stoves].map((piece) => ({
    piece,
    places: once(() => placesAt(network, furniture, piece)),
  }));
  const bars = once(() => serving.map(({ piece, places }) => ({ piece, places: places() })));
  const cushions = once(() => {
    const sofas = isFullMining(world) ? furniture.sofas.filter(isBuilt) : [];
    return new Map(sofas.flatMap((piece) => cushionsOf(network, piece)));
  });
  /** Leaves out some that are farther than `NEARBY` from a place, if one is given. */
  const seatsAround = (near?: Plan): number[] => {
    const around = near && grow(rectAt(near, 0), NEARBY + 2);
    const isAround = ({ rect }: { rect: Rect }): boolean => !around || overlaps(around, rect);
    const atBars = new Set(serving.flatMap(({ piece, places }) => (isAround(piece) ? places() : [])));
    // The stool that was placed last is tried first, so that a new room is soon lived in.
    const stools = used('seat')
      .filter(isAround)
      .map(({ rect, z }): Point => [toMm(rect.x0) + 250, toMm(rect.y0) + 250, z])
      .reverse();
    return [
      ...stools,
      ...[...cushions().keys()].map((node) => network.graph.pointOf(node)),
      ...world.buildings
        .filter(isAround)
        .flatMap((building) => seatsOf(content.blueprints[building.blueprint], building)),
    ]
      .map((seat) => network.nodeAt(seat))
      .filter(
        (node) =>
          node >= 0 && network.moves.canStand(node) && !atBars.has(node) && !network.graph.connectorAt(node),
      );
  };
  const allSeats = once(seatsAround);
  const seats = (near?: Plan): number[] =>
    near
      ? seatsAround(near).filter(
          (node) => squaredDistance(planOf(network.graph.pointOf(node)), near) < NEARBY * NEARBY,
        )
      : allSeats();
  const counters = once(() => {
    const taken = new Set([...bars().flatMap(({ places }) => places), ...seats()]);
    const open = bars().filter(({ places }) => places.length > 0);
    return new Map(
      open.map(({ piece, places }) => {
        const [key, queue] = [keyOf(piece), layQueue(network, places[0], taken)];
        return [key, { key, piece, served: places.length, places: [...places, ...queue] }];
      }),
    );
  });
  const bedOf = (piece: PieceOf<'object'>): Bed => {
    const [x, y] = centreOf(piece.rect);
    return {
      key: keyOf(piece),
      piece,
      centre: [toMm(x), toMm(y), piece.z],
      sides: TURNS.flatMap((side) => nodesBeside(network.moves, piece, side)),
    };
  };
  return {
    seats,
    cushions,
    bars,
    counters,
    tables: once(() => {
      const queues = new Set([...counters().values()].flatMap(({ places }) => places));
      return used('table')
        .flatMap((piece) =>
          TURNS.flatMap((side) => nodesBeside(network.moves, piece, side).filter((_, n) => n % 2 === 0)),
        )
        .filter((node) => !queues.has(node));
    }),
    beds: once(() => new Map(used('bed').map((piece) => [keyOf(piece), bedOf(piece)]))),
  };
}

const SURVEYED = (): { layout?: number; revision?: number; amenities?: Amenities } => ({});

export function amenitiesOf(mine: Mine): Amenities {
  const known = mine.caches.get(SURVEYED);
  if (!known.amenities || known.layout !== mine.nav.layout || known.revision !== mine.structures.revision) {
    known.amenities = survey(mine, mine.nav.network('walker'));
    known.layout = mine.nav.layout;
    known.revision = mine.structures.revision;
  }
  return known.amenities;
}

/** The seats, or the places at tables, that nobody else is on or bound for, and that someone can get to. */
export function freePlaces(mine: Mine, agent: Agent, kind: 'seats' | 'tables', near?: Plan): number[] {
  const { network, node } = mine.spaces.of(agent);
  const places = amenitiesOf(mine)[kind](near);
  return places.filter(
    (place) => mine.spaces.isUnwanted(place, agent) && network.regions.reaches(node, place),
  );
}

/** The nodes from which the bed that someone is in can be got into and out of. There are none if it has gone. */
export function sidesOfBed(mine: Mine, centre: Point): number[] {
  const beds = [...amenitiesOf(mine).beds().values()];
  return beds.find((bed) => bed.centre.every((mm, axis) => mm === centre[axis]))?.sides ?? [];
}
