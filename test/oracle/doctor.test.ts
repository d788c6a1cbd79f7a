import { expect, test } from 'vitest';
import { bakeOpenings } from '../support/openings.ts';
import { examine, plantedLevel } from '../support/planted.ts';
import { play } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { randomDeckEdit, randomEdit } from '../support/random-mine.ts';

test('planted faults are found in order, and the fixes open the way at their price', {
  tags: 'long',
}, async () => {
  for (let seed = 0; seed < 30; seed++)
    expect(await examine(seed), `seed ${seed}`).toMatchObject({ wrong: [], missed: [], isMended: true });
});

test('a healthy level draws no error', { tags: 'long' }, async () => {
  for (let seed = 0; seed < 15; seed++) {
    const { session, ask, body } = await plantedLevel(seed, true);
    expect(await session.run(`why ${ask}`)).toMatchObject({ found: true, fixes: [] });
    expect(await session.run(`check as:${body}`), `seed ${seed}`).toMatchObject({ errors: 0 });
  }
});

quickAndLong([1], [0, 2, 4])(
  'in any mess the doctor agrees with the router, and offers only what works (seed %i)',
  async (seed) => {
    const random = randomOf(seed);
    const game = await play(
      `new ${seed % 2 ? 'flat' : 'generated'} seed:${seed} size:48 crew:none build:instant cash:9000000 progression:on`,
    );
    for (let edit = 0; edit < 50; edit++)
      await game.run(edit % 2 ? randomEdit(random) : randomDeckEdit(random));
    let mended = 0;
    for (let asked = 0; asked < 16; asked++) {
      const spot = () => [random.int(-32, 32) / 4, random.int(-32, 32) / 4, ...random.pick([[], [], [2.5]])];
      const ask = `from:${random.pick([spot(), [-22, -22]])} to:${spot()} as:${random.pick(['walker', 'walker', 't1', 't3'])}`;
      const [hash, route] = [await game.hash(), await game.must(`route ${ask}`)];
      const why = await game.must(`why ${ask}`);
      expect([why.found, (await game.must(`ray ${ask}`)).found, await game.hash()], ask).toEqual([
        route.found,
        route.found,
        hash,
      ]);
      if (why.fixes.length === 0) continue;
      await game.must(
        `save before\n${why.fixes.join('\n')}\nroute ${ask}\nexpect found == true\nload before`,
      );
      mended++;
    }
    expect(mended).toBeGreaterThan(0);
  },
);

test('nothing that the check passes without a warning is closed in Recast', { tags: 'long' }, async () => {
  const rows = await bakeOpenings(
    [0.1, 0.125, 0.15, 0.25],
    [
      [0, 0, 0],
      [0.5, 0.3, 0.6],
    ],
  );
  const where = (said, joined) => rows.filter((row) => row.said === said && row.joined === joined);
  expect(where('pass', false)).toEqual([]);
  // The bake tells open from closed, and is stricter than the formula somewhere.
  for (const some of [where('pass', true), where('error', false), where('warning', false)])
    expect(some.length).toBeGreaterThan(0);
});
