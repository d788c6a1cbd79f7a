import { expect, test } from 'vitest';
import { moveToolFor } from '../../src/tools/features/camp/move-tool.ts';
import { PlaceTool } from '../../src/tools/features/camp/place-tool.ts';
import { AreaTool, ConnectorTool, WallTool } from '../../src/tools/features/camp/structure-tools.ts';
import { Play } from '../../src/tools/play/play.ts';
import { EMPTY, play } from '../support/play.ts';

const HILLY_PIT = 'new generated seed:1 size:96 crew:none build:instant\nterrain rect:-6,18;6,30 height:-5';
const NEAR_WALLS = [
  [-5, 24],
  [5.2, 23.3],
  [0, 17.5],
  [1, 28.4],
];

/** A game, and a mouse on it. */
async function hands(script) {
  const game = await play(script);
  const player = new Play(game.mine);
  return {
    game,
    decks: player.decks,
    click(tool, at) {
      player.hand.use(tool);
      player.pointer.tap(at, 0);
    },
    drag(tool, from, to) {
      player.hand.use(tool);
      player.hand.stretch(from, to);
      player.hand.release(true);
    },
  };
}

test.each([
  ['stairs', (decks) => new ConnectorTool(decks, 'stairs')],
  ['a lift', (decks) => new ConnectorTool(decks, 'lift')],
  ['a stair tower', (decks) => new PlaceTool(decks, 'tower')],
])('one click near any wall of a pit joins its floor to the rim with %s', async (_name, toolFor) => {
  const { game, decks, click } = await hands(HILLY_PIT);
  for (const at of NEAR_WALLS) {
    click(toolFor(decks), at);
    expect((await game.must('route from:0,0 to:-4,20')).found, `${at}`).toBe(true);
    await game.must('undo');
  }
});

test('stairs that are moved fit themselves to any wall of a pit', async () => {
  const { game, decks, click } = await hands(`${EMPTY}\nterrain rect:-6,12;6,28 height:-5`);
  click(new ConnectorTool(decks, 'stairs'), [-5, 24]);
  for (const at of [
    [-6.4, 16],
    [5.2, 23.3],
    [0, 11.5],
    [1, 27.4],
  ]) {
    const before = game.world.pieces[0].rect;
    const rect = [
      [before.x0, before.y0],
      [before.x1, before.y1],
    ];
    click(moveToolFor(decks, { rect, only: 'stairs' }), at);
    expect(game.world.pieces[0].rect, `${at}`).not.toEqual(before);
    expect((await game.must('route from:0,0 to:0,20')).found, `${at}`).toBe(true);
  }
});

test('a floor dragged over a pit is a catwalk, and what is put on it stays on it', async () => {
  const { game, decks, click, drag } = await hands(`${EMPTY}\nterrain rect:-9,4;9,16 height:-5`);
  drag(new AreaTool(decks, 'floor'), [0, 3], [2, 17]);
  drag(new WallTool(decks), [0, 5], [0, 12]);
  drag(new WallTool(decks), [2, 5], [2, 12]);
  click(new PlaceTool(decks, 'stool'), [1.25, 9.25]);
  expect(game.world.pieces.map(({ kind, z }) => `${kind} ${z}`)).toEqual([
    'floor 0',
    'floor 0',
    'wall 0',
    'wall 0',
    'object 0',
  ]);
});

test('a catwalk crosses rubble, and says where it misses the far rim', async () => {
  const game = await play(
    'new flat size:64 build:instant\ndrill rect:-4,14;4,22\nblast\ntick 150\nterrain rect:-4,22;4,26 height:-1',
  );
  const player = new Play(game.mine);
  player.hand.use(new AreaTool(player.decks, 'floor'));
  player.hand.stretch([0, 13], [1, 22.6]);
  expect(player.hand.ghost).toMatchObject({
    args: { z: 0 },
    detail: expect.stringMatching(/far end is 1 m over/),
  });
});

test('a room dragged from about the wall of another shares it', async () => {
  const { game, decks, drag } = await hands(`${EMPTY}\nroom rect:0,0;6,4`);
  drag(new AreaTool(decks, 'room'), [5.6, 0.3], [10.1, 3.9]);
  expect((await game.must('rooms')).rooms.map(({ area }) => area)).toEqual([24, 16]);
});

test('the selector offers the top of the walls only to someone who is building', async () => {
  const { decks } = await hands(`${EMPTY}\nplace canteen at:0,0`);
  decks.seen = { x0: -20, y0: -20, x1: 20, y1: 20 };
  expect(decks.stops()).toEqual(['ground', 2500, 5000, 'roofs']);
  decks.building = true;
  expect(decks.stops()).toEqual(['ground', 2500, 5000, 7500, 'roofs']);
});
