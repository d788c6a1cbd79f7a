import { expect, test, vi } from 'vitest';
import { kindsOnOffer } from '../../src/core/features/crew/hiring.ts';
import { payroll, wageOnHiring } from '../../src/core/features/economy/costs.ts';
import { cashWarning } from '../../src/core/features/economy/forecast.ts';
import { contract, goal, level } from '../../src/core/features/editor/briefing.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';
import { tunables } from '../../src/core/state/tuning.ts';
import { giveFigures } from '../../src/hud/features/editor/figures.ts';
import { artOf } from '../../src/tools/features/crew/art-names.ts';
import { PaintTool } from '../../src/tools/features/editor/brush-tools.ts';
import { ThrottledMemo } from '../../src/tools/play/memo.ts';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

const EDITOR = 'new flat size:32\nedit';

test('every tunable value has a name of its own, in words', () => {
  const names = tunables(SHIPPED_CONTENT).map(({ name }) => name);
  expect(names.filter((name, n) => names.indexOf(name) !== n)).toEqual([]);
  for (const name of names) expect(name).toMatch(/^[A-Z][^._]* [^._]+$/);
  expect(names).toEqual(
    expect.arrayContaining(['Price of a tier 3 licence', 'Length of a day', 'Hauler: speed']),
  );
});

test.each([
  ['rules.towPrice -5', 'Price of a tow cannot be less than 0. It goes from $0 to $1 billion.'],
  ['rules.towPrice 1.5', 'Price of a tow must be a whole number. It goes from $0 to $1 billion.'],
  ['rules.life.dayTicks 301', 'Length of a day must be a multiple of 2. It goes from 20 to 100,000 s.'],
  ['crew.hauler-t1.speed 99', 'Hauler: speed cannot be more than 10. It goes from 0.5 to 10 m/s.'],
  ['crew.hauler-t1.speed fast', 'Hauler: speed must be a number. It goes from 0.5 to 10 m/s.'],
  ['crew.hauler-t1.capacity 0', 'Hauler: load cannot be less than 1. It goes from 1 to 1,000 m³.'],
  ['rules.weaving 3', 'Machines may zigzag up steep slopes must be on or off.'],
])('tune %s is refused by name, with a plain cause', async (args, message) => {
  expect(await (await play(EDITOR)).run(`tune ${args}`)).toEqual({
    ok: false,
    code: 'bad_argument',
    message,
  });
});

test.each([
  [level, ['budget', 'The budget', '-5'], 'The budget cannot be less than 0.'],
  [level, ['deadline', 'The deadline', '1e20'], 'The deadline cannot be more than 1,000,000.'],
  [goal, ['morale', 'The amount', '101'], 'The amount cannot be more than 100.'],
  [contract, ['tonnes', 'The tonnage', '2.5'], 'The tonnage must be a whole number.'],
])('a figure of the Level panel is refused by its name there: %#', async (order, figure, message) => {
  const player = new Play((await play(EDITOR)).mine);
  const messages = [];
  player.listen(({ reply }) => reply && messages.push(reply.message));
  giveFigures(player, order, [figure]);
  expect([messages, player.mine.journal.orders]).toEqual([[message], 0]);
});

test("Paint's buttons are the rocks' names", async () => {
  const { mine } = await play(EDITOR);
  const { rocks, fill } = mine.content.geology;
  const names = Object.values(rocks)
    .filter((rock) => rock !== rocks[fill])
    .map(({ name }) => name);
  expect(new PaintTool().choices(mine).map(({ label }) => label)).toEqual([...names, 'None']);
});

test('the wage on offer is what hiring adds to the payroll', async () => {
  const game = await play('new flat size:64 crew:none cash:900000');
  for (const kind of kindsOnOffer(game.mine)) {
    const before = payroll(game.mine);
    await game.must(`hire ${kind}`);
    expect(payroll(game.mine) - before, kind).toBe(wageOnHiring(game.mine, kind, true));
  }
});

test('a role that only the content knows is on offer, and has a picture', async () => {
  const { mine } = await play('new flat size:32');
  const cook = { ...mine.content.crew.builder, role: 'cook', art: undefined };
  mine.content = { ...mine.content, crew: { cook, ...mine.content.crew } };
  expect(kindsOnOffer(mine).at(-1)).toBe('cook');
  expect(artOf(mine.content, 'cook').at(-1)).toBe('builder');
});

test('the cash warning speaks of losing only where a level can be lost', async () => {
  const timed = await play(`${EDITOR}\nlevel budget:0 economy:on deadline:900\nplay\ntick 5`);
  expect(cashWarning(timed.mine)).toMatch(/the level is lost/);
  const endless = await play(`${EDITOR}\nlevel budget:0 economy:on\nplay\ntick 5`);
  expect(cashWarning(endless.mine)).toMatch(/Nothing can be bought/);
});

test('a kept answer follows orders and a paused game at once, and a running game by the throttle', async ({
  onTestFinished,
}) => {
  const game = await play('new flat size:32 crew:none');
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const [memo, clock] = [new ThrottledMemo(1000), { paused: true }];
  const after = async (line) => {
    await game.must(line);
    return memo.get({ mine: game.mine, clock }, [], () => game.world.step);
  };
  expect([await after('step 1'), await after('step 1')]).toEqual([1, 2]);
  clock.paused = false;
  expect([await after('step 1'), await after('rally at:1,1'), await after('step 1')]).toEqual([2, 3, 3]);
  now.mockReturnValue(1000);
  expect(await after('status')).toBe(4);
});
