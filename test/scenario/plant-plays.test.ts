import { expect, test } from 'vitest';
import { byTruck, inPit, milled } from '../support/plant-plays.ts';

const LONG = { tags: 'long', timeout: 600_000 };

/** Each must have sold all of its ore, or they would not be on equal terms. */
function played(...plays) {
  expect(plays.map(({ isDone }) => isDone)).not.toContain(false);
  return plays;
}

test.each([
  [5, 'trucks'],
  [30, 'belt'],
])('from a floor %i m down, the cheapest way is by %s', LONG, (depth, cheapest) => {
  const [belt, ...trucks] = played(inPit(depth), byTruck(depth, 1), byTruck(depth, 2));
  for (const { tonnes } of trucks) expect(tonnes).toBe(belt.tonnes);
  expect(belt.spent < Math.min(...trucks.map(({ spent }) => spent)) ? 'belt' : 'trucks').toBe(cheapest);
});

test.each([
  ['lean-copper', true],
  ['copper', false],
  ['rich-copper', false],
])('a mill pays on %s: %s', LONG, (ore, pays) => {
  const [mill, plain] = played(milled(ore, 'stacked'), byTruck(0, 1, { ore }));
  expect(mill.net > plain.net).toBe(pays);
});

test('a stacked mill costs less to build and run than a flat one', LONG, () => {
  const [stacked, flat] = played(milled('lean-copper', 'stacked'), milled('lean-copper', 'flat'));
  expect(stacked.capital + stacked.power).toBeLessThan(flat.capital + flat.power);
});
