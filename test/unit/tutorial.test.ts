import { expect, test } from 'vitest';
import { blast } from '../../src/core/features/blasting/orders.ts';
import { centreOf } from '../../src/core/geometry/plane.ts';
import { DrillTool } from '../../src/tools/features/blasting/drill-tool.ts';
import { PlaceTool } from '../../src/tools/features/camp/place-tool.ts';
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
  crusher: (play) => play.hand.use(new PlaceTool(play.decks, 'crusher')),
  dump: (play) => play.hand.use(new PlaceTool(play.decks, 'dump')),
  confirm: (play) => play.hand.confirm(),
  cancel: (play) => play.hand.use(undefined),
  straight: (play) =>
    play.update(play.hand.tool.choices(play.mine).find(({ label }) => label === 'Straight').choose),
};

/** `@x,y` in a line is a place that far from the ore. */
async function tutorial(script = '') {
  const game = await open('new level:tutorial');
  const [x, y] = game.world.terrain.lode;
  await game.must(script.replace(/@(-?\d+),(-?\d+)/g, (_, dx, dy) => `${x + Number(dx)},${y + Number(dy)}`));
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
  expect(started.game.world.outcome).toBe('won');
});

test.each([
  ['the buildings come first', 'place dump at:@12,-20\nplace crusher at:@-18,-20', 'drill'],
  ['the crusher stands on the ore', 'place crusher at:@-3,-2', 'drill'],
  ['the pattern is undone', 'drill rect:@-6,-6;@6,6\nundo', 'drill'],
  ['the pattern is cancelled once armed', 'drill rect:@-6,-6;@6,6\nblast\ntick 8\ncancel id:7', 'drill'],
  ['waste is drilled', 'drill rect:@16,-26;@22,-20', 'drill'],
  ['waste is blasted', 'drill rect:@16,-26;@22,-20\nblast\ntick 60', 'drill'],
  ['the blast comes before any building', 'drill rect:@-6,-6;@6,6\nblast\ntick 70', 'crusher'],
  ['the crusher is undone', 'drill rect:@-6,-6;@6,6\nblast\nplace crusher at:@-18,-20\nundo', 'crusher'],
  ['a ramp leads nowhere', 'build_ramp start:@18,-22 end:@18,-14 depth:3 width:3', 'drill'],
  ['the pattern is too small for the contract', 'drill rect:@-3,-3;@0,3\nblast', 'crusher'],
  ['it is saved and loaded', 'drill rect:@-6,-6;@6,6\ntick 5\nsave half\nload half', 'blast'],
])('it is still won if %s', async (_, script, step) => {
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

test('with the cash spent, it offers to start again', async () => {
  const { game, play } = await tutorial('drill rect:@-6,-6;@6,6\nblast');
  game.world.cash = 100;
  expect(lessonOf(play).cue).toBe('restart');
});
