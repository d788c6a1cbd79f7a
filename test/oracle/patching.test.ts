import { expect, test } from 'vitest';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { BODY_IDS } from '../../src/core/state/content.ts';
import { play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';
import { randomDeckEdit, randomEdit } from '../support/random-mine.ts';
import { graphDifference } from '../support/same-graph.ts';

test.each([0, 1, 2, 3, 4, 5, 6, 7])('a patched graph equals a rebuilt one (seed %i)', async (seed) => {
  const random = randomOf(seed);
  const game = await play(
    `new generated seed:${seed} size:32 crew:none build:instant cash:9000000 progression:on`,
  );
  for (let edit = 1; edit <= 60; edit++) {
    for (const body of BODY_IDS) game.mine.nav.network(body).regions.regionOf(0);
    await game.run(randomEdit(random));
    if (edit % 15 !== 0) continue;
    const rebuilt = new Mine(game.world, SHIPPED_PACK);
    for (const body of BODY_IDS) expect(graphDifference(game.mine, rebuilt, body)).toBeUndefined();
  }
});

test.each([0, 1, 2, 3, 4, 5])(
  'so it does after any changes to decks, asked about or made (seed %i)',
  async (seed) => {
    const random = randomOf(seed);
    const game = await play(
      `new ${seed % 2 ? 'flat' : 'generated'} seed:${seed} size:32 crew:none build:instant cash:9000000\nhire hauler-t1\nhire builder`,
    );
    for (let edit = 1; edit <= 120; edit++) {
      await game.run(edit % 10 === 0 ? random.pick(['undo', randomEdit(random)]) : randomDeckEdit(random));
      if (edit % 20 !== 0) continue;
      const rebuilt = new Mine(game.world, SHIPPED_PACK);
      for (const body of ['walker', 't1']) expect(graphDifference(game.mine, rebuilt, body)).toBeUndefined();
    }
  },
);
