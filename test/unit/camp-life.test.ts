import { expect, test } from 'vitest';
import { purposeOf } from '../../src/core/features/camp/purposes.ts';
import { advance } from '../../src/core/sim/scheduler.ts';
import { positionOf } from '../../src/core/traffic/position.ts';
import { play } from '../support/play.ts';

const CAMP = 'new flat size:32 crew:none build:instant cash:100000\nhire builder\nfloor rect:2,2;12,12 z:0';

/** A camp a moment before the end of the shift. */
async function evening(furniture) {
  const game = await play(`${CAMP}\n${furniture}`);
  game.world.step = 8990;
  return game;
}

function stepUntil(game, isDone) {
  for (let n = 0; n < 900 && !isDone(); n++) advance(game.mine, 1);
  expect(isDone()).toBe(true);
}

test.each(
  ['counter', 'corner-counter', 'stove'].flatMap((kind) => [0, 90, 180, 270].map((rot) => [kind, rot])),
)('a %s turned by %i serves a meal, which is eaten at a table', async (kind, rot) => {
  const game = await evening(`place ${kind} at:4,4 z:0 rot:${rot}\nplace table at:9,9 z:0`);
  const [diner] = game.world.agents;
  stepUntil(game, () => diner.task?.kind === 'eat' && !diner.trip);
  expect(diner.person.fed).toBe(true);
  expect(Math.max(...[0, 1].map((axis) => Math.abs(diner.at[axis] - 9500)))).toBe(750);
});

test('a stove behind a counter is its kitchen, and each object says what it is for', async () => {
  const game = await evening('place stove at:4,3 z:0\nplace counter at:4,6 z:0');
  expect((await game.must('crew')).counters).toBe(1);
  expect(['stove', 'table', 'sofa'].map((id) => purposeOf(game.mine, id)?.name)).toEqual([
    'Serves meals',
    'For eating at',
    undefined,
  ]);
});

const SIDES = ['from:5,5 to:7,5', 'from:5,5 to:5,6', 'from:7,5 to:7,6', 'from:5,6 to:7,6'];
const isInBed = ([x, y]) => x > 5 && x < 7 && y > 5 && y < 6;

async function asleep() {
  const game = await evening('place bunk at:5,5 z:0');
  const [sleeper] = game.world.agents;
  stepUntil(game, () => sleeper.person.berth?.climb === 10);
  return { game, sleeper };
}

test('a sleeper gets out by the side of the bed that is left open', async () => {
  const { game, sleeper } = await asleep();
  for (const side of SIDES.slice(0, 3)) await game.must(`wall ${side} z:0`);
  expect(isInBed(positionOf(game.mine, sleeper))).toBe(true);
  game.world.step = 11_990;
  stepUntil(game, () => sleeper.person.berth === null);
  expect(sleeper.at[1]).toBe(6250);
});

test('nobody is left in a bed that is walled in on every side', async () => {
  const { game, sleeper } = await asleep();
  for (const side of SIDES) await game.must(`wall ${side} z:0`);
  for (let n = 0; n < 100; n++) {
    expect(isInBed(positionOf(game.mine, sleeper))).toBe(false);
    advance(game.mine, 1);
  }
});

test('a sleeper in a room with no door stays in it, and is listed as stuck', async () => {
  const { game, sleeper } = await asleep();
  expect((await game.must('room rect:4.5,4.5;7.5,6.5 z:0 door:none')).warnings?.join()).toMatch(
    /cuts off Builder/,
  );
  game.world.step = 11_990;
  expect((await game.must('tick 30')).stuck).toBe(1);
  const [x, y] = positionOf(game.mine, sleeper);
  expect(x > 4.5 && x < 7.5 && y > 4.5 && y < 6.5).toBe(true);
});

test('the crew wakes a sleeper before it closes a room round the bed', async () => {
  const { game, sleeper } = await asleep();
  await game.must('hire builder\nshift id:4 late\nlevel build:crew\nroom rect:4,4;8,7 z:0 door:none');
  expect(await game.must('tick 100')).toMatchObject({ unbuilt: 0, stuck: 0 });
  const [x, y] = positionOf(game.mine, sleeper);
  expect(x > 4 && x < 8 && y > 4 && y < 7).toBe(false);
});

test('the pace of someone worn out and stuck is 67%', async () => {
  const game = await play(`${CAMP}\nroom rect:-6,-6;2,2 z:0 door:none\ntick 1900`);
  expect(game.world.agents[0]).toMatchObject({ pace: 67, person: { morale: 0 } });
});
