import { advance } from '../../src/core/sim/scheduler.ts';
import { play } from './play.ts';
import { randomOf } from './random.ts';

const TIERS = [[1], [2], [3], [1, 2], [1, 2, 3]];
const WAYS = [
  ['down', 'up'],
  ['up', 'down'],
  ['down', 'both'],
  ['both', 'up'],
  ['both', 'both'],
];
/** Ticks: the longest that a pit is worked, that a zone stands, and that may pass between two loads. */
const TICKS = { working: 3000, zone: 60, stalled: 400 };

/** A blasted pit from `half` metres west to as many east, with a ramp `apart` metres to each side of its middle. `ways` and `widths` are theirs, the western first. */
export async function twoRampPit({ mining, half, south, apart, ways, widths }) {
  const game = await play(`new flat size:128 crew:none build:instant cash:9000000 mining:${mining}
drill rect:-${half},8;${half},${south} depth:5
blast
place crusher at:-24,-36
${mining === 'full' ? 'tip rect:14,-60;60,-22' : 'place dump at:16,-36'}
rally at:-40,-10`);
  for (const [n, x] of [-apart, apart].entries()) {
    const { id } = await game.must(`build_ramp start:${x},-12 end:${x},10 width:${widths[n]}`);
    if (ways[n] !== 'both') await game.must(`one_way id:${id} dir:${ways[n]}`);
  }
  return game;
}

/** A small one whose ramps are narrow and close together, and may be one-way, with up to 20 machines. */
async function narrowPit({ int, pick }) {
  const [mining, half, tiers, ways] = [pick(['simple', 'full']), int(9, 14), pick(TIERS), pick(WAYS)];
  const widths = ways.map(() => pick([3, 3, 5]));
  const game = await twoRampPit({ mining, half, south: int(18, 30), apart: int(4, half - 3), ways, widths });
  for (let diggers = int(1, 4); diggers > 0; diggers--) {
    await game.must(`hire digger-t${pick(tiers)}`);
    for (let haulers = int(2, 4); haulers > 0; haulers--) await game.must(`hire hauler-t${pick(tiers)}`);
  }
  return game;
}

/** Works a seeded pit until its rubble has gone. In one of three, a zone shuts some ground for a minute. */
export async function workNarrowPit(seed) {
  const random = randomOf(seed);
  const { int, pick } = random;
  const { mine, world, run } = await narrowPit(random);
  const zonedAt = int(0, 2) > 0 ? Number.NaN : int(50, 500);
  let [idle, longestWait] = [0, 0];
  for (let tick = 0; tick < TICKS.working && idle < TICKS.stalled && mine.piles.litresUpTo(1) > 0; tick++) {
    const { loads } = world.ledger.cycle;
    advance(mine, 10);
    if (tick === zonedAt) {
      const [x, y] = [int(-12, 8), int(-20, 20)];
      await run(`zone ${pick(['keep_out', 'no_machines'])} rect:${x},${y};${x + 4},${y + 4}`);
    }
    if (tick === zonedAt + TICKS.zone) await run(`cancel id:${world.zones[0]?.id}`);
    idle = world.ledger.cycle.loads > loads ? 0 : idle + 1;
    longestWait = Math.max(longestWait, ...world.agents.map(({ trip, waited }) => (trip ? waited : 0)));
  }
  const { tows, cycle } = world.ledger;
  return { isStalled: idle >= TICKS.stalled, longestWait, loads: cycle.loads, tows };
}
