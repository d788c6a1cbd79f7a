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
