import { expect, test } from 'vitest';
import { SelectTool } from '../../src/tools/features/camp/select-tool.ts';
import { PaintTool, SculptTool } from '../../src/tools/features/editor/brush-tools.ts';
import { Play } from '../../src/tools/play/play.ts';
import { EMPTY, play } from '../support/play.ts';

const EDITOR = 'new flat size:64\nedit';

test('how a level ended is kept from that moment, through play and a reload', async () => {
  const game = await play(`${EDITOR}\ncontract tonnes:50 due:20\nlevel deadline:60 economy:on\nplay`);
  const { ending, spent } = await game.must('tick 20');
  expect(ending).toMatchObject({
    tick: 20,
    tonnes: 0,
    spent,
    cause: expect.stringMatching(/was due at 0:20/),
  });
  expect(await game.must('tick 100\nsave a\nload a')).toMatchObject({ tick: 120, outcome: 'lost', ending });
});

test('a deadline holds with no goal, and the editor says what that means', async () => {
  const game = await play(EDITOR);
  expect((await game.must('level deadline:30')).warnings[0]).toMatch(/can only be lost/);
  expect((await game.must('play\ntick 29')).outcome).toBe('playing');
  expect(await game.must('tick 1')).toMatchObject({
    outcome: 'lost',
    ending: { cause: 'Time ran out at 0:30.' },
  });
});

test('a career refuses editing orders', async () => {
  const game = await play('new generated seed:7 career:on progression:on size:64');
  for (const line of [
    'terrain rect:8,8;20,20 height:-30',
    'paint gold rect:0,0;9,9',
    'level budget:99999',
    'tune rules.towPrice 0',
  ])
    await game.refuses(line, 'editing_refused', /a career/);
});

test.each([
  ['', true],
  ['goal ore:5', false],
  ['level economy:on', false],
  ['goal ore:5\nedit', true],
])('with "%s", that the doctor offers to fill a void is %s', async (setting, isOffered) => {
  const game = await play(`new flat size:32 crew:none\nterrain rect:4,-16;7,16 void\n${setting}`);
  const { fixes } = await game.must('why from:0,0 to:12,0 as:t1');
  expect(fixes.some((line) => line.startsWith('terrain'))).toBe(isOffered);
});

test('the default paint over the default pit puts ore under its floor', async () => {
  const game = await play(EDITOR);
  const player = new Play(game.mine);
  for (const tool of [new SculptTool(), new PaintTool()]) {
    player.hand.use(tool);
    player.pointer.tap([0, 16], 0);
  }
  expect((await game.must('survey at:0,16')).layers[0]).toMatchObject({
    rock: 'copper',
    top: -5,
    bottom: -10,
  });
  expect(await game.must('paint gold rect:-4,12;4,20 bench:1')).toMatchObject({
    area: 0,
    warnings: [expect.stringMatching(/only air/)],
  });
});

test('patterns and ties made in the editor are there in play, and in the file', async () => {
  const game = await play(
    `${EMPTY}\nedit\nspawn digger-t1 at:0,0\nspawn hauler-t1 at:-5,0\nassign id:2 digger:1\ndrill rect:10,10;19,16\nexport a.level.json`,
  );
  const { id: _, ...pattern } = structuredClone(game.world.patterns[0]);
  for (const line of ['play', 'import a.level.json']) {
    await game.must(line);
    expect(game.world.patterns).toMatchObject([pattern]);
    const tied = game.world.agents.filter(({ tiedTo }) => tiedTo);
    expect(tied.map(({ kind, tiedTo }) => [kind, game.mine.roster.get(tiedTo).kind])).toEqual([
      ['hauler-t1', 'digger-t1'],
    ]);
    expect(await game.must('blast\ntick 30')).toMatchObject({ patterns: 0 });
  }
  game.stored['b.level.json'] = game.stored['a.level.json'].replace(/"serves":\[[^\]]*\]/, '"serves":[9,9]');
  await game.refuses('import b.level.json', 'bad_level', /no digger is at that place/);
});

test('a tuned slope limit holds without tier slope limits, and an idle value says what it waits for', async () => {
  const game = await play(`${EDITOR}\ntune rules.weaving off\nbuild_ramp start:10,0 end:10,14 depth:5`);
  const climbs = async (tier) => (await game.must(`route from:10,12 to:10,-5 as:${tier}`)).found;
  expect((await game.must('tunables t3.degrees')).tunables[0].value).toBe(30);
  await game.must('tune rules.bodies.t2.degrees 15');
  expect([await climbs('t2'), await climbs('t3')]).toEqual([false, true]);
  expect((await game.must('tune crew.driver.wage 5')).warnings).toEqual([
    'It counts only with Wages and fuel on.',
  ]);
});

test('a contract takes what is ore at the prices of the level', async () => {
  const game = await play(EDITOR);
  await game.refuses('contract tonnes:5 ore:shale due:60', 'bad_argument', /Shale has no price/);
  await game.must('tune geology.rocks.shale.price 3\ncontract tonnes:5 ore:shale due:60');
  expect((await game.must('tune geology.rocks.shale.price')).warnings[0]).toMatch(/cannot be filled/);
});

test('a copy by one tap takes the furniture of a room, and tints just what it takes', async () => {
  const game = await play(`${EMPTY}\nroom rect:2,2;8,8 z:0\nplace table at:3,3 z:0\nplace crusher at:12,2`);
  const player = new Play(game.mine);
  player.hand.use(new SelectTool(player.decks, 'copy'));
  player.pointer.tap([6, 6], 0);
  expect(player.hand.ghost.shape.pieces.map(({ object }) => object)).toContain('table');
  const tinted = player.hand.ghost.shape.pieces.length;
  player.hand.stretch([0, 0], [24, 12]);
  expect(player.hand.ghost.shape.pieces).toHaveLength(tinted);
  player.pointer.tap([6, 6], 0);
  player.hand.confirm();
  expect(game.world.blueprints[0].pieces).toHaveLength(tinted);
});

test('a level with crushers but no camp lets a crusher be moved, and can hold back pit plans, bolts and plant', async () => {
  const game = await play('new flat size:64 mining:full build:instant\nplace hut at:10,-20');
  const { id } = await game.must(
    'allow build off\nallow pit off\nallow bolt off\nallow plant off\nplace crusher at:-24,-20',
  );
  await game.must(`move id:${id} at:-24,10\ndrill rect:10,10;16,16`);
  await game.refuses('demolish rect:8,-22;20,-10', 'not_allowed', /the camp/);
  await game.refuses('pit rect:-10,8;10,30 depth:5', 'not_allowed', /pit plans/);
  await game.refuses('bolt rect:0,0;5,5', 'not_allowed', /bolts/);
  await game.refuses('place hopper at:-24,-20', 'not_allowed', /belts and plant/);
  await game.must('allow plant\nplace hopper at:-24,-20');
});
