import { expect, test } from 'vitest';
import { pitToDepth, plannedPit, shaft, TIP_PLACES, trench } from '../support/mining-plays.ts';
import { minedPit } from '../support/pit-plans.ts';

test.each([0, 10, 11, 20])(
  'a crew mines a plan and its pushback as quoted (seed %i)',
  { tags: 'long', timeout: 300_000 },
  (seed) => {
    const { quotes, faults } = minedPit(seed);
    expect([quotes.length, faults]).toEqual([2, []]);
  },
);

test('over an hour, a trench and a sheer shaft earn less than a planned pit', {
  tags: 'long',
  timeout: 300_000,
}, () => {
  const pit = plannedPit(7);
  expect(pit.slips).toBe(0);
  for (const lazy of [trench(7), shaft(7)]) {
    expect(lazy.slips).toBeGreaterThan(0);
    expect(lazy.earned).toBeLessThan(pit.earned / 2);
    expect(lazy.net).toBeLessThan(pit.net);
  }
});

test('the best place for the tip differs from seed to seed', { tags: 'long', timeout: 300_000 }, () => {
  const isEastBest = (seed) => plannedPit(seed, TIP_PLACES.east).net > plannedPit(seed, TIP_PLACES.west).net;
  expect([isEastBest(1), isEastBest(2)]).toEqual([false, true]);
});

test('so does the best depth', { tags: 'long', timeout: 600_000 }, () => {
  const isDeeperBest = (seed) => pitToDepth(seed, 15).net > pitToDepth(seed, 10).net;
  expect([isDeeperBest(6), isDeeperBest(8)]).toEqual([true, false]);
});

test('a part-loaded hauler whose place at the digger is taken gets it back', { tags: 'long' }, () => {
  expect(pitToDepth(7, 10).left).toBe(0);
});
