import { carryOut } from '../../src/core/commands/order.ts';
import { flowOf } from '../../src/core/doctor/flow.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { copyOf } from '../../src/core/state/world.ts';
import { mustGive } from './orders.ts';
import { randomOf } from './random.ts';

export const LIMITS = ['drilling', 'loading', 'hauling', 'road', 'outlet', 'crew'];
/** Ticks before the flow is asked for, and after its fix is given. */
const TICKS = { before: 300, after: 360 };

const rect = (x0, y0, x1, y1) => [
  [x0, y0],
  [x1, y1],
];

/** Diggers, haulers and ramp: every link but the planted one could move well over what that one does. */
function fleetFor(limit, { int, pick }) {
  const tier = pick([1, 1, 2, 3]);
  switch (limit) {
    case 'drilling':
      return { tier: pick([2, 3]), diggers: int(3, 4), haulers: int(8, 10), width: 7 };
    case 'loading':
      return tier === 2
        ? { tier, diggerTier: 1, diggers: int(1, 2), haulers: int(12, 16), width: 7 }
        : { tier, diggers: 1, haulers: int(10, 16), width: tier === 1 ? pick([5, 7]) : 7 };
    case 'hauling':
      return { tier, diggers: int(2, 4), haulers: int(1, 3), width: pick([3, 5, 7]) };
    case 'road':
      return { tier: pick([1, 1, 2]), diggers: int(7, 8), haulers: int(22, 28), width: 3 };
    case 'outlet':
      return { tier: pick([1, 1, 2]), diggers: int(5, 6), haulers: int(16, 20), width: 7 };
    default:
      return { tier: 1, diggers: 3, haulers: int(8, 10), width: pick([5, 7]) };
  }
}

/** Walls of rock on three sides leave room for one hauler at a time. */
function hemIn(mine, { rect: { x0, y0, x1, y1 } }) {
  for (const wall of [
    rect(x0 - 3, y0 - 3, x1 + 3, y0 - 1),
    rect(x0 - 3, y0 - 1, x0 - 1, y1 + 3),
    rect(x1 + 1, y0 - 1, x1 + 3, y1 + 3),
  ])
    mustGive(mine, 'terrain', { rect: wall, height: 3 });
}

/** A working mine whose one bottleneck is the seed's place in `LIMITS`, in turn. */
export function plantedMine(seed) {
  const random = randomOf(seed);
  const { int, pick } = random;
  const limit = LIMITS[seed % LIMITS.length];
  const { tier, diggerTier = tier, diggers, haulers, width } = fleetFor(limit, random);
  const mine = newMine({ site: 'flat', size: 160, seed, crew: 'none', build: 'instant', cash: 1e9 });
  // With no ore, every load goes to the dump.
  if (limit === 'outlet') mine.world.terrain.ore = 'painted';
  const [mouth, top] = [int(-8, 8), int(-22, -12)];
  const isDrilling = limit === 'drilling';
  const depth = isDrilling ? 4 : 5;
  if (isDrilling) mustGive(mine, 'terrain', { rect: rect(-48, 8, 48, 28), height: -depth });
  else {
    for (const [west, east] of [
      [-24, 24],
      [-48, -24],
      [24, 48],
    ])
      mustGive(mine, 'drill', { rect: rect(west, 8, east, 56), depth });
    mustGive(mine, 'blast', {});
  }
  mustGive(mine, 'build_ramp', { start: [mouth, top], end: [mouth, 8], width });
  const side = pick([-1, 1]);
  for (const [kind, way] of [
    ['crusher', side],
    ['dump', -side],
  ]) {
    const [x, y] = [mouth + way * int(12, 20), top - int(20, 30)];
    mustGive(mine, 'place', { kind, at: [x, y] });
    if (limit === 'outlet') hemIn(mine, mine.world.buildings.at(-1));
    if (limit === 'road') mustGive(mine, 'place', { kind, at: [x + way * 18, y + 4] });
  }
  mustGive(mine, 'rally', { at: [pick([-58, 58]), -20] });
  mine.world.options.build = 'crew';
  const hire = (kind, count, order = 'hire') => {
    for (let n = 0; n < count; n++) mustGive(mine, order, { kind });
  };
  const short = limit === 'crew' ? pick(['digger', 'hauler']) : undefined;
  for (const [role, count] of [
    ['digger', diggers],
    ['hauler', haulers],
  ]) {
    const manned = role === short ? Math.floor(count / 3) : count;
    const kind = `${role}-t${role === 'digger' ? diggerTier : tier}`;
    hire(kind, manned);
    hire(kind, count - manned, 'buy');
  }
  if (isDrilling) {
    // Hard rock slows the one rig, or a careful hand the one shotfirer.
    const [slow, rate, other] = pick([
      ['rig-t1', 0.4, 'shotfirer'],
      ['shotfirer', 0.1, 'rig-t1'],
    ]);
    mine.world.tuning[`crew.${slow}.rate`] = rate;
    mine.become();
    hire(slow, 1);
    hire(other, 2);
    for (let y = 28; y < 64; y += 12)
      for (const x of [-12, 0, -24, 12, -36, 24, -48, 36])
        mustGive(mine, 'drill', { rect: rect(x, y, x + 12, y + 12), depth });
    mustGive(mine, 'blast', {});
  }
  return { mine, limit };
}

function rateLater(mine) {
  advance(mine, 10 * TICKS.after);
  const { oreRate, wasteRate } = flowOf(mine);
  return oreRate + wasteRate;
}

/** What `flow` says of a planted mine, and the rate some minutes later without its first fix and with it. */
export function diagnosed(seed) {
  const { mine, limit } = plantedMine(seed);
  advance(mine, 10 * TICKS.before);
  const { limit: named, reason, offers } = flowOf(mine);
  const left = new Mine(copyOf(mine.world), mine.pack);
  for (const { order, args } of offers[0]?.calls ?? []) carryOut(mine, order, args);
  return { planted: limit, named, reason, fix: offers[0]?.label, was: rateLater(left), is: rateLater(mine) };
}
