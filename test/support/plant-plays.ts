import { newMine } from '../../src/core/game/new-game.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { tonnesSold } from '../../src/core/terrain/rock.ts';
import { unaccountedRock } from './ledger.ts';
import { mustGive, square } from './orders.ts';

// Ways of selling the same ore, with the same crew. The crew builds the plant, and everything from the first order on is paid for.

const FLEET = ['rig-t1', 'digger-t1', 'digger-t1', ...Array(5).fill('hauler-t1'), 'shotfirer', 'builder'];
/** Metres from the middle to the edge of the ore that is mined, which is one bench deep. */
const ORE = 17;
const LONGEST = 6 * 36_000;

/** A flat site with a finished pit of some depth, if any, and one more bench of ore planned in the middle of its floor. */
function siteWith(ore, depth, seed) {
  const half = depth > 0 ? 36 + Math.round(1.3 * depth) : ORE;
  const mine = newMine({
    site: 'flat',
    size: 224,
    seed,
    mining: 'full',
    economy: 'on',
    crew: 'none',
    cash: 1e6,
    foreman: 'off',
  });
  mustGive(mine, 'edit', {});
  mustGive(mine, 'rally', { at: [half + 12, 20] });
  mustGive(mine, 'paint', { rock: ore, rect: square(0, 0, ORE + 2), bench: depth / 5 + 1 });
  if (depth > 0) mustGive(mine, 'pit', { rect: square(0, 0, half), round: true, depth, mouth: [half, 0] });
  mustGive(mine, 'play', {});
  for (const kind of FLEET) mustGive(mine, 'hire', { kind });
  return { mine, half };
}

/** Mines the ore out. The price of the crew, and of drilling and blasting, is the same for all and is left out. */
function mineOut(mine, build) {
  const { world, content } = mine;
  const { id } = mustGive(mine, 'pit', { rect: square(0, 0, ORE), round: true, depth: 5, mouth: [ORE, 0] });
  const before = world.ledger.spent;
  build();
  const capital = world.ledger.spent - before;
  const isLeft = () =>
    world.pits.some((pit) => pit.id === id && pit.state !== 'done') ||
    Object.values(world.rubble).some(({ abandoned }) => !abandoned) ||
    world.agents.some(({ load }) => Object.keys(load).length > 0) ||
    Object.values(world.stocks).some(({ held, parcels }) => parcels.length + Object.keys(held).length > 0);
  while (isLeft() && world.step < LONGEST) advance(mine, 100);
  const spent = world.ledger.spent - before;
  return {
    isDone: !isLeft() && unaccountedRock(world) === 0,
    tonnes: tonnesSold(content.geology, world.ledger.crushed),
    minutes: Math.round(world.step / 600),
    capital,
    power: Math.round(world.books.power / 1000),
    spent,
    net: world.ledger.earned - spent,
    mine,
  };
}

function crushers(mine, half, count) {
  for (let n = 0; n < count; n++)
    mustGive(mine, 'place', { kind: 'crusher', at: [half + 7, n === 0 ? -10 : 5] });
}

/** Haulers take all the ore up to one all-in-one crusher at the rim, or two. */
export function byTruck(depth, count, { seed = 1, ore = 'copper' } = {}) {
  const { mine, half } = siteWith(ore, depth, seed);
  return mineOut(mine, () => crushers(mine, half, count));
}

/** A hopper and a jaw crusher on the floor, and a belt that finds its own way to a load-out at the rim. */
export function inPit(depth, { seed = 1 } = {}) {
  const { mine, half } = siteWith('copper', depth, seed);
  return mineOut(mine, () => {
    mustGive(mine, 'hire', { kind: 'operator' });
    mustGive(mine, 'place', { kind: 'load-out', at: [-1.5, -half - 14], rot: 270 });
    const [x, y] = [ORE + 3, -9];
    mustGive(mine, 'place', { kind: 'hopper', at: [x, y], rot: 270 });
    mustGive(mine, 'place', { kind: 'jaw-crusher', at: [x + 0.5, y - 3], rot: 270 });
    mustGive(mine, 'belt', {
      path: [
        [x + 2, y - 3.5],
        [0, -half - 9.5],
      ],
      find: true,
    });
  });
}

const MILLS = {
  stacked(mine, x, y) {
    mustGive(mine, 'place', { kind: 'small-mill', at: [x, y - 8.5] });
  },
  /** The same machines on the ground, each fed by a belt. */
  flat(mine, x, y) {
    const machines = {
      hopper: [0, 0],
      'jaw-crusher': [4, 0.5],
      mill: [16.5, 0.5],
      'load-out': [31, 0.5],
      bin: [17.5, 16],
    };
    for (const [kind, [dx, dy]] of Object.entries(machines))
      mustGive(mine, 'place', { kind, at: [x + dx, y + dy] });
    for (const ends of [
      [
        [7.5, 2],
        [16, 2],
      ],
      [
        [22, 2],
        [30.5, 2],
      ],
      [
        [19, 4],
        [19, 15.5],
      ],
    ])
      mustGive(mine, 'belt', { path: ends.map(([dx, dy]) => [x + dx, y + dy]) });
  },
};

/** One bench of an ore at the surface, put through a mill whose tailings haulers take to a tip. The tip is beyond the plant, so that each layout's bin is on the way to it. */
export function milled(ore, layout, { seed = 1 } = {}) {
  const { mine, half } = siteWith(ore, 0, seed);
  return mineOut(mine, () => {
    mustGive(mine, 'hire', { kind: 'operator' });
    MILLS[layout](mine, half + 7, -10);
    mustGive(mine, 'tip', {
      rect: [
        [half + 46, -32],
        [half + 90, 12],
      ],
    });
  });
}
