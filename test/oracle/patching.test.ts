import { expect } from 'vitest';
import { excerptOf } from '../../src/core/doctor/excerpt.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { fill, flood, flooded, movesFor } from '../../src/core/routing/flood.ts';
import { Mine } from '../../src/core/sim/mine.ts';
import { BODY_IDS } from '../support/bodies.ts';
import { play } from '../support/play.ts';
import { quickAndLong } from '../support/quick-and-long.ts';
import { randomOf } from '../support/random.ts';
import { randomDeckEdit, randomEdit } from '../support/random-mine.ts';
import { graphDifference } from '../support/same-graph.ts';

quickAndLong([0, 1], [2, 3, 4, 5, 6, 7])('a patched graph equals a rebuilt one (seed %i)', async (seed) => {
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

quickAndLong([0, 1], [2, 3, 4, 5])(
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

quickAndLong([1], [0, 2, 3])('and after land is claimed on any side of it (seed %i)', async (seed) => {
  const random = randomOf(seed);
  const game = await play(
    `new flat seed:${seed} size:${seed % 2 ? 32 : 40} crew:none build:instant cash:9000000 progression:on
    room rect:10,-16;16,-11\nroom rect:10,-16;16,-11 z:2.5 door:none`,
  );
  const ring = [20, 36].flatMap((out) => [`${out},-8`, `-${out},8`, `12,-${out}`, `-8,${out}`]);
  for (const at of ring) {
    for (let edit = 0; edit < 8; edit++)
      await game.run(edit % 2 ? randomEdit(random) : randomDeckEdit(random, 14));
    for (const body of BODY_IDS) game.mine.nav.network(body).regions.regionOf(0);
    await game.run(randomEdit(random));
    await game.must(`claim at:${at}`);
    const rebuilt = new Mine(game.world, SHIPPED_PACK);
    for (const body of BODY_IDS) expect(graphDifference(game.mine, rebuilt, body)).toBeUndefined();
  }
});

quickAndLong([0], [1, 2])(
  'a part of a site that begins with the steps of the whole has its own graph (seed %i)',
  async (seed) => {
    const random = randomOf(seed);
    const game = await play(
      `new generated seed:${seed} size:96 crew:none build:instant cash:9000000 progression:on`,
    );
    for (let edit = 0; edit < 40; edit++)
      await game.run(edit % 2 ? randomEdit(random) : randomDeckEdit(random));
    for (const body of BODY_IDS) game.mine.nav.network(body);
    const steps = game.mine.nav.stepsOf(BODY_IDS);
    expect(steps).toHaveLength(BODY_IDS.length);
    for (const part of [
      game.world.terrain.box,
      { x0: -32, y0: -32, x1: 32, y1: 32 },
      { x0: -48, y0: -32, x1: 32, y1: 48 },
    ]) {
      const [begun, derived] = [0, 1].map(() => new Mine(excerptOf(game.world, part), SHIPPED_PACK));
      begun.nav.beginWith(steps);
      for (const body of BODY_IDS) expect(graphDifference(begun, derived, body)).toBeUndefined();
    }
  },
);

quickAndLong([0], [1, 2])('a flood by patches reaches what one by nodes does (seed %i)', async (seed) => {
  const random = randomOf(seed);
  const { int } = random;
  const game =
    await play(`new generated seed:${seed} size:144 crew:none build:instant cash:9000000 progression:on
    zone keep_out rect:30,-60;52,-40\nterrain rect:-60,30;-30,60 height:-4`);
  for (let round = 0; round < 6; round++) {
    for (let edit = 0; edit < 6; edit++)
      await game.run(edit % 2 ? randomEdit(random) : randomDeckEdit(random));
    await game.run(`claim at:${[76, 90, 106][round >> 1]},${round % 2 ? 8 : -8}`);
    for (const body of BODY_IDS) {
      const network = game.mine.nav.network(body);
      const [x, y] = [int(-70, 60), int(-70, 60)];
      const levels = Array.from({ length: 40 }, (_, n) => ({
        x: x + (n % 8),
        y: y + (n >> 3),
        height: -3000,
      }));
      const wall = { x0: x, y0: -72, x1: x + 2, y1: 72 };
      for (const options of [{}, { levels }, { block: [wall] }]) {
        for (const at of [
          [int(-70, 70), int(-70, 70)],
          [40, -50],
        ]) {
          const sources = [network.graph.cellAt(...at)];
          const [ours, plain] = [flood(network, sources, options), fill(movesFor(network, options), sources)];
          expect(ours.findIndex((value, node) => value !== plain[node])).toBe(-1);
          const reached = flooded(network, sources, options);
          expect(plain.findIndex((value, node) => reached.has(node) !== (value === 1))).toBe(-1);
          expect(reached.size).toBe(plain.reduce((sum, value) => sum + value, 0));
        }
      }
    }
  }
});
