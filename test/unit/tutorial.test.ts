import { expect, test } from 'vitest';
import { blast } from '../../src/core/features/blasting/orders.ts';
import { centreOf } from '../../src/core/geometry/plane.ts';
import { DrillTool } from '../../src/tools/features/blasting/drill-tool.ts';
import { RampTool } from '../../src/tools/features/ramps/ramp-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { lessonOf } from '../../src/tools/tutorial/lesson.ts';
import { PATTERN_SIDE } from '../../src/tools/tutorial/places.ts';
import { STEP_IDS } from '../../src/tools/tutorial/steps.ts';
import { play as open } from '../support/play.ts';

/** Ticks that a newcomer is allowed for each press. */
const THINKING = 3;

const BUTTONS = {
  drill: (play) => play.hand.use(new DrillTool(PATTERN_SIDE)),
  blast: (play) => play.give(blast, {}),
  ramp: (play) => play.hand.use(new RampTool(play)),
  confirm: (play) => play.hand.confirm(),
  cancel: (play) => play.hand.use(undefined),
  straight: (play) =>
    play.update(play.hand.tool.choices(play.mine).find(({ label }) => label === 'Straight').choose),
};

/** `@x,y` in a line is a place that far from the ore, and `#` is the first pattern. */
async function tutorial(script = '') {
  const game = await open('new level:tutorial');
  const [x, y] = game.world.terrain.lode;
  const lines = script.replace(/@(-?\d+),(-?\d+)/g, (_, dx, dy) => `${x + Number(dx)},${y + Number(dy)}`);
  for (const line of lines.split('\n')) await game.must(line.replace('#', game.world.patterns[0]?.id));
  const play = new Play(game.mine);
  play.pointer.touch = true;
  return { game, play };
}

/** Presses only what the tutorial points at, and gives the tick at which each step and event first came. */
async function follow({ game, play }) {
  const firsts = {};
  const note = (name) => {
    firsts[name] ??= game.world.step / 10;
  };
  play.listen(({ kind }) => note(`on ${kind}`));
  for (let lesson = lessonOf(play); lesson && game.world.step < 9000; lesson = lessonOf(play)) {
    note(lesson.id);
    if (lesson.place) play.pointer.tap(centreOf(lesson.place), 1);
    else BUTTONS[lesson.cue]?.(play);
    await game.must(`tick ${THINKING}`);
  }
  return firsts;
}

test('followed, it blasts within a minute, sells within three and wins, in under ten steps', async () => {
  const started = await tutorial();
  const firsts = await follow(started);
  expect(Object.keys(firsts).filter((name) => STEP_IDS.includes(name))).toEqual([...STEP_IDS]);
  expect(STEP_IDS.length).toBeLessThan(10);
  expect(firsts['on blast']).toBeLessThanOrEqual(60);
  expect(firsts['on sold']).toBeLessThanOrEqual(180);
  expect(await started.game.must('status')).toMatchObject({ outcome: 'won', stars: 3 });
});

test.each([
  ['the pattern is undone', 'drill rect:@-6,-6;@6,6\nundo', 'drill'],
  ['the pattern is cancelled once armed', 'drill rect:@-6,-6;@6,6\nblast\ntick 8\ncancel id:#', 'drill'],
  ['waste is drilled', 'drill rect:@20,-6;@26,0', 'drill'],
  ['waste is blasted', 'drill rect:@20,-6;@26,0\nblast\ntick 60', 'drill'],
  ['the pattern is larger', 'drill rect:@-6,-6;@6,6\nblast\ntick 90', 'ramp'],
  [
    'a ramp leads nowhere',
    'drill rect:@-4,-4;@5,5\nblast\ntick 70\nbuild_ramp start:@22,-8 end:@22,0 depth:3 width:3',
    'haul',
  ],
  ['the pattern is too small for the contract', 'drill rect:@-3,-3;@0,3\nblast', 'fire'],
  ['it is saved and loaded', 'drill rect:@-6,-6;@6,6\ntick 5\nsave half\nload half', 'blast'],
])('it is still won if %s', { tags: 'long' }, async (_, script, step) => {
  const started = await tutorial(script);
  expect(lessonOf(started.play).id).toBe(step);
  await follow(started);
  expect(started.game.world.outcome, lessonOf(started.play)?.text).toBe('won');
});

test('the wrong tool is put down, and a ghost that is off the ore is not confirmed', async () => {
  const { game, play } = await tutorial();
  BUTTONS.ramp(play);
  expect(lessonOf(play).cue).toBe('cancel');
  BUTTONS.drill(play);
  play.pointer.tap(game.world.rally, 1);
  expect(lessonOf(play)).toMatchObject({ prompt: 'Tap the marked ground.' });
});

test('a pattern that would leave too little for a ramp is not confirmed', async () => {
  const { game, play } = await tutorial();
  game.world.cash = 4200;
  play.hand.use(new DrillTool(15));
  play.pointer.tap(game.world.terrain.lode, 1);
  expect(lessonOf(play)).toMatchObject({ cue: 'cancel', prompt: expect.stringMatching(/too little cash/) });
});

test('a player who only waits is warned while the level can still be won', async () => {
  const started = await tutorial();
  const { game, play } = started;
  expect(lessonOf(play).warning).toBeUndefined();
  game.world.cash = 4200;
  while (!lessonOf(play).warning) await game.must('tick 30');
  expect(lessonOf(play).warning).toMatch(/Wages take \$144 a minute/);
  await follow(started);
  expect(game.world.outcome).toBe('won');
});

test('with the cash spent, it offers to start again', async () => {
  const { game, play } = await tutorial('drill rect:@-4,-4;@5,5\nblast\ntick 70');
  game.world.cash = 100;
  expect(lessonOf(play).cue).toBe('restart');
});
