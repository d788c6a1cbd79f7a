import { expect, test } from 'vitest';
import { ORDERS } from '../../src/core/game/features.ts';
import { newMine } from '../../src/core/game/new-game.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { randomOrders } from '../support/random-orders.ts';
import { playAtRandom } from '../support/random-player.ts';

test('the random player knows every order', () => {
  const known = randomOrders(randomOf(0), newMine({ site: 'flat', size: 48 }));
  expect(Object.keys(known).sort()).toEqual(ORDERS.map(({ name }) => name).sort());
});

quickAndLong([2], [0, 1, 3])(
  'random orders keep the graph, the hash, the rock, the cash and the advice right (seed %i)',
  (seed) => {
    const { fault, taken } = playAtRandom(seed, 120);
    expect(fault).toBeUndefined();
    expect(Object.keys(taken).length).toBeGreaterThan(10);
  },
);

test.each([0, 1])('and so they do under the full mining rules (seed %i)', { tags: 'long' }, (seed) => {
  const { fault, taken } = playAtRandom(seed, 160, 'full');
  expect(fault).toBeUndefined();
  expect(Object.keys(taken).length).toBeGreaterThan(10);
});
