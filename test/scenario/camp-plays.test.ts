import { expect, test } from 'vitest';
import { fourDays, LAYOUTS, SITINGS } from '../support/camp-plays.ts';

const LONG = { tags: 'long', timeout: 300_000 };

test.each([1, 2, 7])(
  'over four days a good camp gives a quarter more than none, and bunks on a slab under half of that gain (seed %i)',
  LONG,
  (seed) => {
    const none = fourDays(seed).output;
    const gain = fourDays(seed, LAYOUTS.good).output - none;
    expect(gain).toBeGreaterThanOrEqual(none / 4);
    for (const slab of [LAYOUTS.slab, LAYOUTS.slabAndCanteen])
      expect(fourDays(seed, slab).output - none).toBeLessThan(gain / 2);
  },
);

test('no lazy camp does as well as a good one, and relief drivers add to it', LONG, () => {
  const good = fourDays(6, LAYOUTS.good).output;
  const lazy = [
    fourDays(6, LAYOUTS.box),
    fourDays(6, LAYOUTS.lamps),
    fourDays(6, LAYOUTS.good, SITINGS.crest),
    fourDays(6, LAYOUTS.good, SITINGS.far),
  ];
  for (const { output } of lazy) expect(output).toBeLessThan(good);
  expect(fourDays(6, LAYOUTS.good, SITINGS.near, 5).output).toBeGreaterThan(good);
});
