import { expect, test } from 'vitest';
import { Clock } from '../../src/tools/play/clock.ts';
import { EMPTY, play } from '../support/play.ts';

/** Runs 200 frames at 8x on a device that takes so long over a step, and 10 ms to draw. */
async function runOn(stepMs) {
  const { mine, world } = await play(EMPTY);
  const clock = Object.assign(new Clock({ seen: world.terrain.box }, () => world.step * stepMs), {
    speed: 8,
    paused: false,
  });
  const frames = [17];
  for (let n = 0; n < 200; n++) {
    const { step } = world;
    clock.run(mine, frames.at(-1));
    frames.push(Math.max(17, 10 + (world.step - step) * stepMs));
  }
  return { slowedTo: clock.slowedTo, longest: Math.max(...frames) };
}

test('a device that cannot keep up slows the game, says so, and still draws', async () => {
  expect(await runOn(1)).toEqual({ slowedTo: undefined, longest: 17 });
  const { slowedTo, longest } = await runOn(25);
  expect(slowedTo).toBeLessThan(4);
  expect(longest).toBeLessThan(150);
});

test('a rush takes most of each frame, and pauses for what is new but not for what was on the screen', async () => {
  const { mine, world } = await play('new flat size:48\ndrill rect:4,8;10,14\nhire hauler-t1\nbuy hauler-t1');
  const stops = [];
  const clock = new Clock({ seen: world.terrain.box }, () => world.step);
  clock.onStop = (reason) => stops.push(reason);
  clock.rush(mine);
  expect(clock.run(mine, 17)).toBe(4000);
  for (let frame = 0; frame < 100; frame++) clock.run(mine, 17);
  expect([clock.paused, clock.isRushing, stops]).toEqual([
    true,
    false,
    ['Pattern 7 is charged, and waits to be fired.'],
  ]);
});

test('full frames leave no time for distance tables that nothing is waiting for, and a pause gives it back', async () => {
  const tablesAfter = async (scriptMs) => {
    const { mine, world, must } = await play(EMPTY);
    await must('route from:0,0 to:1,1');
    const clock = Object.assign(new Clock({ seen: world.terrain.box }, () => 0), { paused: false });
    for (let frame = 0; frame < 100; frame++) clock.noteFrame(scriptMs);
    for (let frame = 0; frame < 100; frame++) clock.run(mine, 17);
    clock.paused = true;
    expect(clock.leisure).toBe(1);
    return mine.nav.network('walker').landmarks.count;
  };
  expect(await tablesAfter(2)).toBeGreaterThan(3);
  expect(await tablesAfter(12)).toBe(0);
});
