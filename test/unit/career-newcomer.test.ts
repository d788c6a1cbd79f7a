import { expect, test } from 'vitest';
import { quotaNotices } from '../../src/core/doctor/quota.ts';
import { tipNotices } from '../../src/core/features/tips/notices.ts';
import { adviceFor } from '../../src/hud/alerts/advice.ts';
import { adviceOnProgress } from '../../src/hud/features/pits/advice.ts';
import { describePit } from '../../src/hud/features/pits/inspector.ts';
import { offersCore } from '../../src/hud/features/prospecting/core-offer.ts';
import { DrillTool } from '../../src/tools/features/blasting/drill-tool.ts';
import { PlaceTool } from '../../src/tools/features/camp/place-tool.ts';
import { PitTool } from '../../src/tools/features/pits/pit-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { play } from '../support/play.ts';

const CAREER = 'new flat size:128 career:on cash:500000';

test('a career shows no coordinates, in news or on the ghost of a building', async () => {
  const ui = new Play((await play(CAREER)).mine);
  expect(ui.plain('140 jobs at -2,27 are out of reach.')).toBe('140 jobs here are out of reach.');
  ui.hand.use(new PlaceTool(ui.decks, 'crusher'));
  ui.hand.point([26, -18], true);
  expect(ui.plain(ui.hand.ghost.detail)).toBe('slab here, at 0 m');
});

test('an overtired crew with too few beds is told how many it has', async () => {
  const game = await play(
    `${CAREER} build:instant\nplace bunkhouse at:20,-20\nhire builder\nhire builder\nhire builder`,
  );
  game.world.agents.find(({ person }) => person).person.tired = 1e6;
  expect(adviceFor(game.mine, [], []).text).toContain('You have 8 beds for 9 people.');
});

test('a pattern that is all charged is not said to wait for its holes', async () => {
  const game = await play(`${CAREER}\ndrill rect:-4,12;4,20\nblast`);
  const advice = () => adviceFor(game.mine, [], []).text;
  expect(advice()).toMatch(/It fires when all are.$/);
  for (const hole of game.world.patterns[0].holes) hole.state = 'charged';
  expect(advice()).toMatch(/It fires once the zone is clear.$/);
});

test('the Drill tool leads to cores, until a pattern is put down', () => {
  expect([false, true].map((isStaged) => offersCore(new DrillTool(), isStaged))).toEqual([true, false]);
  expect(offersCore({ id: 'tip' }, false)).toBe(false);
});

test('a crew that hauls only waste from a long pit is told how to get ore for the quota', async () => {
  const game = await play(
    `${CAREER}\nplace crusher at:-16,-6\ntip rect:-58,-50;-22,-14\npit rect:10,-55;60,-5 round depth:10`,
  );
  const advice = () => adviceFor(game.mine, quotaNotices(game.mine), []);
  expect(advice().text).toMatch(/^The crew is mining/);
  await game.must('tick 1');
  game.world.ledger.dumped = { shale: 500_000 };
  expect(advice()).toMatchObject({
    text: expect.stringMatching(/^Only waste.*Plan a shallow pit/),
    action: 'pit',
  });
  game.world.career.began -= 700;
  expect(quotaNotices(game.mine)).toMatchObject([
    {
      code: 'quota_behind',
      message: expect.stringMatching(/^The quota needs .* Only waste.*Plan a shallow pit/),
      tool: 'pit',
    },
  ]);
  game.world.career.began += 700;

  game.world.career.sold = 50_000;
  expect(advice().text).toMatch(/^The crew is mining/);
  game.world.career.sold = 0;

  await game.must('pit rect:-13,10;13,36 round depth:5');
  const shallow = game.world.pits[1];
  expect(advice().text).toContain(`Select pit ${shallow.id}, and give it priority.`);
  shallow.urgent = true;
  expect(advice().text).toMatch(/^The crew is mining/);
});

test('a quota that is behind always says what limits the ore', async () => {
  const game = await play(`${CAREER} build:instant`);
  game.world.career.began -= 700;
  const told = () => quotaNotices(game.mine)[0].message.replace(/^The quota needs .*? ends. /, '');
  expect(told()).toBe('No known ore is broken or planned. Plan a pit on stained ground.');
  const { id } = await game.must('pit rect:-13,10;13,36 round depth:5 later');
  expect(told()).toBe('Nothing buys the ore. Place a crusher.');
  await game.must(`set_pit id:${id} paused:on`);
  expect(told()).toBe(`Pit ${id} is paused. Select it to resume.`);
  for (const line of [`set_pit id:${id} paused:off`, 'place crusher at:-16,-6', 'tick 5'])
    await game.must(line);
  expect(told()).toMatch(/^The diggers wait for the next blast/);
  await game.must(`sell id:${game.mine.crew('digger')[0].id}`);
  expect(quotaNotices(game.mine)).toMatchObject([
    { message: expect.stringMatching(/There is no digger\.$/), tool: 'crew' },
  ]);
});

test('a pit that is quarters of waste warns of the quotas, if there are any', async () => {
  const caution = async (script, from, to) => {
    const ui = new Play((await play(script)).mine);
    ui.hand.use(new PitTool(ui));
    ui.hand.stretch(from, to);
    return ui.hand.ghost.caution;
  };
  expect(await caution(CAREER, [10, -55], [60, -5])).toMatch(/^That is \d+ quarters, mostly of waste/);
  expect(await caution(CAREER, [-13, 10], [13, 36])).toBeUndefined();
  expect(await caution(`${CAREER} endless:on`, [10, -55], [60, -5])).toBeUndefined();
});

test('a pit says so while its next shot waits for the haulers', async () => {
  const { mine, world, must } = await play(`${CAREER}\npit rect:10,-55;60,-5 round depth:10`);
  const told = () => [
    Object.fromEntries(describePit(mine, world.pits[0]).rows)['Next shot'],
    adviceOnProgress(mine).text,
  ];
  expect(told()).toEqual([undefined, expect.stringMatching(/blasted\.$/)]);
  // With no outlet, nothing is hauled.
  while (!told()[0] && world.step < 20_000) await must('tick 20');
  const before = world.patterns[0].id;
  await must('tick 60');
  expect(world.patterns[0].id).toBe(before);
  expect(told()).toEqual([
    expect.stringContaining('rubble'),
    expect.stringMatching(/waits for the haulers\.$/),
  ]);
});

test('a tip that is nearly full asks for another only when more is planned than it holds', async () => {
  const game = await play(`${CAREER}\ntip rect:-58,-50;-22,-14`);
  game.world.tips[0].received = 1e9;
  expect(tipNotices(game.mine)).toMatchObject([
    { isMinor: true, message: expect.stringMatching(/enough for what is planned/) },
  ]);
  await game.must('pit rect:10,-55;60,-5 round depth:10');
  expect(tipNotices(game.mine)).toMatchObject([
    { isMinor: false, message: expect.stringMatching(/Mark another/) },
  ]);
});

test('a pit in a hillside does not call its depth the sum of its benches', async () => {
  const { mine, world } = await play(`${CAREER}\npit rect:10,-55;60,-5 round depth:5`);
  const plan = () => Object.fromEntries(describePit(mine, world.pits[0]).rows).Plan;
  expect(plan()).toMatch(/^1 bench, 5 m deep/);
  world.pits[0].levels.unshift(world.pits[0].datum);
  expect(plan()).toMatch(/^2 benches, to 5 m below the way in/);
});

test('Widen stops at the first outline that has room, however many frames each takes to plan', {
  tags: ['long'],
}, async () => {
  const { mine } = await play('new generated seed:6248 size:256 career:on cash:500000');
  const widened = (isDeferred) => {
    const tool = new PitTool({ mine, jobs: { isDeferred } });
    const settle = () => {
      do {
        tool.workSlice();
        tool.ghost(mine);
      } while (tool.isShaping);
    };
    tool.point(mine, [30, 24]);
    settle();
    tool.steppers(mine)[0].step(1);
    settle();
    tool.remedy().choose();
    settle();
    return [tool.ghost(mine).rect, tool.remedy()];
  };
  expect(widened(true)).toEqual([widened(false)[0], undefined]);
});
