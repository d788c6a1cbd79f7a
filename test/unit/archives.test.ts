import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openableAmong } from '../../src/formats/file-kinds.ts';
import { importOf } from '../support/importing.ts';
import { DRAFT, play } from '../support/play.ts';

const zipOf = (files: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

const TILES = JSON.stringify({
  type: 'tileset',
  tilewidth: 8,
  tiles: [{ id: 0, properties: [{ name: 'height', value: 7 }] }],
});
const MAP = JSON.stringify({
  ...{ class: 'switchback', width: 1, height: 1, tilewidth: 8, tileheight: 8 },
  tilesets: [{ firstgid: 1, source: '../sets/tiles.json' }],
  layers: [{ type: 'tilelayer', data: [1] }],
});

test('the game opens its own .tiled.zip as the level that it came from', async () => {
  const game = await play(`${DRAFT}\nexport a.level.json\nexport a.tiled.zip`);
  const { hash } = await game.must('import a.level.json');
  const reply = await game.must('import a.tiled.zip');
  expect([reply.hash, reply.warnings]).toEqual([hash, undefined]);
});

test('a map in a zip finds its tileset there, and nothing outside it', async () => {
  const files = { 'p/maps/a.json': MAP, '__MACOSX/p/maps/._a.tmx': '', 'p/sets/tiles.png': '' };
  const whole = await importOf('a.zip', zipOf({ ...files, 'p/sets/tiles.json': TILES }));
  expect((await whole.cell('0,0')).height).toBe(7);
  const outside = { 'p/maps/tiles.json': TILES };
  expect((await importOf('a.zip', zipOf(files), '', outside)).missing).toEqual(['tiles.json']);
});

test('a zip of several files asks which, and one of none says so', async () => {
  const zip = zipOf({ 'b.csv': '1,2\n3,4', 'a.csv': '1,2,3,4\n2,3,4,5', 'readme.txt': 'Hello' });
  expect(await importOf('a.zip', zip)).toMatchObject({ asks: ['entry'], entries: ['a.csv', 'b.csv'] });
  expect(await importOf('a.zip', zip, 'entry:b.csv')).toMatchObject({ width: 2 });
  expect(await importOf('a.zip', zipOf({ 'a.doc': '' }))).toMatchObject({ code: 'unknown_format' });
});

test('a zip that is cut short, or holds too much, is refused', { tags: 'long' }, async () => {
  const zip = zipOf({ 'a.json': MAP });
  expect((await importOf('a.zip', zip.subarray(0, 80))).message).toMatch(/a\.zip: The zip is damaged/);
  const bomb = zipSync({ 'a.csv': new Uint8Array(65 * 2 ** 20) }, { level: 1 });
  expect(await importOf('a.zip', bomb)).toMatchObject({ code: 'too_large' });
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`${n}.csv`, '']));
  expect(await importOf('a.zip', zipOf(many))).toMatchObject({ code: 'too_large' });
});

test.each([
  [['tiles.json', 'tiles.png', 'a.json'], ['a.json']],
  [['a.tmx', 'own.tsx', 'own.png', 'own.tiled-project'], ['a.tmx']],
  [['own.png', 'own.tsx'], []],
  [['dem.tfw', 'dem.tif', 'dem.tif.aux.xml', 'notes.txt'], ['dem.tif']],
])('of %j, in either order, %j can be opened', async (names, openable) => {
  const read = async (name: string): Promise<Uint8Array> =>
    strToU8({ 'a.json': MAP, 'tiles.json': TILES }[name] ?? '');
  for (const list of [names, names.toReversed()]) expect(await openableAmong(list, read)).toEqual(openable);
});
