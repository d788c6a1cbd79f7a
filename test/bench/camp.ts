import { type CampPlay, fourDays, LAYOUTS, SITINGS } from '../support/camp-plays.ts';
import { percent, sum, table } from './measure.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const PLAYS: [name: string, play: (seed: number) => CampPlay][] = [
  ['Bunkhouse and canteen', (seed) => fourDays(seed, LAYOUTS.good)],
  ['The same, fully furnished', (seed) => fourDays(seed, LAYOUTS.best)],
  [
    'The same as the first, with five relief drivers',
    (seed) => fourDays(seed, LAYOUTS.good, SITINGS.near, 5),
  ],
  ['The first, in the far corner', (seed) => fourDays(seed, LAYOUTS.good, SITINGS.far)],
  ['The first, on the crest', (seed) => fourDays(seed, LAYOUTS.good, SITINGS.crest)],
  ['Bunks and 50 lamps in a room, and a canteen', (seed) => fourDays(seed, LAYOUTS.lamps)],
  ['Bunks and a counter in one big room', (seed) => fourDays(seed, LAYOUTS.box)],
  ['Bunks on a slab, and a canteen', (seed) => fourDays(seed, LAYOUTS.slabAndCanteen)],
  ['Bunks and a counter on a slab', (seed) => fourDays(seed, LAYOUTS.slab)],
];

export function camp(): void {
  const none = SEEDS.map((seed) => fourDays(seed));
  const rows = PLAYS.map(([name, play]) => {
    const runs = SEEDS.map(play);
    const gain = (figure: 'output' | 'ore'): string =>
      percent(sum(runs.map((run) => run[figure])) / sum(none.map((run) => run[figure])) - 1);
    const each = runs.map(({ output }, n) => percent(output / none[n].output - 1));
    return [name, runs[0].price, runs[0].rating, ...each, gain('output'), gain('ore')];
  });
  table(
    'Rock hauled in four days, over what is with no camp',
    ['Camp', 'Price', 'Rating', ...SEEDS.map((seed) => `Seed ${seed}`), 'All', 'Ore alone'],
    rows,
  );
}
