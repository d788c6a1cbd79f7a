import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { carryOut } from '../../src/core/commands/order.ts';
import { kindsOnOffer } from '../../src/core/features/crew/hiring.ts';
import { FEATURES } from '../../src/core/game/features.ts';
import { packOf, SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { PackOf } from '../../src/core/sim/pack.ts';
import { Rulebook } from '../../src/core/sim/rulebook.ts';
import { play } from '../support/play.ts';
import { toursFeature } from '../support/tours.ts';

const MANUAL = readFileSync('docs/architecture.md', 'utf8');
const blocksIn = (language) =>
  MANUAL.split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split('```')[0]);
const [crew, blueprints] = blocksIn('json');

function withTours(folder = { 'crew.json': crew, 'blueprints.json': blueprints }) {
  const { content, levels } = SHIPPED_PACK;
  return packOf(folder, new PackOf(content, levels, new Rulebook([...FEATURES, toursFeature])));
}

const SITE = 'new flat size:64 crew:none build:instant\nplace lookout at:10,10\nplace lookout at:-20,10';

test('the manual shows the example as it is tested', () => {
  const source = readFileSync('test/support/tours.ts', 'utf8');
  expect(source.replaceAll('src/core/', '')).toContain(blocksIn('ts')[0]);
});

test('a role and a behaviour need only their feature and their content, and go on alike after a save', async () => {
  const game = await play(SITE, {}, withTours());
  expect(kindsOnOffer(game.mine)).toContain('guide');
  expect((await game.must('tick 30')).earned).toBe(0);
  const { earned } = await game.must('hire guide\ntick 30\nsave a\nstatus');
  const later = await game.must('tick 10');
  expect(later.earned - earned).toBe(10);
  expect((await game.must('load a\ntick 10')).hash).toBe(later.hash);
});

test("a feature's order is checked and carried out like any other", async () => {
  const game = await play(`${SITE}\nhire guide\ntick 30`, {}, withTours());
  const [post] = toursFeature.orders;
  expect(() => carryOut(game.mine, post, { id: 3, to: 3 })).toThrow('There is no lookout 3.');
  carryOut(game.mine, post, { id: 3, to: 2 });
  await game.must('tick 30');
  expect(game.world.agents[0].at[0]).toBeLessThan(-15_000);
});

test("content is checked against the features' jobs and behaviours", () => {
  expect(() => packOf({ 'crew.json': crew })).toThrow(/guide.*role/s);
  expect(() => packOf({ 'blueprints.json': blueprints })).toThrow(/lookout.*behaviour/s);
  expect(() => withTours({ 'crew.json': crew.replace('walker', 't1') })).toThrow('a guide is a walker');
  expect(() => withTours({ 'crew.json': '{"rig-t1":{"body":"walker"}}' })).toThrow('a rig is a machine');
});
