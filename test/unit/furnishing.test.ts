import { expect, test } from 'vitest';
import { freeName, nameIn, newcomers, nextName } from '../../src/core/features/camp/blueprint-names.ts';
import { shift } from '../../src/core/geometry/plane.ts';
import { FurnitureTool } from '../../src/tools/features/camp/furniture-tool.ts';
import { PlaceTool } from '../../src/tools/features/camp/place-tool.ts';
import { openAirNote } from '../../src/tools/features/camp/rest-notes.ts';
import { SelectTool } from '../../src/tools/features/camp/select-tool.ts';
import { Play } from '../../src/tools/play/play.ts';
import { EMPTY, play } from '../support/play.ts';

const HALL = `${EMPTY}\nroom rect:0,0;12,6`;
const UPSTAIRS = 'room rect:0,0;12,6 z:2.5';

const cornersOf = ({ world }, kind: string, z = 0): number[][] =>
  world.pieces.filter((piece) => piece.kind === kind && piece.z === z).map(({ rect }) => [rect.x0, rect.y0]);

test('a row is one order, runs either way, and is undone whole', async () => {
  const game = await play(HALL);
  const before = await game.hash();
  expect(await game.must('place_row bunk from:6,0 to:1,0 rot:90 gap:0.5')).toMatchObject({
    count: 4,
    cost: 360,
  });
  expect(cornersOf(game, 'object')).toEqual([
    [6, 0],
    [4.5, 0],
    [3, 0],
    [1.5, 0],
  ]);
  await game.must('undo');
  expect(await game.hash()).toBe(before);
});

test('a row leaves out what does not fit, and is refused only if nothing does', async () => {
  const game = await play(HALL);
  expect(await game.must('place_row crate from:0,5 to:14,5')).toMatchObject({
    count: 10,
    skipped: 5,
    cost: 150,
  });
  await game.refuses('place_row crate from:0,5 to:3,5', 'overlap');
  await game.refuses('place_row crate from:0,0 to:3,3', 'bad_shape');
  await game.refuses('place_row crate from:0,0 to:3,0 gap:0.3', 'off_grid');
  await game.refuses('place_row crusher from:0,0 to:3,0', 'bad_argument');
});

test('a drag shorter than the object places one, and a tap after a row does too', async () => {
  const { hand, decks } = new Play((await play(HALL)).mine);
  hand.use(new FurnitureTool(decks, 'bunk'));
  hand.stretch([2, 1], [3, 1.4]);
  expect(hand.ghost.order.name).toBe('place');
  hand.stretch([2, 1], [9.6, 1.4]);
  expect(hand.ghost.detail).toBe('4 in a row.');
  hand.point([2, 3], true);
  expect(hand.ghost.order.name).toBe('place');
});

test('a bunk is not said to be in the open in a room that is still to be built', async () => {
  const game = await play('new level:high-camp\nroom rect:-30,1;-23,7 door:east');
  const { hand, decks } = new Play(game.mine);
  hand.use(new FurnitureTool(decks, 'bunk'));
  hand.point([-27, 3], true);
  expect(hand.ghost).toMatchObject({ detail: 'On the deck at (-28, 2.5), at 0 m.', caution: '' });
});

test("a wall that is still to be built elsewhere is not taken for a bed's own, with a floor or without", async () => {
  const { mine, world, must } = await play(
    `${EMPTY} mining:full\nfloor rect:0,0;6,6\nplace bunk at:2,2 z:0\nfloor rect:10,0;16,6`,
  );
  world.options.build = 'crew';
  await must('wall from:10,0 to:16,0 z:0');
  const bunk = world.pieces.find(({ kind }) => kind === 'object');
  for (const bed of [bunk, { ...bunk, rect: shift(bunk.rect, [-20, 0]) }])
    expect(openAirNote(mine, bed)).toMatch(/poor rest/);
});

test('a ghost says what will spoil the rest in it', async () => {
  const game = await play(`${EMPTY} mining:full\nfloor rect:0,0;6,6\nplace crusher at:20,0`);
  const { hand, decks } = new Play(game.mine);
  hand.use(new FurnitureTool(decks, 'bunk'));
  hand.point([3, 3], true);
  expect(hand.ghost.caution).toMatch(/poor rest until walls/);
  hand.use(new PlaceTool(decks, 'bunkhouse'));
  hand.point([14, -8], true);
  expect(hand.ghost.caution).toMatch(/Noise from the crusher.*\d+% lower/);
});

test.each([
  ['nothing outside', '', []],
  ['a balcony at one end of its north side', 'floor rect:0,-2;2,0 z:2.5', [[1, 0]]],
  ['the landing of a flight', 'stairs at:12.5,1 to:2.5 rot:180', [[12, 1]]],
  ['a bench of rock', 'terrain rect:-5,0;-1,6 height:2.5\nfloor rect:-1,0;0,6 z:2.5', [[0, 2.5]]],
])('an upstairs room with %s gets a door only where there is footing', async (_, outside, doors) => {
  const game = await play(`${HALL}\n${outside}`);
  expect((await game.must(UPSTAIRS)).warnings ?? []).toEqual([]);
  expect(cornersOf(game, 'door', 2500)).toEqual(doors);
});

test('a room on the brink of a pit turns its door away from it', async () => {
  const game = await play(`${EMPTY}\nterrain rect:-4,6;16,16 height:-5\nroom rect:0,0;12,6 z:0`);
  expect(cornersOf(game, 'door')).toEqual([[0, 2.5]]);
});

test('a door that is asked for over a drop is built, with a warning', async () => {
  for (const lines of [`${UPSTAIRS} door:east`, `${UPSTAIRS}\ndoor from:2,0 to:3,0 z:2.5`])
    expect((await (await play(HALL)).must(lines)).warnings).toEqual([expect.stringMatching(/drop/)]);
});

const text = (name: string, length: number): string =>
  `SB1/${encodeURIComponent(name)}/wall,0,0,${length},0,0,2/end`;

test('names are counted on, and keep to their length', () => {
  expect(['Hut', 'Hut 9', '7'].map(nextName)).toEqual(['Hut 2', 'Hut 10', '7 2']);
  expect(freeName('hut', [text('Hut', 1), text('HUT 2', 2)])).toBe('hut 3');
});

test('a shelf takes each design once, whatever it is called, and no name twice', () => {
  const shelf = [text('Hut', 1)];
  const fresh = newcomers(shelf, [text('Shed', 1), text('hut', 2), text('Hut 2', 3), text('Other', 3)]);
  expect(fresh).toEqual([text('hut 3', 2), text('Hut 2', 3)]);
  expect(newcomers([...shelf, ...fresh], [text('hut', 2), ...fresh])).toEqual([]);
});

test('a blueprint that goes round many games stays one', async () => {
  const library = [text('Hut', 1)];
  for (let n = 0; n < 3; n++) {
    const game = await play(`${EMPTY}\npaste ${text('Hut', 2)}`);
    for (const each of [...library, ...library])
      library.push(...newcomers(library, [(await game.must(`paste ${each}`)).text]));
    library.push(...newcomers(library, [text('Hut', 2)]));
    expect(game.world.blueprints).toHaveLength(2);
  }
  expect(library.map(nameIn)).toEqual(['Hut', 'Hut 2']);
});

test('the copy tool takes no name that another game has used', async () => {
  const { hand, decks } = new Play((await play(HALL)).mine);
  decks.library = [text('Blueprint 1', 1), text('Hall', 2)];
  hand.use(new SelectTool(decks, 'copy', { id: 1 }));
  expect(hand.tool.field.value).toBe('Blueprint 2');
  hand.tool.field.value = 'Hall';
  hand.stage();
  expect(hand.ghost.args.name).toBe('Hall 2');
});
