import { leastFirst } from '../../src/core/base/choosing.ts';
import { noiseAt } from '../../src/core/features/camp/noise.ts';
import { raterOf } from '../../src/core/features/camp/ratings.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { type Plan, rectAt, squaredDistance } from '../../src/core/geometry/plane.ts';
import { notices } from '../../src/core/jobs/notices.ts';
import type { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { tonnes } from '../../src/core/terrain/rock.ts';
import { give, mustGive, square } from './orders.ts';

// The same pit, fleet and crew for four days under the full mining rules, with one camp or another.
// The crew builds the camp while it mines, and everyone is on the early shift.

type Order = [name: string, args: Record<string, unknown>];
/** The orders for a camp whose north-west corner is at a place. */
type Layout = (x: number, y: number) => Order[];
/** Measures a place for a camp: the least is taken. */
type Siting = (mine: Mine, middle: Plan) => number;

const DAYS = 4;
const FLEET = [
  'rig-t1',
  'digger-t1',
  'hauler-t1',
  'hauler-t1',
  'hauler-t1',
  'shotfirer',
  'shotfirer',
  'builder',
];
/** Metres that the largest camp takes. */
const PLOT: Plan = [23, 14];

const put = (kind: string, x: number, y: number, rot = 0): Order => ['place', { kind, at: [x, y], rot }];
const area = (order: string, x: number, y: number, width: number, depth: number): Order => [
  order,
  {
    rect: [
      [x, y],
      [x + width, y + depth],
    ],
  },
];
const times = (count: number, order: (n: number) => Order): Order[] =>
  Array.from({ length: count }, (_, n) => order(n));
const bunks: Layout = (x, y) => times(8, (n) => put('bunk', x + 1.5 * (n % 4), y + (n < 4 ? 0 : 4), 90));
const canteen: Layout = (x, y) => [put('canteen', x + 11, y)];

export const LAYOUTS = {
  /** The game's own bunkhouse and canteen, as they come. */
  good: (x, y) => [put('bunkhouse', x, y), ...canteen(x, y)],
  /** The same, with what the bunkhouse says that it lacks. */
  best: (x, y) => [
    put('bunkhouse', x, y),
    put('lamp', x + 6, y + 5),
    put('shelves', x + 8.5, y + 3.5, 90),
    put('stool', x + 8, y + 3.5),
    put('stool', x + 7, y + 3),
    put('rug', x + 1, y + 2),
    ...canteen(x, y),
  ],
  /** Bunks and a counter on a floor with no walls. */
  slab: (x, y) => [area('floor', x, y, 10, 6), ...bunks(x, y), put('counter', x + 7.5, y + 1)],
  /** Only the bunks are in the open. */
  slabAndCanteen: (x, y) => [area('floor', x, y, 9, 6), ...bunks(x, y), ...canteen(x, y)],
  /** One big room round the bunks and the counter. */
  box: (x, y) => [area('room', x, y, ...PLOT), ...bunks(x, y), put('counter', x + 18, y + 2)],
  /** A room of bunks with one kind of comfort, many times over. */
  lamps: (x, y) => [
    area('room', x, y, 10, 7),
    ...bunks(x, y),
    ...times(50, (n) => put('lamp', x + 7 + (n % 5) / 2, y + Math.floor(n / 5) / 2)),
    ...canteen(x, y),
  ],
} satisfies Record<string, Layout>;

const fromRoadHead: Siting = ({ world }, middle) => squaredDistance(world.pits[0].road.path[0], middle);

export const SITINGS = {
  /** As near to the head of the pit's road as is quiet. */
  near: (mine, [x, y]) =>
    [-8, 8].some((by) => noiseAt(mine, rectAt([x + by, y - 4], 0)))
      ? Number.POSITIVE_INFINITY
      : fromRoadHead(mine, [x, y]),
  /** Against the crest, a little to one side of the road. */
  crest: (mine, [x, y]) =>
    fromRoadHead(mine, [x, y]) < 25 * 25
      ? Number.POSITIVE_INFINITY
      : (noiseAt(mine, rectAt([x - 8, y - 4], 0))?.distance ?? 99),
  far: (mine, middle) => -fromRoadHead(mine, middle),
} satisfies Record<string, Siting>;

/** Gives all of the orders, or none. */
function giveAll(mine: Mine, orders: Order[]): boolean {
  const given = orders.findIndex(([name, args]) => !give(mine, name, args));
  for (let n = 0; n < given; n++) mustGive(mine, 'undo', {});
  return given < 0;
}

function pitch(mine: Mine, layout: Layout, siting: Siting): void {
  const { x0, y0, x1, y1 } = mine.world.terrain.box;
  const corners: Plan[] = [];
  for (let y = y0 + 4; y + PLOT[1] < y1 - 4; y += 4)
    for (let x = x0 + 4; x + PLOT[0] < x1 - 4; x += 4) corners.push([x, y]);
  // Every layout gets the same plot: the first on which all of them can stand.
  const fits = (each: Layout, corner: Plan): boolean => {
    const orders = each(...corner);
    if (!giveAll(mine, orders)) return false;
    for (const _ of orders) mustGive(mine, 'undo', {});
    return true;
  };
  for (const corner of leastFirst(corners, ([x, y]) => siting(mine, [x + PLOT[0] / 2, y + PLOT[1] / 2])))
    if (
      [LAYOUTS.box, LAYOUTS.good, LAYOUTS.lamps].every((each) => fits(each, corner)) &&
      giveAll(mine, layout(...corner))
    )
      return;
  throw new Error('No place was found for the camp.');
}

function openPit(seed: number): Mine {
  const mine = newMine({
    site: 'generated',
    seed,
    size: 192,
    mining: 'full',
    economy: 'on',
    crew: 'none',
    cash: 1e6,
  });
  const [x, y] = mine.world.terrain.lode;
  for (const kind of FLEET) mustGive(mine, 'hire', { kind });
  mustGive(mine, 'pit', { rect: square(x, y, 28), round: true, depth: 10 });
  if (![0, 4, -4, 8, -8, 12].some((by) => give(mine, 'place', { kind: 'crusher', at: [x - 4 + by, y - 48] })))
    throw new Error('No place was found for the crusher.');
  mustGive(mine, 'tip', {
    rect: [
      [x + 34, y - 50],
      [x + 84, y],
    ],
  });
  return mine;
}

/** As a player would, when told that the first is nearly full. */
function markSecondTip(mine: Mine): void {
  const [x, y] = mine.world.terrain.lode;
  const places = [
    [59, 26],
    [59, -76],
    [-59, -25],
    [-59, 26],
  ];
  if (!places.some(([dx, dy]) => give(mine, 'tip', { rect: square(x + dx, y + dy, 22) })))
    throw new Error('No place was found for a second tip.');
}

export interface CampPlay {
  /** Tonnes hauled out of the pit, and those of them that were ore. */
  output: number;
  ore: number;
  /** Dollars that the camp cost. */
  price: number;
  /** Of the room with the first bunk, at the end. */
  rating?: number;
}

/** With no layout there is no camp. `relief` drivers are hired for the late shift. */
export function fourDays(seed: number, layout?: Layout, siting: Siting = SITINGS.near, relief = 0): CampPlay {
  const mine = openPit(seed);
  const { world, content } = mine;
  const { cash } = world;
  if (layout) pitch(mine, layout, siting);
  const price = cash - world.cash;
  for (let n = 0; n < relief; n++) mustGive(mine, 'hire', { kind: 'driver', shift: 'late' });
  while (world.step < 10 * DAYS * content.rules.life.dayTicks) {
    advance(mine, 1000);
    if (world.tips.length === 1 && notices(mine).some(({ code }) => code === 'tip_filling'))
      markSecondTip(mine);
  }
  if (world.pits[0].state !== 'mining')
    throw new Error('The pit ran out, so the plays are not on equal terms.');
  const bunk = world.pieces.find((piece) => piece.kind === 'object' && piece.object === 'bunk');
  const ore = tonnes(content.geology, world.ledger.crushed);
  return {
    output: ore + tonnes(content.geology, world.ledger.dumped),
    ore,
    price,
    rating: bunk && raterOf(mine, 'bunkroom')(bunk),
  };
}
