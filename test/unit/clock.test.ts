import { expect, test } from 'vitest';
import { positionOf } from '../../src/core/traffic/position.ts';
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

test('at 8x steps are run in threes, yet a truck is drawn at an even pace and keeps time', async () => {
  const { mine, world, must } = await play('new flat size:256 crew:none\nrally at:-100,0\nhire hauler-t1');
  await must('rally at:-45,0\ntick 2');
  const [truck] = world.agents;
  const clock = Object.assign(new Clock({ seen: world.terrain.box }, () => 0), { speed: 8, paused: false });
  const [first, batches, places] = [world.step, new Set(), []];
  for (let frame = 0; frame < 36; frame++) {
    const { step } = world;
    clock.run(mine, 1000 / 60);
    batches.add(world.step - step);
    places.push(clock.poseOf(mine, truck)[0]);
  }
  expect([...batches].sort()).toEqual([0, 3]);
  expect(world.step - 1 + clock.fraction - (first - 1)).toBeCloseTo(48);
  for (let n = 1; n < places.length; n++)
    expect(places[n] - places[n - 1]).toBeCloseTo((8 * mine.kindOf(truck).speed) / 60, 2);
  clock.run(mine, 20);
  clock.paused = true;
  expect(clock.poseOf(mine, truck)).toEqual(positionOf(mine, truck));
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

test('redrawing waits no longer while frames have room, and twice as long at most when they are full', () => {
  const patienceAfter = (scriptMs, paused = false) => {
    const clock = Object.assign(new Clock({ seen: { x0: 0, y0: 0, x1: 1, y1: 1 } }), { paused });
    for (let frame = 0; frame < 300; frame++) clock.noteFrame(scriptMs);
    return clock.patience;
  };
  expect(patienceAfter(2.5)).toBe(1);
  expect(patienceAfter(4.5)).toBeCloseTo(1.5);
  expect(patienceAfter(40)).toBe(2);
  expect(patienceAfter(40, true)).toBe(1);
});
