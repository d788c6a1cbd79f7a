import { expect, test } from 'vitest';
import { DeckView } from '../../src/tools/features/camp/deck-view.ts';
import { pick } from '../../src/tools/play/selection.ts';
import { EMPTY, play, unaccountedRock } from '../support/play.ts';

const PIT = 'terrain rect:0,-10;20,10 height:-5';
const heightAt = async (game, at) => (await game.must(`cell at:${at}`)).height;
const finds = async (game, args) => (await game.must(`route ${args}`)).found;

test('a corner keeps the grade on the centreline, smooths its inside, and is level across away from it', async () => {
  const game = await play(EMPTY);
  expect(await game.must('build_ramp path:-20,0;-10.2,0.9;0,0;0,20 depth:8 width:5')).toMatchObject({
    cost: 6000,
    length: 40,
    legs: 2,
  });
  for (const y of [-2, 0, 2]) expect(await heightAt(game, `-10,${y}`)).toBe(-2);
  for (const at of ['0,0', '2,-2', '-2,2']) expect(await heightAt(game, at)).toBe(-4);
  const inside = [
    ...Array.from({ length: 19 }, (_, n) => `${n - 20},2`),
    ...Array.from({ length: 17 }, (_, n) => `-2,${n + 3}`),
  ];
  const heights = await Promise.all(inside.map((at) => heightAt(game, at)));
  expect(Math.max(...heights.slice(1).map((height, n) => heights[n] - height))).toBeLessThan(
    0.2 * Math.SQRT2,
  );
  expect(
    [
      [0.5, 10],
      [-10, 10],
    ].map((at) => pick(new DeckView(game), at, 0)),
  ).toEqual([1, [-10, 10]]);
  await game.must('place hut at:-15,10');
});

test('a chosen grade reaches the depth early and runs on level', async () => {
  const game = await play(EMPTY);
  expect(await game.must('build_ramp start:-20,0 end:10,0 depth:4 grade:20')).toMatchObject({ grade: 20 });
  expect(await heightAt(game, '-10,0')).toBe(-3.64);
  expect([await heightAt(game, '-9,0'), await heightAt(game, '9,0')]).toEqual([-4, -4]);
});

test('a path is refused with its reason', async () => {
  const game = await play(`${EMPTY}\nplace dump at:10,10`);
  await game.refuses('build_ramp path:0,0;20,0;20,4 depth:2', 'leg_too_short');
  await game.refuses('build_ramp path:0,0;0,0;20,0 depth:2', 'leg_too_short');
  await game.refuses('build_ramp path:0,0;20,0;8,0 depth:2', 'legs_cross');
  await game.refuses(
    'build_ramp path:-20,0;0,0;0,-10;-10,-10;-10,10 depth:2',
    'legs_cross',
    /Leg 4 runs into leg 1/,
  );
  await game.refuses('build_ramp path:0,0;10,0;15,5 depth:2', 'not_straight');
  await game.refuses('build_ramp path:0,0;300,0;300,101 depth:2', 'too_long');
  await game.refuses('build_ramp path:0,0;20,0;20,-20 depth:5 grade:29.6', 'grade_too_steep');
  await game.refuses('build_ramp path:0,0;20,0;20,-20 depth:5 grade:7', 'grade_too_gentle', /7.1°/);
  await game.refuses('build_ramp path:0,0;12,0;12,20 depth:5', 'leg_hits_building', /Leg 2/);
  await game.refuses('build_ramp path:0,0;9,0 start:0,0 depth:2', 'bad_argument');
});

test('widening charges for the strips only, and cancelling refunds the rest and keeps the old width', async () => {
  const game = await play('new flat size:64\nbuild_ramp start:8,0 end:28,0 depth:4 width:3\ntick 60');
  const [ramp] = game.world.ramps;
  await game.refuses(`widen_ramp id:${ramp.id} width:3`, 'not_wider');
  expect(await game.must(`widen_ramp id:${ramp.id} width:7`)).toMatchObject({ cost: 20 * 4 * 30 });
  await game.refuses(`backfill_ramp id:${ramp.id}`, 'unfinished');
  await game.must('tick 14');
  const { done } = ramp.work;
  expect(done).toSatisfy((rows) => rows > 2 && rows < 20);
  expect(await game.must(`cancel id:${ramp.id}`)).toMatchObject({ cost: -(20 - done) * 4 * 30 });
  expect([ramp.shape.width, await heightAt(game, '10,3'), await heightAt(game, '27,3')]).toEqual([
    3, -0.4, 0,
  ]);
});

test('a ramp that is too steep is eased, and one that misses its floor is regraded to it', async () => {
  const game = await play(`${EMPTY} progression:on\n${PIT}\nbuild_ramp start:-10,0 end:0,0 width:3`);
  expect(await finds(game, 'from:-25,0 to:10,0 as:t3')).toBe(false);
  await game.refuses('regrade_ramp id:1', 'no_change');
  expect(await game.must('regrade_ramp id:1 extend:10')).toMatchObject({
    length: 20,
    cost: 10 * 90 + 10 * 45,
  });
  expect(await finds(game, 'from:-25,0 to:10,0 as:t3')).toBe(true);
  await game.must('terrain rect:0,-10;20,10 height:-6');
  expect(await finds(game, 'from:-25,0 to:10,0')).toBe(false);
  await game.must('regrade_ramp id:1');
  expect(await finds(game, 'from:-25,0 to:10,0 as:t3')).toBe(true);
  expect(unaccountedRock(game.world)).toBe(0);
});

const WORKED_PIT = `new flat size:80 cash:90000 progression:on foreman:off
  place crusher at:-20,-14
  place dump at:10,-14
  drill rect:0,14;15,29
  blast
  tick 130`;

test.each(['backfill_ramp', 'regrade_ramp extend:8'])(
  '%s by the crew strands nobody who was working below',
  { tags: 'long' },
  async (order) => {
    const game = await play(`${WORKED_PIT}\nhire digger-t1`);
    const before = game.world.terrain.heights.slice();
    const { id } = await game.must('build_ramp start:-14,20 end:0,20');
    await game.must(`tick 130\n${order} id:${id}`);
    for (let tick = 0; tick < 75; tick++) expect((await game.must('tick 2')).stuck).toBe(0);
    expect(game.world.ramps.map(({ work }) => work)).toEqual(order === 'backfill_ramp' ? [] : [null]);
    expect(game.world.terrain.heights.join() === before.join()).toBe(order === 'backfill_ramp');
    expect(unaccountedRock(game.world)).toBe(0);
  },
);

test('a digger shut in a pit cuts the ramp that frees it', async () => {
  const game = await play(
    'new flat size:64\nterrain rect:-8,-8;8,8 height:-4\nbuild_ramp start:20,0 end:7,0',
  );
  expect(await game.must('tick 90')).toMatchObject({
    stuck: 0,
    waiting: expect.not.arrayContaining(['target_unreachable']),
  });
  expect(await finds(game, 'from:0,0 to:25,0 as:t1')).toBe(true);
});

test('a trench across the whole site is dug with everyone on the side of the flag', async () => {
  const strip = 'terrain rect:-32,-32;32,-8 void\nterrain rect:-32,8;32,32 void';
  const game = await play(
    `new flat size:64\n${strip}\nrally at:-25,0\ntick 20\nbuild_ramp start:15,-8 end:15,8 depth:6 width:3`,
  );
  await game.must('tick 90');
  expect(game.world.ramps[0].work).toBe(null);
  expect(game.world.agents.map(({ at }) => at[0] < 14000)).not.toContain(false);
});

test.each(['cw', 'ccw'])('a %s spiral hugs the wall and ends on the floor', async (dir) => {
  const game = await play(`${EMPTY} progression:on\nterrain rect:-12,-10;12,10 height:-10`);
  const line = `ramp spiral from:0,-11 depth:10 grade:15 width:5 dir:${dir}`;
  const hash = await game.hash();
  const preview = await game.must(`${line} preview`);
  expect(await game.hash()).toBe(hash);
  expect(preview.path.slice(0, 2)).toEqual([
    [0, -13],
    [dir === 'cw' ? 14 : -15, -13],
  ]);
  // The grade needs 38 m, which ends at a corner: a whole leg more, and then the run-out for the big trucks.
  expect(preview.length).toSatisfy((length) => length >= 38 && length <= 39 + 5 + (4 + 5));
  expect(await game.must(line)).toMatchObject({ id: 1, grade: 15, cost: preview.length * 150 });
  for (const body of ['walker', 't1', 't3'])
    expect(await finds(game, `from:-25,-25 to:0,0 as:${body}`)).toBe(true);
});

test('round a cross-shaped pit a spiral takes a closing leg where the ring would end in rock', async () => {
  const lengths = new Set();
  for (let grade = 8; grade <= 28; grade += 2) {
    const game = await play(
      `${EMPTY}\nterrain rect:-18,-4;18,4 height:-8\nterrain rect:-4,-18;4,18 height:-8`,
    );
    const { length } = await game.must(`ramp spiral from:0,-19 depth:8 grade:${grade} width:3`);
    lengths.add(length - Math.ceil(8 / Math.tan((grade * Math.PI) / 180)) > 8);
    expect(await finds(game, 'from:-30,-30 to:0,0 as:t1'), `grade ${grade}`).toBe(true);
  }
  expect(lengths).toEqual(new Set([true, false]));
});

test('a spiral is refused with its reason and its numbers', async () => {
  const game = await play(
    'new flat size:320 crew:none cash:1000000\nterrain rect:-6,-6;6,6 height:-10\nterrain rect:-160,100;160,160 height:-5',
  );
  const spiral = (args) => `ramp spiral width:3 ${args}`;
  await game.refuses(spiral('from:900,0 depth:10 grade:20'), 'outside_area');
  await game.refuses(spiral('from:0,-7 depth:0 grade:20'), 'bad_depth');
  await game.refuses(spiral('from:0,-7 depth:5 grade:20'), 'bad_depth', /10.0 m would meet/);
  await game.refuses(spiral('from:0,-7 depth:10 grade:35'), 'grade_too_steep');
  await game.refuses(spiral('from:0,0 depth:10 grade:20'), 'start_in_void');
  await game.refuses(spiral('from:0,-10 depth:10 grade:20'), 'not_on_rim');
  await game.refuses(spiral('from:80,-80 depth:10 grade:20'), 'no_pit', /2 m deep/);
  await game.refuses(spiral('from:0,99 depth:5 grade:20'), 'no_pit', /256 m/);
  expect(await game.run(spiral('from:0,-7 depth:10 grade:1'))).toMatchObject({
    code: 'too_long',
    needed: 573,
    max: 400,
  });
  expect(await game.run(spiral('from:0,-7 depth:10 grade:6'))).toMatchObject({
    code: 'wall_too_short',
    needed: 96,
    offered: 57,
  });
  expect(await game.must(spiral('from:0,-7 preview'))).toMatchObject({ grade: 10, depth: 10 });
});

const DUG = 'new flat size:64 cash:90000\nbuild_ramp start:-15,20 end:15,20 depth:5 width:3\ntick 90';

test('a regrading that was stopped can be put right', async () => {
  const game = await play(`${DUG}\nregrade_ramp id:7 depth:12\ntick 25`);
  expect((await game.must('cancel id:7')).warnings[0]).toMatch(/leaves a step/);
  expect(await finds(game, 'from:-17,20 to:13,20 as:t1')).toBe(false);
  await game.must('regrade_ramp id:7 depth:5\ntick 90');
  expect(await finds(game, 'from:-17,20 to:13,20 as:t1')).toBe(true);
});

test('a widening that was stopped is not paid for twice, and is backfilled with the rest', async () => {
  const game = await play(DUG);
  const { cash } = game.world;
  await game.must('widen_ramp id:7 width:7\ntick 25\ncancel id:7\nwiden_ramp id:7 width:7');
  expect(cash - game.world.cash).toBe(30 * 4 * 30);
  await game.must('cancel id:7\nbackfill_ramp id:7\ntick 150');
  expect(new Set(game.world.terrain.heights)).toEqual(new Set([0]));
});

test('backfilling leaves a road that crosses it, and nobody by a flag in the pit', async () => {
  const crossed = await play(
    `${EMPTY}\nbuild_ramp start:-10,0 end:10,0 depth:2\nbuild_ramp start:0,-10 end:0,10 depth:2\nbackfill_ramp id:1`,
  );
  expect([await heightAt(crossed, '0,0'), await heightAt(crossed, '6,0')]).toEqual([-1, 0]);
  const game = await play(
    'new flat size:64\nterrain rect:8,-8;24,8 height:-4\nbuild_ramp start:-4,0 end:8,0\ntick 60\nrally at:16,0\ntick 30',
  );
  expect(await game.must('backfill_ramp id:7\ntick 120')).toMatchObject({ stuck: 0 });
  expect(game.world.ramps).toEqual([]);
});

test.each([
  ['a hole in its floor', 'terrain rect:0,0;1,1 height:-13'],
  ['a hut on its rim', 'place hut at:0,-23'],
  ['low ground beyond its far wall', 'terrain rect:15,-32;32,32 height:-3'],
])('a pit with %s still takes a spiral', async (_name, change) => {
  const game = await play(
    `${EMPTY}\nterrain rect:-15,-15;15,15 height:-10\n${change}\nramp spiral from:-16,0`,
  );
  expect(await finds(game, 'from:-28,0 to:5,5 as:t1')).toBe(true);
});
