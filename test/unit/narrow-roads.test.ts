import { expect } from 'vitest';
import { advance } from '../../src/core/sim/scheduler.ts';
import { twoRampPit, workNarrowPit } from '../support/narrow-pits.ts';
import { quickAndLong } from '../support/quick-and-long.ts';

quickAndLong(
  [['simple', 'up', 2]],
  [
    ['simple', 'down', 2],
    ['simple', 'up', 1],
    ['full', 'down', 2],
    ['full', 'up', 3],
  ],
)(
  'one who stands on a narrow one-way ramp makes way by going on (%s rules, %s, tier %i)',
  async (mining, west, tier) => {
    const ways = [west, west === 'up' ? 'down' : 'up'];
    const { mine, world, must } = await twoRampPit({
      mining,
      half: 12,
      south: 32,
      apart: 6,
      ways,
      widths: [3, 3],
    });
    for (let n = 0; n < 8; n++) await must(`hire ${n % 4 === 0 ? 'digger' : 'hauler'}-t${tier}`);
    let longestWait = 0;
    for (let tick = 0; tick < 2400 && mine.piles.litresUpTo(1) > 0; tick++) {
      advance(mine, 10);
      longestWait = Math.max(longestWait, ...world.agents.map(({ waited }) => waited));
    }
    expect([mine.piles.all().length, world.ledger.tows]).toEqual([0, 0]);
    expect(longestWait).toBeLessThan(450);
  },
);

quickAndLong(
  [['a hauler whose best place is beyond its digger', 35]],
  [
    ['the same behind another hauler', 51],
    ['the same on a ramp that one tier can pass on and another cannot', 945],
    ['a hauler that comes up a one-way cutting behind its digger', 658],
    ['a hauler that has backed out for its digger', 596],
    ['haulers that have met at the top of a tip', 438],
    ['haulers that take turns to drive into a dead end ahead of their digger', 381],
  ],
)('work goes on despite %s', async (_, seed) => {
  expect(await workNarrowPit(seed)).toMatchObject({ isStalled: false, tows: 0 });
});
