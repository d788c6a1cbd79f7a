import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { disk } from '../../src/cli/disk.ts';
import { Session } from '../../src/console/session.ts';
import { SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { readMap } from '../../src/formats/tiled/map.ts';
import { DATA, hasData, readData } from '../support/data.ts';
import { EMPTY, play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

const TILES = [1, 0, 0x80000002, 0, 0, 3];
const BYTES = Buffer.from(new Uint32Array(TILES).buffer);
const SIZE = 'width="3" height="2"';

const tmx = (body, attributes = `orientation="orthogonal" ${SIZE}`) =>
  `<?xml version="1.0"?>\n<map ${attributes} tilewidth="8" tileheight="8">\n${body}\n</map>`;
const layer = (data, name = 'Walls') => `<layer name="${name}">${data}</layer>`;
const packed = (compression, bytes) =>
  `<data encoding="base64" compression="${compression}">\n ${Buffer.from(bytes).toString('base64')}\n</data>`;
const CSV = `<data encoding="csv">\n${TILES.slice(0, 3)},\n${TILES.slice(3)}\n</data>`;
const tmj = (fields) =>
  JSON.stringify({ orientation: 'orthogonal', width: 3, height: 2, tilewidth: 8, tileheight: 8, ...fields });
const JSON_LAYER = { type: 'tilelayer', name: 'Walls', data: TILES };
/** A frame that asks for a window of 1 GB. A block is [type, size, ...content]: 0 is stored, 1 a run, 2 packed. */
const zstd = (blocks) =>
  Buffer.from([
    ...[0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3],
    ...blocks.flatMap(([type, size, ...content], n) => {
      const header = (size << 3) | (type << 1) | Number(n === blocks.length - 1);
      return [header & 255, (header >> 8) & 255, header >> 16, ...content];
    }),
  ]);
const chunk = (x, y) => ({ x, y, width: 3, height: 2, data: TILES });
const infinite = (...chunks) =>
  tmj({ infinite: true, layers: [{ type: 'tilelayer', name: 'Walls', chunks }] });

const FORMS = {
  'csv.tmx': tmx(layer(CSV)),
  'xml.tmx': tmx(
    layer(`<data>${TILES.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`),
  ),
  'base64.tmx': tmx(layer(packed('', BYTES))),
  'zlib.tmx': tmx(layer(packed('zlib', deflateSync(BYTES)))),
  'gzip.tmx': tmx(layer(packed('gzip', gzipSync(BYTES)))),
  'zstd.tmx': tmx(layer(packed('zstd', zstd([[0, 24, ...BYTES]])))),
  'grouped.xml': tmx(`<group name="A"><imagelayer/><group>${layer(CSV)}</group></group>`),
  'WINDOWS.TMX':
    `\ufeff${tmx(layer(CSV)).replace(/(?<=<\/?)\w+|\w+(?=="[^1])|csv|orthogonal/g, (word) => word.toUpperCase())}`.replaceAll(
      '\n',
      '\r\n',
    ),
  'plain.tmj': tmj({ layers: [JSON_LAYER] }),
  'plain.json': `\ufeff${tmj({ layers: [{ type: 'group', layers: [JSON_LAYER] }] })}\r\n`,
  'infinite.tmj': infinite(chunk(-48, 160)),
};

const features = hasData('tiled') ? readData('tiled/FEATURES.txt').trim().split('\n') : [];

test.skipIf(features.length === 0)('every orthogonal sample map decodes to its CRC, and opens', async () => {
  for (const line of features) {
    const [, path, cells, crc] = /^(\S+) .* cells=(\d+) .*=(\w+)$/.exec(line);
    const reply = await new Session(disk, SHIPPED_PACK).call('import', { file: join(DATA, 'tiled', path) });
    if (!line.includes('orthogonal ') && !line.includes('orthogonal,')) {
      expect(reply, path).toMatchObject({ code: 'not_orthogonal' });
      continue;
    }
    const ids = readMap(readData(`tiled/${path}`)).layers.flatMap(({ chunks }) =>
      chunks.flatMap(({ tiles }) => [...tiles]),
    );
    expect([ids.length, crc32(Buffer.from(new Uint32Array(ids).buffer))], path).toEqual([
      Number(cells),
      Number.parseInt(crc, 16),
    ]);
    expect(reply, path).toMatchObject({ ok: true });
    expect(
      reply.layers.reduce((sum, { tiles }) => sum + tiles, 0),
      path,
    ).toBe(ids.filter(Boolean).length);
  }
});

test.each(Object.keys(FORMS))('%s opens flat, and its layer can be assigned', async (name) => {
  const game = await play('', { ...FORMS });
  const reply = await game.must(`import ${name}`);
  expect(reply).toMatchObject({ width: 3, height: 2, origin: [-1, -1], unassigned: [1] });
  expect(reply.layers).toEqual([{ name: 'Walls', tiles: 3 }]);
  expect([...new Set(game.world.terrain.heights)]).toEqual([0]);
  expect(await game.must(`import ${name} scale:2 assign:"walls = 5m"`)).toMatchObject({
    width: 6,
    height: 4,
    origin: [-3, -2],
    unassigned: [],
  });
  const heights = [];
  for (const at of ['-3,-2', '-2,-1', '-1,-1', '1,-2', '0,0', '2,1'])
    heights.push((await game.must(`cell at:${at}`)).height);
  expect(heights).toEqual([5, 5, 0, 5, 0, 5]);
});

test("layers become void or ore, and another game's objects and properties mean nothing", async () => {
  const foreign =
    '<properties><property name="budget" value="lots"/></properties><objectgroup><object type="door" x="3"/></objectgroup>';
  const game = await play('', { 'a.tmx': tmx(foreign + layer(CSV) + layer(CSV, 'Ore')) });
  await game.must('import a.tmx scale:4 crew:none assign:"Ore=Gold@2"');
  expect((await game.must('survey at:-6,-4')).layers).toContainEqual({ rock: 'gold', top: -5, bottom: -10 });
  await game.must('import a.tmx cash:7 assign:"#1=void"');
  expect([(await game.must('cell at:-1,-1')).type, game.world.cash]).toEqual(['void', 7]);
  await game.refuses('import a.tmx assign:Roof=void', 'bad_argument', /"Walls", "Ore"/);
  await game.refuses('import a.tmx assign:Ore=cheese', 'bad_argument', /copper.*not "cheese"/);
});

test('a map can have only tilesets read, and learns nothing of any other file', async () => {
  const stored = {
    'maps/a.tmx': tmx(
      `<properties><property name="Switchback" value="1"/></properties>
      ${['..\\own.tsj', 'notes.txt', 'notes.json', '//host/gone.tsx'].map((source, n) => `<tileset firstgid="${1 + 2 * n}" source="${source}"/>`).join('')}${layer(CSV)}`,
    ),
    'maps/../own.tsj': JSON.stringify({
      type: 'tileset',
      tiles: [{ id: 1, properties: [{ name: 'Height', value: 2.5 }] }],
    }),
    'maps/notes.json': '{"private words" oops',
  };
  const asked = [];
  const watched = new Proxy(stored, { has: (files, name) => asked.push(name) > 0 && name in files });
  const game = await play('', watched);
  const reply = await game.must('import maps/a.tmx');
  expect(asked).toEqual(['maps/a.tmx', 'maps/../own.tsj', 'maps/notes.json', 'maps/gone.tsx']);
  expect(reply.warnings).toEqual(
    ['notes.txt', 'notes.json', 'gone.tsx'].map((name) => expect.stringContaining(name)),
  );
  expect(JSON.stringify(reply)).not.toContain('private');
  expect((await game.must('cell at:1,-1')).height).toBe(2.5);
});

const ENTITIES = `<!DOCTYPE map [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;">]><map name="&b;"/>`;

test.each([
  ['isometric', () => tmx('', `orientation="isometric" ${SIZE}`), 'not_orthogonal', /is isometric/],
  ['staggered', () => tmj({ orientation: 'staggered', layers: [] }), 'not_orthogonal', /is staggered/],
  ['hexagonal', () => tmj({ orientation: 'Hexagonal', layers: [] }), 'not_orthogonal', /is hexagonal/],
  ['a tileset', () => '<tileset name="a"/>', 'bad_map', /is a tileset/],
  ['cut short', () => tmx(layer(CSV)).slice(0, -9), 'bad_map', /Line \d+: it is not XML/],
  [
    'short of tiles',
    () => tmj({ layers: [{ ...JSON_LAYER, data: [1] }] }),
    'bad_map',
    /"Walls" should have 6 tiles, and has 1/,
  ],
  ['packed another way', () => tmx(layer(packed('lzma', BYTES))), 'bad_map', /"lzma"/],
  ['too wide', () => tmj({ width: 1025, layers: [] }), 'too_large', /1024 m a side/],
  ['said to be huge', () => tmj({ width: 1e6, height: 1e6, layers: [JSON_LAYER] }), 'too_large', /64 MB/],
  ['in far-apart chunks', () => infinite(chunk(-1e8, 0), chunk(1e8, 0)), 'too_large', /1024 m a side/],
  [
    'a gzip bomb',
    () => tmx(layer(packed('gzip', gzipSync(Buffer.alloc(70e6), { level: 1 })))),
    'too_large',
    /64 MB/,
  ],
  [
    'a zstd bomb',
    () => tmx(layer(packed('zstd', zstd(Array(9000).fill([1, 131072, 0]))))),
    'bad_map',
    /zstd data/,
  ],
  [
    'one zstd block of endless matches',
    () => tmx(layer(packed('zstd', zstd([[2, 9, 0, 255, 255, 255, 0x54, 0, 0, 52, 1]])))),
    'bad_map',
    /zstd data/,
  ],
  [
    'deep in XML',
    () => tmx('<group>'.repeat(50_000) + '</group>'.repeat(50_000)),
    'bad_map',
    /nested too deeply/,
  ],
  [
    'deep in JSON',
    () =>
      tmj({ layers: [] }).replace(
        '[]',
        `${'[{"type":"group","layers":'.repeat(50_000)}[]${'}]'.repeat(50_000)}`,
      ),
    'bad_map',
    /nested too deeply/,
  ],
  ['full of entities', () => ENTITIES, 'bad_map', /entity/],
])('a map that is %s is refused, and the game goes on', async (_, text, code, message) => {
  await (await play(EMPTY, { 'a.tmx': text() })).refuses('import a.tmx', code, message);
});

test('a damaged map opens or is refused, and never breaks the open game', { tags: 'long' }, async () => {
  const game = await play(
    'new flat size:16 crew:none\nfloor rect:0,0;3,3\nspawn builder at:5,5\nexport a.tmj',
  );
  const withoutTileset = JSON.stringify({
    ...JSON.parse(game.stored['a.tmj']),
    tilesets: [{ firstgid: 1, source: 'switchback.tsx' }],
  });
  const samples = [
    ...Object.values(FORMS),
    withoutTileset,
    withoutTileset,
    readFileSync('assets/tiled/template.tmx', 'utf8'),
  ];
  const words = [
    '',
    '-1',
    '0',
    '0.5',
    '90',
    '1e9',
    '1e999',
    '99999',
    'null',
    'true',
    '[]',
    '{}',
    'constructor',
    '__proto__',
    'ramp',
    'hull',
    'wall',
    'origin',
    '<',
    '"',
  ];
  const random = randomOf(8);
  const outcomes = new Set();
  for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 500); round++) {
    let text = random.pick(samples);
    for (let edits = random.int(1, 2); edits > 0; edits--) {
      // Rows of tiles are most of a file, and would take every edit.
      const { index, 0: old } = random.pick([...text.matchAll(/(?<=["=:])[\w.-]+|[A-Za-z]\w{0,7}|[[\]{}]/g)]);
      text = text.slice(0, index) + random.pick(words) + text.slice(index + old.length);
    }
    game.stored['fuzz.tmx'] = text;
    const { mine } = game;
    const reply = await game.run('import fuzz.tmx');
    outcomes.add(reply.code ?? 'opened');
    if (reply.ok) await game.must('step 1');
    else
      expect([game.mine === mine, reply.message], text).toEqual([
        true,
        expect.stringMatching(/^fuzz\.tmx: .{9,400}$/s),
      ]);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['opened', 'bad_map', 'not_orthogonal']));
});
