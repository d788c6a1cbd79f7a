import { expect, test } from 'vitest';
import { EMPTY, play } from '../support/play.ts';

test('a seed always gives the same site, and another seed a different one', async () => {
  const hash = async (seed) => (await play(`new generated seed:${seed} size:48`)).hash();
  expect(await hash(5)).toBe(await hash(5));
  expect(await hash(5)).not.toBe(await hash(6));
});

test('a column is unbroken layers, and ore lies in bodies with a top, a bottom and an edge', async () => {
  const game = await play('new generated seed:3 size:128');
  const [x, y] = game.world.terrain.lode;
  const { layers } = await game.must(`survey at:${x},${y} depth:60`);
  expect(layers.slice(1).map((layer) => layer.top)).toEqual(layers.slice(0, -1).map((layer) => layer.bottom));
  expect(layers.slice(0, 2).map((layer) => layer.rock)).toEqual(['soil', 'copper']);
  const columnsWith = {};
  for (let n = 0; n < 256; n++) {
    const column = await game.must(`survey at:${(n % 16) * 8 - 64},${(n >> 4) * 8 - 64} depth:60`);
    for (const rock of new Set(column.layers.map((layer) => layer.rock)))
      columnsWith[rock] = (columnsWith[rock] ?? 0) + 1;
  }
  expect(columnsWith.sandstone).toBe(256);
  for (const ore of ['copper', 'cobalt', 'gold'])
    expect(columnsWith[ore]).toSatisfy((count) => count > 4 && count < 100);
});

test.each(['-20,0', '20,0', '0,-20', '0,20'])(
  'claiming at %s grows the site, and leaves the notch void',
  async (at) => {
    const game = await play('new generated seed:2 size:32 crew:none');
    const whole = await play('new generated seed:2 size:96 crew:none');
    const before = await game.must('cell at:3,-7');
    expect(await game.must(`claim at:${at}`)).toMatchObject({ cost: 1024 });
    expect(await game.must('cell at:3,-7')).toEqual(before);
    expect((await game.must(`cell at:${at}`)).height).toBe((await whole.must(`cell at:${at}`)).height);
    expect((await game.must(`route from:0,0 to:${at}`)).found).toBe(true);
    expect((await game.must(`cell at:${at.replace(/(^|,)0/, '$1-5')}`)).type).toBe('void');
  },
);

test('a claim must be new, beside the site, affordable and within the limit', async () => {
  const game = await play('new flat size:32 crew:none cash:1000');
  await game.refuses('claim at:0,0', 'already_claimed');
  await game.refuses('claim at:20,20', 'not_adjacent');
  await game.refuses('claim at:20,0', 'insufficient_funds', /\$1,024/);
  await game.refuses('new flat size:1025', 'bad_argument', /1024/);
});

test('a site whose size is not whole chunks claims the rest of one for its area', async () => {
  const game = await play('new flat size:40 crew:none');
  expect((await game.must('cell at:20,0')).type).toBe('void');
  expect(await game.must('claim at:20,0')).toMatchObject({ cells: 12 * 16 });
});

test('a column that is dug through is void', async () => {
  const game = await play(`${EMPTY}\nterrain rect:0,0;1,1 height:-200`);
  expect((await game.must('cell at:0,0')).type).toBe('void');
});
