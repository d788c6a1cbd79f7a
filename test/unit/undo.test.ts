import { expect, test } from 'vitest';
import { EMPTY, play } from '../support/play.ts';

const CREWED = 'new flat size:48 crew:none cash:100000\nhire builder\nhire builder';
const unbuilt = async (game) => (await game.must('status')).unbuilt;

test('undo gives back the same half however often it is redone', async () => {
  const game = await play(EMPTY);
  const { cost } = await game.must('room rect:0,0;8,8');
  for (let round = 0; round < 3; round++) {
    expect((await game.must('tick 40\nundo')).cost).toBe(-cost / 2);
    expect((await game.must('tick 40\nredo')).cost).toBe(cost / 2);
  }
});

test('so does the undoing of a demolition', async () => {
  const game = await play(`${EMPTY}\nroom rect:0,0;8,8`);
  const { cost } = await game.must('demolish id:1');
  for (let round = 0; round < 3; round++) {
    expect((await game.must('tick 40\nundo')).cost).toBe(-cost);
    expect((await game.must('tick 40\nredo')).cost).toBe(cost);
  }
});

test('the 30 s for a full refund do not begin again with each redo', async () => {
  const game = await play(EMPTY);
  const { cost } = await game.must('place crusher at:0,0');
  expect((await game.must('tick 20\nundo')).cost).toBe(-cost);
  expect((await game.must('redo\ntick 20\nundo')).cost).toBe(-cost / 2);
});

test.each([
  'move id:3 at:10,10',
  'upgrade id:3',
  'lock id:3',
  'move rect:3,3;5,5 only:floor at:-10,-10',
  'upgrade rect:3,3;5,5 only:floor',
])('what was built after "%s" stays built through undo and redo', async (order) => {
  const game = await play(`${CREWED}\nroom rect:2,2;6,6`);
  const ordered = game.world.pieces.map(({ work: _, ...piece }) => piece);
  await game.must(`${order}\ntick 120\nexpect unbuilt == 0`);
  const changed = structuredClone(game.world.pieces);
  await game.must('undo');
  expect(game.world.pieces).toEqual(ordered);
  await game.must('redo');
  expect(game.world.pieces).toEqual(changed);
  await game.must('undo\nundo');
  expect(game.world.pieces).toEqual([]);
});

test('a hole in a floor that has been built since comes back as work of its own', async () => {
  const game = await play(
    `${CREWED}\nfloor rect:2,2;6,6\ndemolish rect:3,3;4,4\ntick 60\nexpect unbuilt == 0\nundo`,
  );
  expect(game.world.pieces.filter(({ work }) => work).map(({ rect }) => rect)).toEqual([
    { x0: 3, y0: 3, x1: 4, y1: 4 },
  ]);
  await game.must('tick 20');
  expect(await unbuilt(game)).toBe(0);
  await game.must('undo');
  expect(game.world.pieces).toEqual([]);
});

test('a crusher that is moved back keeps count of what it took in meanwhile', async () => {
  const game = await play(`${EMPTY}\nplace crusher at:0,0\nmove id:1 at:12,0`);
  game.world.buildings[0].received = { copper: 900 };
  await game.must('undo');
  expect(game.world.buildings).toMatchObject([{ rect: { x0: 0 }, received: { copper: 900 } }]);
});

const WORKS =
  'new flat size:64 build:instant\nbuild_ramp start:10,0 end:10,15\nlevel build:crew\ndrill rect:-20,10;-14,16\nroom rect:-12,-12;-8,-8';

test.each([
  'one_way id:7 dir:down',
  'rally at:5,-5',
  'shift id:5 late',
  'assign id:3 digger:2',
  'foreman off',
  'blast',
  'paste SB1/Screen/wall,0,0,3,0,0,2/end',
])('undo takes back "%s", and not the order before it', async (order) => {
  const game = await play(WORKS);
  const before = await game.hash();
  const after = (await game.must(`${order}\nstatus`)).hash;
  expect(after).not.toBe(before);
  expect((await game.must('undo\nstatus')).hash).toBe(before);
  expect((await game.must('redo\nstatus')).hash).toBe(after);
});

test.each(['hire builder', 'sell id:3', 'train id:3', 'claim at:40,0'])(
  'undo says that "%s" stands, and only the next goes on past it',
  async (order) => {
    const game = await play(`new flat size:64\nroom rect:-12,-12;-8,-8\n${order}`);
    const before = await game.hash();
    expect(await game.must('undo')).toMatchObject({
      changed: false,
      message: expect.stringMatching(/cannot be undone.*The next to undo is room 7/),
    });
    expect(await game.hash()).toBe(before);
    await game.must('undo');
    expect(game.world.pieces).toEqual([]);
  },
);
