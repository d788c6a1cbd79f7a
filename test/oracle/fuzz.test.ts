import { readFileSync } from 'node:fs';
import { crc32, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/console/commands.ts';
import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { paramIn } from '../../src/core/commands/params.ts';
import { changePack, packOf, SHIPPED_PACK } from '../../src/core/game/packs.ts';
import { packText } from '../../src/core/levels/link.ts';
import { SHIPPED } from '../../src/core/state/content.ts';
import { readMap, readScenarios } from '../../src/formats/moving-ai.ts';
import { play } from '../support/play.ts';
import { randomOf } from '../support/random.ts';

// The rounds are few enough for every run of the suite. FUZZ_TIMES multiplies them, and FUZZ_SEED chooses other ones.
const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 0);
/** Milliseconds for one round, beyond which it counts as a hang. */
const PATIENCE = 15_000;

const NUMBERS = [0, -1, 1, 2, 3, 0.5, 0.001, 90, 1024, -1024, 1e4, 1e6, 2 ** 31, 2 ** 53 - 1, 1e308, 1e-300];
const WORDS = '|__proto__|constructor|NaN|<b>|"|,|;|\n|\t|-|*9999|%|\ud800|\0'.split('|');

function mutateBytes({ int, pick }, source) {
  let bytes = Buffer.from(source);
  for (let left = int(1, 3); left > 0; left--) {
    const at = int(0, Math.max(0, bytes.length - 1));
    const splice = (gone, added) =>
      Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + gone)]);
    bytes = pick([
      () => splice(1, [int(0, 255)]),
      () => splice(1, [bytes[at] ^ (1 << int(0, 7))]),
      () => splice(1, [pick([0, 1, 127, 255])]),
      () => splice(4, [255, 255, 255, 127]),
      () => splice(int(1, 20), []),
      () => splice(0, bytes.subarray(int(0, at), at)),
      () => splice(0, pick(WORDS)),
      () => bytes.subarray(0, at),
    ])();
  }
  return bytes;
}

/** Changes bytes, or one whole number or word. */
function mutateText(random, text) {
  const { int, pick } = random;
  const found = [...text.matchAll(int(0, 3) > 0 ? /-?\d+(\.\d+)?/g : /[a-z_]+/gi)];
  if (found.length === 0 || int(0, 3) === 0) return mutateBytes(random, text).toString();
  const { 0: old, index } = pick(found);
  const word = pick([pick(NUMBERS), pick(NUMBERS), pick(WORDS), pick(found)[0], int(-20, 20)]);
  return text.slice(0, index) + word + text.slice(index + old.length);
}

/** Changes one or two values, mostly to others of their type, which get past a schema. Notes each change. */
function mutateJson(random, text, notes) {
  const { int, pick } = random;
  if (int(0, 9) === 0) return mutateBytes(random, text).toString();
  const root = JSON.parse(text);
  const places = new Map();
  const walk = (holder, path) => {
    for (const [key, value] of Object.entries(holder)) {
      // Each field is as likely as any other, however many records have it.
      const field = `${path}.${Array.isArray(holder) ? '' : key}`;
      places.set(field, places.get(field) ?? []);
      places.get(field).push({ holder, key, value, field });
      if (value && typeof value === 'object') walk(value, field);
    }
  };
  walk(root, '');
  for (let left = int(1, 2); left > 0; left--) {
    const peers = pick([...places.values()]);
    const { holder, key, value, field } = pick(peers);
    const changes = [
      () => structuredClone(pick(peers).value),
      () => pick([undefined, null, [], {}, true, 1, pick(WORDS)]),
    ];
    if (typeof value === 'number')
      changes.push(
        () => pick(NUMBERS),
        () => pick(NUMBERS),
        () => -value,
        () => value + int(-9, 9) * pick([0.5, 1, 500]),
      );
    if (typeof value === 'string') changes.push(() => mutateText(random, value));
    if (typeof value === 'boolean') changes.push(() => !value);
    if (Array.isArray(value))
      changes.push(
        () => value.toSpliced(int(0, value.length), 1),
        () => [...value, structuredClone(pick(value))],
        () => value.toReversed(),
      );
    holder[key] = pick(changes)();
    notes.push(`${field} [${key}] = ${JSON.stringify(holder[key])?.slice(0, 100)}`);
  }
  return JSON.stringify(root);
}

/** Runs seeded rounds, each of which says whether its input was taken. Both answers must turn up, and no fault. */
function fuzz(name, rounds, round) {
  test(`fuzzed ${name} are read or clearly refused`, { tags: 'long', timeout: 120_000 * TIMES }, async () => {
    const faults = new Map();
    const answers = new Set();
    for (let n = 0; n < rounds * TIMES; n++) {
      const [notes, start] = [[], Date.now()];
      try {
        for (const answer of [await round(randomOf(SEED * 1e6 + n), notes)].flat()) answers.add(answer);
        if (Date.now() - start > PATIENCE) throw new Error(`Round ${n} took ${Date.now() - start} ms`);
      } catch (error) {
        const fault = String(error.stack).split('\n').slice(0, 4).join('').slice(0, 600);
        faults.set(fault.replace(/\d+/g, ''), `round ${n}, ${notes.join('; ')}: ${fault}`);
      }
    }
    expect([...faults.values()].join('\n')).toBe('');
    expect(answers).toEqual(new Set([true, false]));
  });
}

function expectClear({ code, message }) {
  expect(code).toMatch(/^[a-z_]+$/);
  expect(message).toMatch(/^.{4,1500}$/s);
  expect(message).not.toMatch(/Cannot read prop|is not a function|is not iterable/);
}

/** Whether the line was taken. If not, the game is as it was. */
async function tries(game, line) {
  const before = await game.hash();
  const reply = await game.run(line);
  if (reply.ok) return true;
  expectClear(reply);
  expect(await game.hash()).toBe(before);
  return false;
}

async function survives(game) {
  const mustRun = async (line) => {
    const reply = await game.run(line);
    if (!reply.ok) throw new Error(`${line}: ${reply.message}`);
  };
  const reloads = async () => {
    const before = await game.hash();
    await mustRun('save again');
    await mustRun('load again');
    expect(await game.hash()).toBe(before);
  };
  for (const line of ['tick 2', 'check']) await tries(game, line);
  await reloads();
  for (const line of ['edit', 'play', 'step 3']) await tries(game, line);
  await reloads();
}

async function opens(line, stored, after = survives) {
  const game = await play('new flat size:4 crew:none', stored);
  const isTaken = await tries(game, line);
  if (isTaken) await after(game);
  return isTaken;
}

const CAMP = `new flat size:48 build:instant cash:1000000
drill rect:-6,12;3,18
blast
place crusher at:-17.5,4.5
place dump at:12,8
place hut at:9.5,-8 rot:90
build_ramp start:-2,0 end:-2,12 depth:5
floor rect:-20,-20;-12,-14 z:3
wall from:-20,-20 to:-12,-20 z:3
door from:-18,-20 to:-17,-20 z:3
place table at:-15,-17 z:3
lift at:-20,-17 z:0 to:3
drill rect:8,16;14,22`;
const camp = await play(CAMP);
await camp.must('export camp.level.json\nsave early');
camp.world.options.build = 'crew';
await camp.must(
  'drill rect:-20,16;-14,22\nbuild_ramp start:20,-20 end:20,-8 depth:3\nfloor rect:-6,-20;-2,-16 z:0\ntick 25\nsave late',
);
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const SAVES = [
  camp.stored.late,
  camp.stored.late,
  fixture('save-v1.json'),
  fixture('save-v2.json'),
  fixture('save-v5.json'),
  fixture('save-v6.json'),
  fixture('save-v6-level.json'),
];
const LEVELS = [
  JSON.stringify({
    ...JSON.parse(camp.stored['camp.level.json']),
    goals: [
      { kind: 'reach', at: [-2, 14, -5], as: 't1' },
      { kind: 'ore', tonnes: 50 },
    ],
    deadline: 600,
    zones: [{ kind: 'keep_out', box: [16, 16, 20, 20] }],
    hull: [
      [-24, -24],
      [24, -24],
      [24, 24],
      [-24, 24],
    ],
  }),
  readFileSync('assets/levels/first-ramp.json', 'utf8'),
  fixture('level-v3.json'),
  fixture('level-v4.json'),
];

fuzz('saves', 14, (random, notes) => opens('load a', { a: mutateJson(random, random.pick(SAVES), notes) }));

fuzz('levels', 12, (random, notes) =>
  opens('import a.json', { 'a.json': mutateJson(random, random.pick(LEVELS), notes) }),
);

fuzz('links', 30, (random, notes) => {
  const link = random.int(0, 1)
    ? mutateBytes(random, packText(LEVELS[0]))
    : packText(mutateJson(random, LEVELS[0], notes));
  return opens(`open #level=${link}`.replace('#', 'index.html#'), {}, (game) => game.must('save b'));
});

fuzz('blueprints', 40, async (random, notes) => {
  notes.push(mutateText(random, fixture(`blueprint-v${random.int(1, 2)}.txt`).trim()));
  const game = await play('new flat size:32 crew:none build:instant cash:1000000 mining:full');
  if (!(await tries(game, `paste "${notes[0]}"`))) return false;
  await tries(game, `place "${game.world.blueprints[0].name}" at:-8,-8`);
  await game.must('save a\nload a');
  return true;
});

fuzz('content folders', 6, async (random, notes) => {
  const table = random.pick(Object.keys(SHIPPED));
  notes.push(table);
  const folder = {
    [`${table}.json`]: mutateJson(random, JSON.stringify(SHIPPED[table]), notes),
    'levels/camp.json': LEVELS[0],
  };
  const game = await play('load a', { a: SAVES[0] });
  const before = [game.mine.pack, await game.hash()];
  const refusal = attempt(() => changePack(game.mine, packOf(folder)));
  if (refusal instanceof Refusal) {
    expectClear(refusal);
    expect([game.mine.pack, await game.hash()]).toEqual(before);
    return false;
  }
  await survives(game);
  for (const line of ['new generated size:32', 'drill rect:0,6;6,12', 'tick 2']) await tries(game, line);
  return true;
});

/** A line that has the shape that a command asks for. */
function lineFor({ int, pick }, { name, params }) {
  const number = () => pick([int(-24, 24), int(-24, 24), int(0, 6), int(0, 6) / 2, pick(NUMBERS)]);
  const point = () => `${int(0, 9) ? int(-24, 24) : number()},${int(-24, 24)}`;
  const words = Object.entries(params).flatMap(([key, param]) => {
    const { form, choices, bare, optional } = paramIn(SHIPPED_PACK, param);
    if (optional && int(0, 2) > 0) return [];
    if (form === 'flag') return key;
    const forms = { number, point, points: () => `${point()};${point()}` };
    const value = choices ? pick(choices) : (forms[form]?.() ?? pick(['hut', 'table', 'a', ...WORDS]));
    return bare ? value : `${key}:${value}`;
  });
  return [name, ...words].join(' ');
}

fuzz('console lines', 3, async (random, notes) => {
  const game = await play(`load a${random.int(0, 1) ? '\nedit' : ''}`, { a: SAVES[0] });
  // A day of game time or a site of a square kilometre is slow by right.
  const quick = COMMANDS.filter(({ name }) => !['tick', 'step', 'new'].includes(name));
  const answers = [];
  for (let n = 0; n < 20; n++) {
    const line = random.int(0, 3)
      ? lineFor(random, random.pick(quick))
      : mutateText(random, random.pick(CAMP.split('\n').slice(1)));
    const isTaken = await tries(game, line).catch((error) => {
      notes.push(line);
      throw error;
    });
    if (isTaken) notes.push(line);
    answers.push(isTaken);
  }
  await survives(game);
  return answers;
});

const MAP = 'type octile\nheight 3\nwidth 4\nmap\n..@.\n.T..\nG...\n';

fuzz('Moving AI scenarios', 500, (random) => {
  const map = readMap(MAP);
  const text = mutateText(
    random,
    'version 1\n0\ta.map\t4\t3\t0\t0\t3\t0\t6.41\n1\ta.map\t4\t3\t3\t2\t0\t1\t3.41\n',
  );
  const read = attempt(() => readScenarios(text, map));
  if (read instanceof Refusal) expectClear(read);
  else
    for (const [x, y] of read.flatMap(({ from, to }) => [from, to]))
      expect(x >= 0 && x < 4 && y >= 0 && y < 3).toBe(true);
  return !(read instanceof Refusal);
});

const TEXTS = {
  'ESRI grids': [
    'a.asc',
    'ncols 4\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2\nNODATA_value -1\n1 2 3 4\n5.5 -1 7 8',
    'ncols 2\nnrows 2\nxllcorner -1\nyllcorner -1\ncellsize 1\nNODATA_value -77077\n1 2\n3 4',
  ],
  'CSV files': [
    'a.csv',
    'Pit\n1;2,5;3;4\n5;;7;8\n9;8;7;6',
    ',0,2\n0,9,9\n2,9,8',
    'x,y,z\n0,0,1\n9,0,2\n0,9,3\n9,9,"4"',
    'lat,lon,ele\n60,15,1\n60.0001,15,2\n60.00003,15.0002,3',
  ],
  'Moving AI maps': ['a.map', MAP],
};
const OPTIONS = '||||cell:3|range:-5,9|units:degrees|nodata:1|datum:9|layout:points|colours:mapbox'.split(
  '|',
);

function imports({ pick }, name, content) {
  return opens(`import ${name} crew:none ${pick(OPTIONS)}`, { [name]: content }, (game) =>
    game.must('step 1\nsave b\nload b'),
  );
}

for (const [kind, [name, ...texts]] of Object.entries(TEXTS))
  fuzz(kind, 15 * texts.length, (random, notes) => {
    notes.push(mutateText(random, random.pick(texts)));
    return imports(random, name, notes[0]);
  });

fuzz('PNG files', 60, (random) => {
  const { int, pick } = random;
  const [channels, depth] = [int(1, 4), pick([8, 16])];
  const data = (depth === 8 ? Uint8Array : Uint16Array).from({ length: 20 * channels }, () =>
    int(0, 2 ** depth - 1),
  );
  const palette =
    channels === 1 && depth === 8 ? Array.from({ length: 256 }, (_, n) => [n, n, n]) : undefined;
  const png = mutateBytes(
    random,
    encode({ width: 5, height: 4, channels, depth, data, palette }, { interlace: pick(['null', 'Adam7']) }),
  );
  // With its checksums put right, the damage reaches the decoder.
  for (let at = 8, end = 0; at + 12 <= png.length; at = end + 4) {
    end = at + 8 + png.readUInt32BE(at);
    if (end + 4 <= png.length) png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
  }
  return imports(random, 'a.png', png);
});

/** From gdal_translate, with LZW, Deflate, ZSTD and PackBits. */
const GEOTIFFS = [
  'TU0AKgAAAAgADwEAAAMAAAABAAQAAAEBAAMAAAABAAMAAAECAAMAAAABABAAAAEDAAMAAAABAAUAAAEGAAMAAAABAAEAAAERAAQAAAABAAABCgEVAAMAAAABAAEAAAEWAAMAAAABAAMAAAEXAAQAAAABAAAAFQEcAAMAAAABAAEAAAE9AAMAAAABAAIAAAFTAAMAAAABAAIAAIMOAAwAAAADAAAAwoSCAAwAAAAGAAAA2qSBAAIAAAADLTEAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAYAAAAAAAAAAAAAAAAAACAAAFAAAwSDA5/vEABGDBKDQUAwEA=',
  'SUkqAAgAAAAQAAABAwABAAAABAAAAAEBAwABAAAAAwAAAAIBAwABAAAAIAAAAAMBAwABAAAACAAAAAYBAwABAAAAAQAAABUBAwABAAAAAQAAABwBAwABAAAAAQAAAD0BAwABAAAAAwAAAEIBAwABAAAAEAAAAEMBAwABAAAAEAAAAEQBBAABAAAAFgEAAEUBBAABAAAAMwAAAFMBAwABAAAAAwAAAA6DDAADAAAAzgAAAIKEDAAGAAAA5gAAAIGkAgADAAAALTEAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABhAAAAAAAAAAAB4nHNkYGDYz4AACgICAhsYiAeOdU0o+hMUGDgqSNGPZv8EDg6OCIZRMApGAT0AAARIBwE=',
  'SUkrAAgAAAAQAAAAAAAAAA8AAAAAAAAAAAEDAAEAAAAAAAAABAAAAAAAAAABAQMAAQAAAAAAAAADAAAAAAAAAAIBAwABAAAAAAAAAEAAAAAAAAAAAwEDAAEAAAAAAAAAUMMAAAAAAAAGAQMAAQAAAAAAAAABAAAAAAAAABEBEAABAAAAAAAAAJQBAAAAAAAAFQEDAAEAAAAAAAAAAQAAAAAAAAAWAQMAAQAAAAAAAAADAAAAAAAAABcBEAABAAAAAAAAADYAAAAAAAAAHAEDAAEAAAAAAAAAAQAAAAAAAAA9AQMAAQAAAAAAAAABAAAAAAAAAFMBAwABAAAAAAAAAAMAAAAAAAAADoMMAAMAAAAAAAAATAEAAAAAAACChAwABgAAAAAAAABkAQAAAAAAAIGkAgADAAAAAAAAAC0xAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABhAAAAAAAAAAAAotS/9AGBtAQC4ACRAJigqLPC/MDEyMzRAAAAAAAAANUALqBDYB1AD3QEQIucDNI7Q+Qfl6hE=',
  'SUkqAAgAAAAOAAABAwABAAAABAAAAAEBAwABAAAAAwAAAAIBAwABAAAAIAAAAAMBAwABAAAABYAAAAYBAwABAAAAAQAAABEBBAADAAAAwgAAABUBAwABAAAAAQAAABYBAwABAAAAAQAAABcBBAADAAAAtgAAABwBAwABAAAAAQAAAFMBAwABAAAAAgAAAA6DDAADAAAAzgAAAIKEDAAGAAAA5gAAAIGkAgADAAAALTEAAAAAAAAQAAAADgAAABAAAAAWAQAAJgEAADQBAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABhAAAAAAAAAAAAACv4AAAv+AAAM/gAADf4AAA7+AP3/ABD+AAAR/gAAEv4AABP+AAAU/gAAFf4A',
].map((text) => Buffer.from(text, 'base64'));

fuzz('GeoTIFF files', 40, (random) => imports(random, 'a.tif', mutateBytes(random, random.pick(GEOTIFFS))));

const yard = await play(`new flat size:16 crew:none
edit
paint copper rect:0,0;4,4 bench:1
room rect:-7,-7;-3,-3 z:0
spawn builder at:5,5
goal ore:50
export a.tmj
export a.tmx`);
const TILED_JSON = JSON.stringify({
  ...JSON.parse(yard.stored['a.tmj']),
  tilesets: [{ firstgid: 1, source: 'switchback.tsx' }],
});
// Left in, the tileset would take nearly every change.
const TILED_XML = yard.stored['a.tmx'].replace(
  /<tileset.*<\/tileset>/s,
  '<tileset firstgid="1" source="switchback.tsx"/>',
);

fuzz('Tiled JSON maps', 20, (random, notes) =>
  imports(random, 'a.tmj', mutateJson(random, TILED_JSON, notes)),
);

fuzz('Tiled XML maps', 20, (random) => {
  const isChanged = random.pick([/<map.*?<layer/s, /<layer.*<\/layer>/s, /<objectgroup.*/s]);
  return imports(
    random,
    'a.tmx',
    TILED_XML.replace(isChanged, (part) => mutateText(random, part)),
  );
});

const TILE_IDS = Buffer.from(Uint32Array.of(1, 0, 0x80000002, 0, 0, 3).buffer);
const PACKED_TILES = Object.entries({
  '': TILE_IDS,
  zlib: deflateSync(TILE_IDS),
  gzip: gzipSync(TILE_IDS),
  // One stored block of 24 bytes.
  zstd: Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 24, (24 << 3) | 1, 0, 0, ...TILE_IDS]),
});
const mapWith = (content) =>
  `<map class="switchback" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">${content}</map>`;

fuzz('packed Tiled layers', 60, (random) => {
  const [compression, bytes] = random.pick(PACKED_TILES);
  const data = mutateBytes(random, bytes).toString('base64');
  const layer = `<layer name="A"><data encoding="base64" compression="${compression}">${data}</data></layer>`;
  return imports(random, 'a.tmx', mapWith(layer));
});

const TILESET = JSON.stringify({
  type: 'tileset',
  name: 'own',
  tiles: Object.entries({ height: 5, ground: 'void', rock: 'copper' }).map(([name, value], id) => ({
    id,
    properties: [{ name, value }],
  })),
});

fuzz('Tiled tilesets', 20, (random, notes) => {
  const layer = '<layer name="A"><data encoding="csv">1,0,2,0,0,3</data></layer>';
  const stored = {
    'a.tmx': mapWith(`<tileset firstgid="1" source="own.tsj"/>${layer}`),
    'own.tsj': mutateJson(random, TILESET, notes),
  };
  return opens('import a.tmx crew:none', stored, (game) => game.must('save b\nload b'));
});

test('a small link that unpacks to too much, and a site or a crew past its limit, are refused quickly', async () => {
  const [level, save] = [JSON.parse(LEVELS[0]), JSON.parse(SAVES[0])];
  const linkOf = (text) => `open ${deflateRawSync(text, { level: 1 }).toString('base64url')}`;
  const walker = save.agents.find(({ person }) => person && !person.berth);
  const agents = Array.from({ length: 2001 }, (_, n) => ({ ...walker, id: 1000 + n }));
  const game = await play('new flat size:4', {
    crowd: JSON.stringify({ ...save, nextId: 9000, agents }),
    flag: JSON.stringify({ ...save, rally: [900, 0] }),
  });
  for (const [line, code, message] of [
    [linkOf(Buffer.alloc(65 * 2 ** 20, ' ')), 'too_large', /64 MB/],
    [linkOf(`{"format":"switchback-level","crew":[${'{},'.repeat(5e6)}{}]}`), 'too_large', /million values/],
    [linkOf(JSON.stringify({ ...level, crew: Array(500_000).fill({}) })), 'bad_level', /crew/],
    [linkOf(JSON.stringify({ ...level, crew: Array(2001).fill(level.crew[0]) })), 'bad_level', /2000/],
    [
      linkOf(JSON.stringify({ ...level, terrain: { ...level.terrain, box: [-600, 0, 600, 9] } })),
      'bad_level',
      /1024 m/,
    ],
    ['load crowd', 'bad_save', /2000 agents/],
    ['load flag', 'bad_save', /rally: it is outside/],
  ]) {
    const start = Date.now();
    await game.refuses(line, code, message);
    expect(Date.now() - start).toBeLessThan(5000);
  }
});

test('a save that could not be a level is refused by the editor, and plays on', async () => {
  const save = JSON.parse(SAVES[0]);
  const [floor] = save.pieces;
  save.pieces.push({ ...floor, rect: { ...floor.rect, x1: floor.rect.x1 - 0.5 } });
  const game = await play('load a', { a: JSON.stringify(save) });
  await game.refuses('edit', 'bad_level', /overlaps/);
  await game.must('tick 2');
});
