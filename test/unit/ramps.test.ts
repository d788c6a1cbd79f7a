import { expect, test } from 'vitest';
import { EMPTY, play, unaccountedRock } from '../support/play.ts';

const PIT = 'terrain rect:0,-10;20,10 height:-5';
const heightAt = async (game, at) => (await game.must(`cell at:${at}`)).height;

test.each([3, 5, 7])('a ramp %i m wide is priced by area, level across, and opens the pit', async (width) => {
  const game = await play(`${EMPTY}\n${PIT}\nterrain rect:-8,1;-4,9 height:1`);
  expect((await game.must('route from:-20,0 to:10,0 as:t2')).found).toBe(false);
  const ramp = await game.must(`build_ramp start:-10,0 end:0,0 depth:5 width:${width}`);
  expect(ramp).toMatchObject({ cost: 10 * width * 30, length: 10, grade: 26.57 });
  expect(game.world.cash).toBe(1000000 - ramp.cost);
  const side = (width - 1) / 2;
  for (const y of [-side, 0, side]) expect(await heightAt(game, `-6,${y}`)).toBe(-2);
  expect(await heightAt(game, `-6,${side + 1}`)).toBe(1);
  expect((await game.must('route from:-20,0 to:10,0 as:t2')).found).toBe(true);
  expect(unaccountedRock(game.world)).toBe(0);
});

test('a foot within 2 m of the floor is graded to meet it; one farther off is warned of', async () => {
  const game = await play(`${EMPTY}\n${PIT}`);
  expect(await game.must('build_ramp start:-20,-5 end:0,-5 depth:4')).not.toHaveProperty('warnings');
  expect(await heightAt(game, '-1,-5')).toBe(-4.75);
  expect((await game.must('build_ramp start:-20,5 end:0,5 depth:2')).warnings[0]).toMatch(
    /3.0 m above the floor/,
  );
  expect(await heightAt(game, '-1,5')).toBe(-1.9);
});

test('a ramp that would leave a wall between its foot and the pit is warned of', async () => {
  const game = await play(`${EMPTY}\n${PIT}`);
  expect((await game.must('build_ramp start:-20,0 end:-1,0 depth:5')).warnings[0]).toMatch(
    /1 m short of the pit/,
  );
});

test('a ramp is refused with its reason', async () => {
  const game = await play('new flat size:64 crew:none cash:1000');
  await game.refuses('build_ramp start:0,0 end:8,0 depth:5', 'grade_too_steep', /needs 9 m/);
  await game.refuses('build_ramp start:0,0 end:4,0 depth:1 width:5', 'leg_too_short');
  await game.refuses('build_ramp start:0,0 end:9,9 depth:1', 'not_straight');
  await game.refuses('build_ramp start:0,0 end:401,0 depth:1', 'too_long');
  await game.refuses('build_ramp start:25,0 end:40,0 depth:1', 'outside_area');
  await game.refuses('build_ramp start:0,0 end:9,0 depth:0', 'bad_depth');
  await game.refuses('build_ramp start:0,0 end:9,0 depth:1 width:4', 'bad_argument', /3, 5, 7/);
  await game.refuses('build_ramp start:0,0 end:9,0 depth:1', 'insufficient_funds');
});

test('the digger cuts from the top down, keeps its way out, and ends with the planned road', async () => {
  const order = 'build_ramp start:8,0 end:28,0 depth:8 width:3';
  const game = await play(`new flat size:64\n${order}`);
  const planned = await play(`${EMPTY}\n${order}`);
  const stages = new Set();
  for (let tick = 0; tick < 90; tick++) {
    await game.must('tick 1');
    const row = await Promise.all(Array.from({ length: 19 }, (_, n) => heightAt(game, `${9 + n},0`)));
    const shape = row.map((height) => (height < 0 ? 'cut' : '-')).join('');
    expect(shape).toMatch(/^(cut)*-*$/);
    stages.add(shape);
    const [x, y] = game.mine.crew('digger')[0].at;
    expect((await game.must(`route from:${x / 1000},${y / 1000} to:-9,0 as:t1`)).found).toBe(true);
  }
  expect(stages.size).toBeGreaterThan(15);
  expect(game.world.terrain.heights).toEqual(planned.world.terrain.heights);
});

test('cancelling refunds what was not dug', async () => {
  const game = await play('new flat size:64\nbuild_ramp start:8,0 end:28,0 depth:8 width:3\ntick 15');
  const [
    {
      id,
      work: { done: dug },
    },
  ] = game.world.ramps;
  expect(dug).toSatisfy((metres) => metres > 0 && metres < 20);
  await game.must(`cancel id:${id}\ntick 30`);
  expect(game.world.cash).toBe(20000 - dug * 90);
  expect(await heightAt(game, `${8 + dug},0`)).toBe(0);
});

test("a ramp too steep for the mine's own machines warns of it, where they may not zigzag", async () => {
  const site = (progression) =>
    play(
      `new flat size:64 crew:none cash:90000 progression:${progression}\nhire digger-t1\nhire hauler-t3\nterrain rect:0,6;20,26 height:-5`,
    );
  const warningsOf = async (game, x) =>
    (await game.must(`build_ramp start:${x},15 end:0,15 depth:5 width:5 preview`)).warnings;
  const strict = await site('on');
  expect(await warningsOf(strict, -12)).toEqual(['Your giant hauler cannot use it: it climbs 18° at most.']);
  expect(await warningsOf(strict, -20)).toBeUndefined();
  expect(await warningsOf(await site('off'), -12)).toBeUndefined();
});
