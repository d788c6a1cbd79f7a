import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { give, mustGive, square } from './orders.ts';

// Ways of playing the same site under the full mining rules. Each reports what it has earned less all that it has spent.

const HOUR = 3600;

function firstThatFits(mine, name, choices) {
  const reply = choices.reduce(
    (done, args) => done ?? (give(mine, name, args) ? args : undefined),
    undefined,
  );
  if (!reply) throw new Error(`No place was found for a ${name}.`);
}

function crusherNear(mine, [x, y]) {
  firstThatFits(
    mine,
    'place',
    [0, 4, -4, 8, -8, 12].map((by) => ({ kind: 'crusher', at: [x + by, y] })),
  );
}

function netOf({ world: { ledger, walls } }) {
  return { net: ledger.earned - ledger.spent, earned: ledger.earned, slips: walls.slips };
}

/** An hour in which the player takes each minute to buy a hauler, up to five, if that leaves some cash; and to do `also`. */
function playAnHour(mine, also = () => {}) {
  for (let minute = 0; minute < HOUR / 60; minute++) {
    if (mine.world.cash > 6000 && mine.crew('hauler').length < 5) give(mine, 'hire', { kind: 'hauler-t1' });
    also();
    advance(mine, 600);
  }
  return netOf(mine);
}

/** A career's site, at the usual rates. `cash` is more than it starts with only so that no way of playing is refused for its price. */
function career(seed, cash = 60_000) {
  return newMine({
    site: 'generated',
    seed,
    size: 128,
    economy: 'on',
    mining: 'full',
    progression: 'on',
    foreman: 'off',
    cash,
  });
}

/** One slot down to the gold, with no pit. */
export function trench(seed) {
  const mine = career(seed);
  mustGive(mine, 'build_ramp', {
    path: [
      [-56, -30],
      [42, -30],
    ],
    depth: 46,
    width: 3,
    grade: 29,
  });
  crusherNear(mine, [-50, -10]);
  mustGive(mine, 'tip', {
    rect: [
      [-62, 4],
      [-22, 44],
    ],
  });
  return playAnHour(mine);
}

function worksAtLode(mine, tip = TIP_PLACES.east) {
  const [x, y] = mine.world.terrain.lode;
  crusherNear(mine, [x - 4, y - 40]);
  mustGive(mine, 'tip', { rect: tip });
  return [x, y];
}

/** The first ore body blasted out with sheer walls, a slot down to it, and the slot dug out again whenever it is buried. */
export function shaft(seed) {
  const mine = career(seed);
  const [x, y] = worksAtLode(mine);
  mustGive(mine, 'drill', { rect: square(x, y, 10), depth: 12 });
  mustGive(mine, 'blast', {});
  let road = null;
  return playAnHour(mine, () => {
    if (mine.world.patterns.some(({ shot }) => !shot)) return;
    road ??= mustGive(mine, 'build_ramp', { start: [x - 36, y], end: [x - 9, y], width: 5 });
    if (mine.world.walls.cracks.length === 0) give(mine, 'regrade_ramp', { id: road.id, depth: road.depth });
  });
}

/** A pit of two benches on the same ore. */
export function plannedPit(seed, tip) {
  const mine = career(seed);
  const [x, y] = worksAtLode(mine, tip);
  mustGive(mine, 'pit', { rect: square(x, y, 17), round: true, depth: 10 });
  return playAnHour(mine);
}

export const TIP_PLACES = {
  east: [
    [22, 6],
    [58, 42],
  ],
  west: [
    [-58, 6],
    [-22, 42],
  ],
};

/** The smallest round pit on the first ore body that gets to a depth, mined and hauled out by a fleet of tier 2, whose price is left out. */
export function pitToDepth(seed, depth) {
  const mine = newMine({
    site: 'generated',
    seed,
    size: 160,
    mining: 'full',
    economy: 'on',
    crew: 'none',
    cash: 1e6,
  });
  const [x, y] = mine.world.terrain.lode;
  for (const kind of ['rig', 'digger', 'digger', 'hauler', 'hauler', 'hauler', 'hauler'])
    mustGive(mine, 'hire', { kind: `${kind}-t2` });
  mustGive(mine, 'hire', { kind: 'shotfirer' });
  crusherNear(mine, [-4, -24]);
  const outlay = mine.world.ledger.spent;
  const fits = (half) =>
    !(
      attempt(() => mustGive(mine, 'pit', { rect: square(x, y, half), round: true, depth })) instanceof
      Refusal
    );
  const half = Array.from({ length: 30 }, (_, n) => 13 + n).find(fits);
  for (const rect of [
    [
      [16, -79],
      [79, -16],
    ],
    [
      [-79, -79],
      [-16, -16],
    ],
  ])
    mustGive(mine, 'tip', { rect });
  const { world } = mine;
  while ((world.pits[0].state !== 'done' || Object.keys(world.rubble).length > 0) && world.step < 80 * HOUR)
    advance(mine, 200);
  return {
    net: netOf(mine).net + outlay,
    across: 2 * half,
    ticks: world.step / 10,
    left: Object.keys(world.rubble).length,
  };
}
