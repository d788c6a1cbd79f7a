import { seatsOf } from '../../decks/blueprints.ts';
import { isBuilt, keyOf, maskOf, subCellsIn } from '../../decks/pieces.ts';
import {
  beside,
  centreOf,
  gapBetween,
  type Point,
  TURNS,
  type Turn,
  toMm,
  turnedBy,
} from '../../geometry/plane.ts';
import type { Network } from '../../routing/network.ts';
import type { Steps } from '../../routing/supposed-moves.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Content } from '../../state/content.ts';
import type { Agent, PieceOf } from '../../state/world.ts';

// The places that furniture gives people. They follow from the pieces; who has which is said by tasks alone, so none can leak.

/** Places in the queue for one counter. */
const QUEUE = 30;
/** Nodes around the last place in a queue among which the next is looked for. */
const LOOK = 400;

/** Metres within which a stove is the kitchen of a counter, and serves nobody itself. */
const KITCHEN = 10;

const USES = {
  bed: { name: 'Bed', about: 'One person sleeps here.' },
  seat: { name: 'Seat', about: 'One person eats or waits here.' },
  bar: { name: 'Serves meals', about: 'People queue here for a meal.' },
  stove: {
    name: 'Serves meals',
    about: `People queue here for a meal, unless a counter is within ${KITCHEN} m.`,
  },
  table: {
    name: 'For eating at',
    about: 'People eat here if no stool is free. A counter or a stove serves the meal.',
  },
  none: { name: 'For looks', about: 'Nobody uses it.' },
};

/** What people do with an object, in two words and in a sentence. */
export function purposeOf({ objects }: Content, object: string): { name: string; about: string } {
  return USES[objects[object].use ?? 'none'];
}

interface Bed {
  key: string;
  piece: PieceOf<'object'>;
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

/** The places at which an object serves: along its front, or else the first of its other straight sides that is clear. */
function placesAt(network: Network, piece: PieceOf<'object'>): number[] {
  const filled = new Set(maskOf(network.graph.decks.content, piece).map(String));
  const isStraight = (side: Turn): boolean =>
    subCellsIn(beside(beside(piece.rect, side, 0), turnedBy(side, 180), 0.5)).every((cell) =>
      filled.has(`${cell}`),
    );
  const front = ([90, 270, 0, 180] as const)
    .map((side) => turnedBy(piece.rot, side))
    .filter(isStraight)
    .map((side) => nodesBeside(network.moves, piece, side))
    .find((nodes) => nodes.length > 0);
  return front?.filter((_, n) => n % 2 === 0) ?? [];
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
  /** Places to stand and eat. */
  tables(): number[];
  beds(): Map<string, Bed>;
  /** All that could serve meals, with the places at which it would. */
  bars: { piece: PieceOf<'object'>; places: number[] }[];
  counters(): Map<string, Counter>;
}

function survey({ world, content }: Mine, network: Network): Amenities {
  const objects = world.pieces.filter(
    (piece): piece is PieceOf<'object'> => piece.kind === 'object' && isBuilt(piece),
  );
  const used = (use: string): PieceOf<'object'>[] =>
    objects.filter(({ object }) => content.objects[object].use === use);
  const ownCounters = used('bar');
  const stoves = used('stove').filter(({ rect }) =>
    ownCounters.every((each) => gapBetween(each.rect, rect) > KITCHEN),
  );
  const bars = [...ownCounters, ...stoves].map((piece) => ({
    key: keyOf(piece),
    piece,
    places: placesAt(network, piece),
  }));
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
      piece,
      centre: [toMm(x), toMm(y), piece.z],
      sides: TURNS.flatMap((side) => nodesBeside(network.moves, piece, side)),
    };
  };
  return {
    seats,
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

const SURVEYED = (): { layout?: number; amenities?: Amenities } => ({});

export function amenitiesOf(mine: Mine): Amenities {
  const known = mine.caches.get(SURVEYED);
  if (!known.amenities || known.layout !== mine.nav.layout) {
    known.amenities = survey(mine, mine.nav.network('walker'));
    known.layout = mine.nav.layout;
  }
  return known.amenities;
}

/** The seats, or the places at tables, that nobody else is on or bound for, and that someone can get to. */
export function freePlaces(mine: Mine, agent: Agent, kind: 'seats' | 'tables'): number[] {
  const { network, node } = mine.spaces.of(agent);
  const places = amenitiesOf(mine)[kind]();
  return places.filter(
    (place) => mine.spaces.isUnwanted(place, agent) && network.regions.reaches(node, place),
  );
}

/** The nodes from which the bed that someone is in can be got into and out of. There are none if it has gone. */
export function sidesOfBed(mine: Mine, centre: Point): number[] {
  const beds = [...amenitiesOf(mine).beds().values()];
  return beds.find((bed) => bed.centre.every((mm, axis) => mm === centre[axis]))?.sides ?? [];
}
