import { expect, test } from 'vitest';
import { quotaNotices } from '../../src/core/doctor/quota.ts';
import { reservesOf } from '../../src/core/features/career/reserves.ts';
import { tipNotices } from '../../src/core/features/tips/notices.ts';
import { adviceFor } from '../../src/hud/alerts/advice.ts';
import { activityOf } from '../../src/hud/features/crew/inspector.ts';
import { adviceOnProgress } from '../../src/hud/features/pits/advice.ts';
import { describePit } from '../../src/hud/features/pits/inspector.ts';
import { offersCore } from '../../src/hud/features/prospecting/core-offer.ts';
import { DrillTool } from '../../src/tools/features/blasting/drill-tool.ts';
import { PlaceTool } from '../../src/tools/features/camp/place-tool.ts';
import { PitTool } from '../../src/tools/features/pits/pit-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { reachesFloor } from '../support/pit-plans.ts';
import { play } from '../support/play.ts';

const CAREER = 'new flat size:128 career:on cash:500000';

test('a career shows no coordinates, in news or on the ghost of a building', async () => {
  const ui = new Play((await play(CAREER)).mine);
  expect(ui.plain('140 jobs at -2,27 are out of reach.')).toBe('140 jobs here are out of reach.');
  ui.hand.use(new PlaceTool(ui.decks, 'crusher'));
  ui.hand.point([26, -18], true);
  expect(ui.plain(ui.hand.ghost.detail)).toBe('Stands here, at 0 m.');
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
  expect(await caution(CAREER, [10, -55], [60, -5])).toMatch(/^It takes \d+ quarters, and is mostly waste/);
  expect(await caution(CAREER, [-13, 10], [13, 36])).toBeUndefined();
  expect(await caution(`${CAREER} endless:on`, [10, -55], [60, -5])).toBeUndefined();
});

test('a pit says so while its next shot waits for rubble to be hauled', async () => {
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
    expect.stringMatching(/waits for the rubble to go\.$/),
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

const FIRST_PIT = `new generated seed:7731 size:256 career:on progression:on endless:on cash:500000
pit rect:-18,6;18,42 round depth:10`;
const OUTLETS = 'place crusher at:-15,-12\ntip rect:34,-56;100,4\nplace bunkhouse at:-45,-36';

test('a first pit takes about as long as its quote, which was made before there was a crusher', {
  tags: 'long',
}, async () => {
  const game = await play(FIRST_PIT);
  const [{ ticks }] = (await game.must('plans')).pits;
  await game.must(OUTLETS);
  while (game.world.pits[0].state !== 'done') await game.must('tick 30');
  expect(game.world.step / 10 / ticks).toBeLessThan(1.25);
  expect(game.world.step / 10 / ticks).toBeGreaterThan(0.8);
});

test('haulers that the crusher holds back are never said to want diggers', { tags: 'long' }, async () => {
  const reasons = [];
  for (const diggers of [2, 3]) {
    const game = await play(
      `${FIRST_PIT}\n${OUTLETS}${'\nhire hauler-t1'.repeat(3)}${'\nhire digger-t1'.repeat(diggers)}`,
    );
    while (game.world.pits[0].state === 'mining') {
      const { limit, busy, message } = await game.must('tick 10\nflow');
      if (busy.outlet === 1 && busy.loading < 0.25) expect(limit, message).not.toBe('loading');
      reasons.push(message, ...game.mine.crew('hauler').map((hauler) => activityOf(game.mine, hauler)));
    }
  }
  expect(reasons.join()).toMatch(/room at the crusher.*The next shot waits for that rubble to go/);
  expect(reasons).toContain('Held back: the crusher has all the haulers it can take');
});

test('ore on the floor of a pit is not in hand while a long pushback is stripped above it', async () => {
  const game = await play(`new flat size:160 career:on hidden:off endless:on cash:5000000 build:instant
pit rect:-20,6;20,46 round depth:10`);
  game.world.options.build = 'crew';
  await game.must(`pushback id:${game.world.pits[0].id} rect:-45,-14;45,76 round depth:20`);
  const cobalt = () => reservesOf(game.mine).inHand.cobalt ?? 0;
  const withFew = cobalt();
  await game.must(
    ['hauler-t1', 'hauler-t1', 'digger-t1', 'rig-t1'].map((kind) => `hire ${kind}\n`.repeat(40)).join(''),
  );
  expect(cobalt()).toBeGreaterThan(100_000);
  expect(withFew).toBeLessThan(cobalt() / 100);
});

test('running ahead stops for a missed contract that has no penalty, as one of an older career has not', async () => {
  const game = await play('new flat size:64 career:on crew:none endless:on\ntake_contract 1');
  const [deal] = game.world.career.deals;
  Object.assign(deal, { penalty: 0, due: 3 });
  expect((await game.must('tick 900 until:alert')).stopped).toBe('A contract was missed.');
});

test('running ahead stops for a contract that is behind, and again when it is missed', async () => {
  const game = await play('new flat size:64 career:on crew:none endless:on\ntake_contract 1');
  const [{ due, ticks }] = game.world.career.deals;
  const stops = [];
  while (game.world.step < 10 * due)
    stops.push([(await game.must('tick 900 until:alert')).stopped, game.world.step / 10]);
  const late = stops.filter(([text]) => /^The contract for .* needs [\d,]+ t more within/.test(text));
  expect(late.map(([, tick]) => (due - tick) / ticks)).toEqual([expect.closeTo(1 / 3, 1)]);
  expect(stops.at(-1)).toEqual(['A contract was missed.', due]);
});

test('a pit warns of its road only if the biggest machines really cannot get down it', async () => {
  const warned = [];
  for (const [tier, width] of [
    ['t2', 3],
    ['t2', 5],
    ['t3', 3],
    ['t3', 5],
  ]) {
    const game = await play(`new flat size:96 mining:full progression:on\nedit\nhire hauler-${tier}`);
    const { warnings = [], floor } = await game.must(
      `pit rect:-30,-2;10,38 round depth:10 as:t1 width:${width}`,
    );
    warned.push(warnings.join().includes('could not get to the bottom'));
    expect(warned.at(-1), `${tier} ${width}`).toBe(!reachesFloor(game.mine, tier, floor));
  }
  expect(new Set(warned).size).toBe(2);
});

test('a pit that is mined out is told of before a tired crew', async () => {
  const game = await play(`${CAREER} build:instant\npit rect:-20,6;20,46 round depth:5`);
  for (const { at } of Object.values(game.world.rubble)) game.mine.piles.lift(at);
  await game.must('tick 5');
  game.world.agents.find(({ person }) => person).person.tired = 1e6;
  expect(adviceFor(game.mine, [], []).text).toMatch(/is mined out/);
});
