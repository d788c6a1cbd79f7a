import { expect, test } from 'vitest';
import { advance } from '../../src/core/sim/scheduler.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { play } from '../support/play.ts';

const { crew, geology, rules } = SHIPPED_CONTENT;

/** Broken copper behind a ramp, with a crusher. `extra` is run in the editor. */
const quarry = (extra = '', ramp = 'start:0,-2 end:0,12') => `new flat size:64 economy:on
edit
level ore:painted
paint copper rect:-8,12;8,24
${extra}
drill rect:-8,12;8,24
blast
build_ramp ${ramp} width:5
place crusher at:-16,-8
play`;

test('without running costs, time costs nothing', async () => {
  expect(await (await play('new flat size:32')).must('tick 120')).toMatchObject({
    cash: rules.startingCash,
    wages: 0,
  });
});

test('everyone draws a wage, and a licence adds to it', async () => {
  const game = await play('new flat size:32 crew:none economy:on cash:10000\nhire builder\nhire hauler-t2');
  const { cash } = game.world;
  const perMinute = crew.builder.wage + crew.driver.wage + rules.economy.licenceWage;
  expect(await game.must('tick 120')).toMatchObject({
    wages: 2 * perMinute,
    fuel: 0,
    cash: cash - 2 * perMinute,
  });
});

test('fuel goes by distance, load and the square of the slope', async () => {
  const game = await play(quarry());
  const moves = () =>
    game.world.agents.filter(({ person }) => !person).map((each) => ({ ...each, load: { ...each.load } }));
  let [expected, climbed] = [0, 0];
  for (let n = 0, before = moves(); n < 1000; n++) {
    advance(game.mine, 1);
    for (const [k, { at }] of moves().entries()) {
      const { kind, at: from, load } = before[k];
      const metres = Math.hypot(at[0] - from[0], at[1] - from[1]) / 1000;
      const slope = Math.max(0, at[2] - from[2]) / 1000 / (metres || 1);
      const full = ((load.copper ?? 0) * geology.rocks.copper.swell) / 1000 / (crew[kind].capacity || 1);
      expected +=
        (metres / 100) * crew[kind].fuel * (1 + full) * (1 + (slope / rules.economy.doublingSlope) ** 2);
      climbed += slope * metres;
    }
    before = moves();
  }
  const { fuel, wages, spent, earned, cash } = await game.must('status');
  expect(climbed).toBeGreaterThan(9);
  expect(Math.abs(fuel - expected)).toBeLessThan(1 + expected / 50);
  expect(Math.abs(spent - fuel - wages)).toBeLessThanOrEqual(1);
  expect(cash).toBe(rules.startingCash + earned - spent);
});

test('selling a machine brings cash, and does not lower the cost of a tonne', async () => {
  const game = await play('new flat size:32 economy:on\nsell id:1');
  expect(await game.must('status')).toMatchObject({ spent: 0, cash: rules.startingCash + 1600 });
});

test('a graded body has the same bounds, with a rich core and a lean fringe', async () => {
  const [plain, graded] = await Promise.all(
    ['off', 'on'].map((on) => play(`new flat size:96 seed:2 economy:${on}`)),
  );
  const [x, y] = plain.world.terrain.lode;
  const seen = new Set();
  for (let dx = 0; dx < 14; dx++) {
    const [was, is] = await Promise.all([plain, graded].map((game) => game.must(`survey at:${x + dx},${y}`)));
    for (const { rock, top, bottom } of is.layers) {
      seen.add(rock);
      const holder = was.layers.find((layer) => layer.top >= top && layer.bottom <= bottom);
      expect(holder?.rock).toBe(geology.rocks[rock].gradeOf ?? rock);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['lean-copper', 'copper', 'rich-copper']));
});

test('ore under thick waste is not sold until the waste has somewhere to go', async () => {
  const game = await play(`new flat size:64 economy:on build:instant
    level ore:painted
    paint gold rect:-5,12;5,22 bench:2
    drill rect:-5,12;5,22 depth:10
    blast
    build_ramp start:0,-12 end:0,12 width:5
    place crusher at:-16,-16`);
  expect(await game.must('tick 100')).toMatchObject({
    oreTonnes: 0,
    waiting: expect.arrayContaining(['no_outlet']),
  });
  const { oreTonnes, wasteTonnes } = await game.must('place dump at:10,-16\ntick 300');
  expect(oreTonnes).toBeGreaterThan(50);
  // Five metres of waste at 2.3 t/m³ or more lie on five of gold at 3.1, and all but 1.5 m of it must go.
  expect(wasteTonnes).toBeGreaterThan((oreTonnes * 3.5 * 2.3) / (5 * 3.1));
});

test('each tonne fills the first contract that wants it, and the bonus is paid once', async () => {
  const game = await play(
    quarry(
      'contract tonnes:10 ore:gold due:900\ncontract tonnes:60 ore:copper due:900 reward:700\ncontract tonnes:5000 due:900',
    ),
  );
  const { contracts, oreTonnes, earned, outcome } = await game.must('tick 120');
  expect(contracts.map(({ state }) => state)).toEqual(['open', 'filled', 'open']);
  expect(contracts[0].delivered).toBe(0);
  expect(contracts[2].delivered).toBeCloseTo(oreTonnes - 60, 1);
  expect(Math.abs(earned - 700 - oreTonnes * geology.rocks.copper.price)).toBeLessThan(5);
  expect(outcome).toBe('playing');
});

test('a level is lost on the tick that a contract is missed, or that the debt passes the overdraft', async () => {
  const late = await play(quarry('contract tonnes:10 ore:gold due:30'));
  expect((await late.must('tick 29')).outcome).toBe('playing');
  expect((await late.must('tick 1')).outcome).toBe('lost');
  const broke = await play('new flat size:32 economy:on cash:0\ngoal ore:5\ntune rules.economy.overdraft 24');
  // Six people at $24 a minute cost $24 in ten seconds.
  expect((await broke.must('tick 10')).outcome).toBe('playing');
  expect((await broke.must('tick 1')).outcome).toBe('lost');
});

test('stars are judged at the moment of winning, and kept in a save', async () => {
  const game = await play(quarry('contract tonnes:40 due:500\nstar time:100\nstar cost:0.5'));
  expect(await game.must('tick 150\nsave a\nload a')).toMatchObject({ outcome: 'won', stars: 2 });
  await game.refuses('star beds:2', 'too_many');
});

test('the charts keep an even spread of samples, however long the game', async () => {
  const game = await play('new flat size:16 crew:none\ntick 5000');
  const ticks = game.world.books.samples.map(({ tick }) => tick);
  expect(ticks).toEqual([1, ...Array.from({ length: 62 }, (_, n) => 80 * (n + 1))]);
});
