import { expect, test } from 'vitest';
import { yieldOf } from '../../src/core/features/pits/yield.ts';
import { designOf } from '../../src/core/features/plans/designs.ts';
import { oresInCore } from '../../src/core/features/prospecting/drilling.ts';
import { PushbackTool } from '../../src/tools/features/pits/pushback-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

const SITE = 'new flat size:96 mining:full economy:on cash:90000';
const PIT = 'pit rect:-26,-4;26,44 round depth:15 width:3 preview';
const rocksAt = async (game, at) => (await game.must(`survey at:${at} depth:40`)).layers;
const unknownFrom = async (game, at) => (await rocksAt(game, at)).find(({ rock }) => rock === 'unknown')?.top;

test('a career hides its ore unless told not to, and the editor shows it', async () => {
  const games = [
    'career:on',
    'career:on hidden:off',
    '',
    'hidden:on',
    'hidden:on\nedit',
    'hidden:on\nedit\nplay',
  ];
  const tops = [];
  for (const options of games) tops.push(await unknownFrom(await play(`new flat size:32 ${options}`), '5,5'));
  expect(tops).toEqual([-6, undefined, undefined, -6, undefined, -6]);
});

test('no reply tells two sites apart that differ only in what is hidden', async () => {
  const replies = async (rock) => {
    const game = await play(
      `${SITE} hidden:on\npaint ${rock} rect:-12,8;12,32 bench:3\npaint ${rock} rect:-44,-44;-20,-20 bench:3`,
    );
    const lines = [
      PIT,
      'survey at:0,20',
      'tip rect:-44,-44;-20,-20 preview',
      'build_ramp start:0,4 end:0,24 preview',
      'drill rect:-6,14;6,26 depth:14',
    ];
    const all = [];
    for (const line of lines) all.push(await game.must(line));
    // The two rocks differ in weight, and so in the tonnes that would slip.
    return all.map(({ warnings: _warnings, wouldSlip: _wouldSlip, ...reply }) => reply);
  };
  expect(await replies('gold')).toEqual(await replies('limestone'));
});

test("a quote's range holds the truth, and cores narrow it until it is exact", async () => {
  const truth = await (await play(SITE)).must(PIT);
  const game = await play(`${SITE} hidden:on build:instant`);
  const unknowns = [];
  for (let y = -4; y <= 44; y += 12) {
    const { ore, waste, unknown, cost } = await game.must(PIT);
    expect([
      ore <= truth.ore,
      truth.ore <= ore + unknown,
      waste <= truth.waste,
      truth.waste <= waste + unknown,
    ]).not.toContain(false);
    expect(cost).toBe(truth.cost);
    unknowns.push(unknown);
    for (let x = -24; x <= 24; x += 12) await game.must(`core at:${x},${y} depth:20`);
  }
  expect(unknowns).toEqual(unknowns.toSorted((a, b) => b - a));
  expect(unknowns[0]).toBeGreaterThan(2000);
  expect(await game.must(PIT)).toMatchObject({ ore: truth.ore, waste: truth.waste, unknown: 0 });
});

test('a core costs money and rig time, and shows nothing until it is done', async () => {
  const game = await play(`${SITE} hidden:on`);
  expect((await game.must('core at:0,16 depth:40')).cost).toBe(400);
  await game.must('drill rect:20,-20;26,-14\ntick 25');
  expect([
    await unknownFrom(game, '0,16'),
    game.world.patterns[0].holes.filter(({ state }) => state !== 'planned'),
  ]).toEqual([-6, []]);
  await game.must('save a\nload a\ntick 90');
  expect(await rocksAt(game, '0,25')).toEqual(await rocksAt(await play(SITE), '0,25'));
  expect(await unknownFrom(game, '0,26')).toBe(-6);
});

test('a core gives back only what has not been drilled, and nothing once it has shown the rock', async () => {
  const game = await play(`${SITE} hidden:on`);
  const { id } = await game.must('core at:0,16 depth:40');
  await game.must('tick 25');
  const { left } = game.world.prospect.cores[0];
  expect([left > 0 && left < 40, (await game.must(`cancel id:${id}`)).cost]).toEqual([true, -10 * left]);
  expect((await game.must('undo')).cost).toBe(10 * left);
  await game.must('tick 90');
  await game.refuses(`cancel id:${id}`, 'finished');
  const instant = await play(`${SITE} hidden:on build:instant`);
  expect((await instant.must('core at:0,16')).message).toBe(
    'The core has 7 m of copper ore from 1 m down, 10 m of cobalt ore from 11 m down, and 5 m of gold ore from 40 m down.',
  );
  expect(await instant.must('undo')).toMatchObject({ changed: false, cost: 0 });
  await (await play(SITE)).refuses('core at:0,0', 'not_allowed');
});

test('a face shows the rock just behind it, and a floor the rock just under it', async () => {
  const game = await play('new flat size:48 hidden:on\nterrain rect:8,8;20,20 height:-15');
  const tops = [];
  for (const at of ['4,12', '5,12', '12,12']) tops.push(await unknownFrom(game, at));
  expect(tops).toEqual([-6, -15, -21]);
});

test('a core that no rig can reach is an alert', async () => {
  const game = await play(
    'new flat size:48 hidden:on\nterrain rect:6,6;22,22 height:-6\ncore at:14,14\ntick 5',
  );
  expect((await game.must('status')).alerts).toMatchObject([{ code: 'target_unreachable', at: [14, 14] }]);
});

test.each(['level.json', 'tmx'])("a level's hidden ore and cores travel in a .%s", async (ending) => {
  const game = await play(
    `new flat size:48\nedit\nlevel hidden:on\ncore at:10,10 depth:30\nexport a.${ending}\nimport a.${ending}`,
  );
  expect([await unknownFrom(game, '10,12'), await unknownFrom(game, '-10,12')]).toEqual([-30, -6]);
});

test('a core tells how thick each ore is, and whether it is at the surface', async () => {
  const game = await play(`${SITE} hidden:on build:instant
paint gold rect:-44,-44;-36,-36 bench:1
paint cobalt rect:-44,-44;-36,-36 bench:3
core at:-40,-40 depth:15`);
  expect(oresInCore(game.mine, game.world.prospect.cores[0])).toEqual([
    '5 m of gold ore at the surface',
    '5 m of cobalt ore from 10 m down',
  ]);
});

test("a pushback's section goes through the cored ore that it is widened towards", async () => {
  const game = await play(`new flat size:160 mining:full cash:900000 hidden:on build:instant
paint gold rect:8,-72;16,-64 bench:3
paint cobalt rect:26,-30;34,-22 bench:3
core at:12,-68 depth:20
core at:30,-26 depth:20
pit rect:-24,-58;24,-28 depth:10`);
  const ui = new Play(game.mine);
  const cutFor = (to) => {
    ui.hand.use(new PushbackTool(ui, game.world.pits[0]));
    ui.hand.point(to, true);
    ui.workSlice();
    const { ends, columns } = ui.hand.ghost.section;
    return { ends, rocks: columns.flatMap(({ beds }) => beds.map(({ rock }) => rock)) };
  };
  const [north, east] = [cutFor([0, -63]), cutFor([30, -43])];
  expect(north.rocks).toContain('gold');
  expect(east.rocks).toContain('cobalt');
  expect(east.ends).not.toEqual(north.ends);
});

test("a plan's kept tally is the same as a new one after a core, a blast and paint", async () => {
  const game = await play(`${SITE} hidden:on build:instant\n${PIT.replace('preview', 'later')}`);
  const tallies = [];
  for (const line of [
    'status',
    'core at:0,20 depth:20',
    'drill rect:-6,14;6,26\nblast',
    'paint gold rect:-16,10;-8,30 bench:1',
  ]) {
    await game.must(line);
    const design = designOf(game.mine, game.world.pits[0]);
    const kept = yieldOf(game.mine, design);
    expect(kept, line).toEqual(yieldOf(game.mine, { ...design }));
    tallies.push(JSON.stringify(kept));
  }
  expect(new Set(tallies).size).toBe(4);
});
