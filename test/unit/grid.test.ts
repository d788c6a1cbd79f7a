import { expect, test } from 'vitest';
import { EMPTY, play } from '../support/play.ts';

const found = async (game, args) => (await game.must(`route ${args}`)).found;

test('each of the five cell types has its cost', async () => {
  const game = await play(`${EMPTY}
    terrain rect:5,5;6,6 height:0.151
    terrain rect:9,5;10,6 height:0.15
    terrain rect:13,5;14,6 height:-5
    drill rect:-9,-9;-6,-6
    place dump at:10,-20`);
  const cell = (at) => game.must(`cell at:${at}`);
  expect(await cell('5,5')).toMatchObject({ type: 'ramp', cost: 1.8, height: 0.151 });
  expect(await cell('4,5')).toMatchObject({ type: 'ramp' });
  expect(await cell('4,4')).toMatchObject({ type: 'walkable', cost: 1 });
  expect(await cell('9,5')).toMatchObject({ type: 'walkable' });
  expect(await cell('13,5')).toMatchObject({ type: 'walkable', bench: 1 });
  expect(await cell('-8,-8')).toMatchObject({ type: 'drill_hole', cost: 5 });
  expect(await cell('12,-18')).toMatchObject({ type: 'blocked', cost: null });
  expect(await cell('32,0')).toMatchObject({ type: 'void' });
  expect(await cell('-31.2,-32')).toMatchObject({ type: 'walkable' });
  expect(await cell('-32.2,0')).toMatchObject({ type: 'void' });
});

test('the slope limit is inclusive, to the millimetre', async () => {
  const game = await play(`${EMPTY}\nterrain rect:0,-32;32,32 height:0.578`);
  expect(await found(game, 'from:-3,0 to:3,0')).toBe(true);
  await game.must('terrain rect:0,-32;32,32 height:0.579');
  expect(await found(game, 'from:-3,0 to:3,0')).toBe(true);
  expect((await game.must('route from:-1,0 to:0,0')).waypoints.length).toBeGreaterThan(2);
  await game.must('terrain rect:0,-32;32,32 height:0.818');
  expect(await found(game, 'from:-3,0 to:3,0')).toBe(false);
});

test.each(['void', 'height:3'])(
  'no route passes between two solids (%s) that touch at a corner',
  async (solid) => {
    const game = await play(`${EMPTY}\nterrain rect:0,-32;1,0 ${solid}\nterrain rect:1,0;2,32 ${solid}`);
    expect(await found(game, 'from:0,0 to:1,-1')).toBe(false);
  },
);

test('a diagonal may pass beside a drop', async () => {
  const game = await play(`${EMPTY}\nterrain rect:1,0;2,1 height:-3`);
  expect((await game.must('route from:0,0 to:1,1')).cost).toBeCloseTo(Math.SQRT2, 6);
});

test.each([
  ['walker', 1],
  ['t1', 2],
  ['t2', 3],
  ['t3', 3],
])('a %s passes a gap of %i cells and no less, also after an edit', async (body, cells) => {
  const game = await play(`${EMPTY}\nterrain rect:0,-32;2,32 height:4\nterrain rect:0,0;2,${cells} height:0`);
  expect(await found(game, `from:-9,-9 to:9,-9 as:${body}`)).toBe(true);
  await game.must('terrain rect:0,0;2,1 height:4');
  expect(await found(game, `from:-9,-9 to:9,-9 as:${body}`)).toBe(false);
});
