import { crc32, deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { writeArrayBuffer } from 'geotiff';
import { describe, expect, test } from 'vitest';
import { BUSY_MINE, play } from '../support/play.ts';

const HEIGHTS = [10, 11, 12, 13, 14, -1, 16, 17, 18, 19, 20, 21];
const ESRI = `ncols 4\nnrows 3\ncellsize 2\nNODATA_value -1\n${HEIGHTS.join(' ')}`;

async function imported(name, content, options = '') {
  const game = await play('', { [name]: content });
  const reply = await game.must(`import ${name} crew:none ${options}`);
  const heightAt = async (x, y) => (await game.must(`cell at:${x},${y}`)).height;
  return { game, heightAt, ...reply };
}

async function refuses(name, content, message, options = '', code = 'bad_elevation') {
  await (await play('new flat size:4', { [name]: content })).refuses(
    `import ${name} ${options}`,
    code,
    message,
  );
}

const { hash: CLEAN } = await imported('a.asc', ESRI);

function chunk(type, data) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A PNG from its scanlines, each with its filter byte. */
function pngOf({ width = 4, height = 3, depth = 8, type = 0, extra = [] }, lines) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [
    chunk('IHDR', header),
    ...extra,
    chunk('IDAT', deflateSync(Buffer.from(lines))),
    chunk('IEND', []),
  ];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

describe('PNG', () => {
  const lines = (pixel) =>
    HEIGHTS.flatMap((height, n) => [...(n % 4 ? [] : [0]), ...pixel(Math.max(0, height), n)]);
  const alpha = (height) => (height ? 255 : 0);
  const palette = [
    chunk(
      'PLTE',
      HEIGHTS.flatMap((h) => [h, h, h]),
    ),
    chunk('tRNS', [255, 255, 255, 255, 255, 0]),
  ];

  test.each([
    [
      'grey with a transparent shade',
      pngOf(
        { extra: [chunk('tRNS', [0, 0])] },
        lines((h) => [h]),
      ),
    ],
    [
      'grey and alpha',
      pngOf(
        { type: 4 },
        lines((h) => [h, alpha(h)]),
      ),
    ],
    [
      '16-bit grey and alpha',
      pngOf(
        { type: 4, depth: 16 },
        lines((h) => [h, h, alpha(h), alpha(h)]),
      ),
    ],
    [
      'RGB with a transparent colour',
      pngOf(
        { type: 2, extra: [chunk('tRNS', [0, 0, 0, 0, 0, 0])] },
        lines((h) => [h, h, h]),
      ),
    ],
    [
      'RGBA',
      pngOf(
        { type: 6 },
        lines((h) => [h, h, h, alpha(h)]),
      ),
    ],
    [
      'a palette',
      pngOf(
        { type: 3, extra: palette },
        lines((_, n) => [n]),
      ),
    ],
    [
      'a 4-bit palette',
      pngOf({ type: 3, depth: 4, extra: palette }, [0, 0x01, 0x23, 0, 0x45, 0x67, 0, 0x89, 0xab]),
    ],
  ])('%s gives the ground of the same ESRI grid', async (_name, png) => {
    expect((await imported('a.png', png, 'range:255 cell:2')).hash).toBe(CLEAN);
  });

  test('16 bits keep their fine steps, and range sets black and white', async () => {
    const png = encode({ width: 3, height: 1, depth: 16, channels: 1, data: Uint16Array.of(0, 1, 65535) });
    const { heightAt } = await imported('a.png', png, 'range:-60,5.535 datum:0');
    expect([await heightAt(-1, 0), await heightAt(0, 0), await heightAt(1, 0)]).toEqual([
      -60, -59.999, 5.535,
    ]);
    expect((await imported('a.png', png)).message).toMatch(/1 m apart.*25\.5 m; range:/);
  });

  test('colour is read as brightness, or as the code of a terrain tile', async () => {
    const png = pngOf({ width: 2, height: 1, type: 2 }, [0, 128, 10, 0, 128, 12, 128]);
    expect((await imported('a.png', png)).message).toMatch(/brightness/);
    expect(await (await imported('a.png', png, 'colours:terrarium datum:0')).heightAt(0, 0)).toBe(12.5);
    const mapbox = pngOf({ width: 1, height: 1, type: 2 }, [0, 1, 135, 0]);
    expect((await imported('a.png', mapbox, 'colours:mapbox')).datum).toBeCloseTo(9.6, 4);
  });

  test('too few rows, or too many bytes once decompressed, are refused', { tags: 'long' }, async () => {
    await refuses('a.png', pngOf({}, [0, 1, 2, 3, 4]), /damaged/);
    await refuses('a.png', pngOf({ width: 9000, height: 9000 }, [0]), /9000 by 9000.*64 MB/, '', 'too_large');
    await refuses('a.png', pngOf({}, Buffer.alloc(65 * 2 ** 20)), /64 MB/, '', 'too_large');
    await refuses('a.png', 'JFIF', /does not begin as one/);
  });
});

/** The grid of `ESRI`, put through gdal_translate. */
const BY_GDAL = {
  'big-endian Int16 with LZW and a predictor':
    'TU0AKgAAAAgADwEAAAMAAAABAAQAAAEBAAMAAAABAAMAAAECAAMAAAABABAAAAEDAAMAAAABAAUAAAEGAAMAAAABAAEAAAERAAQAAAABAAABCgEVAAMAAAABAAEAAAEWAAMAAAABAAMAAAEXAAQAAAABAAAAFQEcAAMAAAABAAEAAAE9AAMAAAABAAIAAAFTAAMAAAABAAIAAIMOAAwAAAADAAAAwoSCAAwAAAAGAAAA2qSBAAIAAAADLTEAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAYAAAAAAAAAAAAAAAAAACAAAFAAAwSDA5/vEABGDBKDQUAwEA=',
  'tiled Float32 with Deflate and a predictor':
    'SUkqAAgAAAAQAAABAwABAAAABAAAAAEBAwABAAAAAwAAAAIBAwABAAAAIAAAAAMBAwABAAAACAAAAAYBAwABAAAAAQAAABUBAwABAAAAAQAAABwBAwABAAAAAQAAAD0BAwABAAAAAwAAAEIBAwABAAAAEAAAAEMBAwABAAAAEAAAAEQBBAABAAAAFgEAAEUBBAABAAAAMwAAAFMBAwABAAAAAwAAAA6DDAADAAAAzgAAAIKEDAAGAAAA5gAAAIGkAgADAAAALTEAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABhAAAAAAAAAAAB4nHNkYGDYz4AACgICAhsYiAeOdU0o+hMUGDgqSNGPZv8EDg6OCIZRMApGAT0AAARIBwE=',
  'Float64 BigTIFF with ZSTD':
    'SUkrAAgAAAAQAAAAAAAAAA8AAAAAAAAAAAEDAAEAAAAAAAAABAAAAAAAAAABAQMAAQAAAAAAAAADAAAAAAAAAAIBAwABAAAAAAAAAEAAAAAAAAAAAwEDAAEAAAAAAAAAUMMAAAAAAAAGAQMAAQAAAAAAAAABAAAAAAAAABEBEAABAAAAAAAAAJQBAAAAAAAAFQEDAAEAAAAAAAAAAQAAAAAAAAAWAQMAAQAAAAAAAAADAAAAAAAAABcBEAABAAAAAAAAADYAAAAAAAAAHAEDAAEAAAAAAAAAAQAAAAAAAAA9AQMAAQAAAAAAAAABAAAAAAAAAFMBAwABAAAAAAAAAAMAAAAAAAAADoMMAAMAAAAAAAAATAEAAAAAAACChAwABgAAAAAAAABkAQAAAAAAAIGkAgADAAAAAAAAAC0xAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABhAAAAAAAAAAAAotS/9AGBtAQC4ACRAJigqLPC/MDEyMzRAAAAAAAAANUALqBDYB1AD3QEQIucDNI7Q+Qfl6hE=',
  'Int32 in strips with PackBits':
    'SUkqAAgAAAAOAAABAwABAAAABAAAAAEBAwABAAAAAwAAAAIBAwABAAAAIAAAAAMBAwABAAAABYAAAAYBAwABAAAAAQAAABEBBAADAAAAwgAAABUBAwABAAAAAQAAABYBAwABAAAAAQAAABcBBAADAAAAtgAAABwBAwABAAAAAQAAAFMBAwABAAAAAgAAAA6DDAADAAAAzgAAAIKEDAAGAAAA5gAAAIGkAgADAAAALTEAAAAAAAAQAAAADgAAABAAAAAWAQAAJgEAADQBAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABhAAAAAAAAAAAAACv4AAAv+AAAM/gAADf4AAA7+AP3/ABD+AAAR/gAAEv4AABP+AAAU/gAAFf4A',
};

describe('GeoTIFF', () => {
  const tiffOf = (tags, values = HEIGHTS) =>
    Buffer.from(
      writeArrayBuffer(Float32Array.from(values), {
        ...{
          width: 4,
          height: 3,
          GDAL_NODATA: '-1',
          ModelPixelScale: [2, 2, 0],
          ModelTiepoint: [0, 0, 0, 0, 0, 0],
        },
        ...{ GTModelTypeGeoKey: 1, ProjectedCSTypeGeoKey: 32633, ...tags },
      }),
    );

  test.each(Object.entries(BY_GDAL))(
    'as GDAL writes %s, it gives the ground of the same ESRI grid',
    async (_name, base64) =>
      expect((await imported('a.tif', Buffer.from(base64, 'base64'))).hash).toBe(CLEAN),
  );

  test('feet are converted, in plan and in height', async () => {
    const feet = { ModelPixelScale: [100, 100, 0], ProjLinearUnitsGeoKey: 9002 };
    const flat = HEIGHTS.map(() => 100);
    expect(await imported('a.tif', tiffOf(feet, flat))).toMatchObject({
      width: 122,
      height: 91,
      datum: expect.closeTo(30.48),
    });
    expect((await imported('a.tif', tiffOf({ ...feet, VerticalUnitsGeoKey: 9001 }, flat))).datum).toBeCloseTo(
      100,
    );
  });

  test('at latitude 60 a degree is 55.8 km east and 111.4 km north, and a Web Mercator metre is half of one', async () => {
    const degrees = {
      GTModelTypeGeoKey: 2,
      ModelPixelScale: [0.0005, 0.0005, 0],
      ModelTiepoint: [0, 0, 0, 15, 60, 0],
    };
    expect(await imported('a.tif', tiffOf(degrees))).toMatchObject({ width: 112, height: 167 });
    const mercator = {
      ProjectedCSTypeGeoKey: 3857,
      ModelPixelScale: [20, 20, 0],
      ModelTiepoint: [0, 0, 0, 0, 8_399_738, 0],
    };
    expect(await imported('a.tif', tiffOf(mercator))).toMatchObject({ width: 40, height: 30 });
  });

  test('rows that run south to north are turned over', async () => {
    const rows = [8, 4, 0].flatMap((at) => HEIGHTS.slice(at, at + 4));
    expect((await imported('a.tif', tiffOf({ ModelPixelScale: [2, -2, 0] }, rows))).hash).toBe(CLEAN);
  });

  test('what cannot be read is named', async () => {
    await refuses('a.tif', tiffOf({ Compression: 34887 }), /LERC/);
    await refuses('a.tif', tiffOf({}).subarray(0, -9), /cut short/);
    await refuses('a.tif', tiffOf({}), /range is for/, 'range:5', 'bad_argument');
    const huge = tiffOf({});
    for (const tag of ['0100', '0101'])
      huge.writeUInt16BE(9000, huge.indexOf(`${tag}000300000001`, 'hex') + 8);
    await refuses('a.tif', huge, /9000 by 9000.*64 MB/, '', 'too_large');
  });
});

describe('CSV', () => {
  const GRID = '10.0,11,12,13\n14,,16,17\n18,19,20,21\n';
  const rowsOf = (row) =>
    HEIGHTS.flatMap((z, n) => (z < 0 ? [] : row(500 + 2 * (n % 4), 904 - 2 * (n >> 2), z.toFixed(1)))).join(
      '\n',
    );
  const POINTS = `x,y,z\n${rowsOf((x, y, z) => [x, y, z].join())}\n`;
  const CHANGES = {
    'nothing odd': (text) => text,
    'a byte-order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'upper case, tabs and blank lines': (text) =>
      text.toUpperCase().replaceAll(',', '\t').replaceAll('\n', '\n\n'),
    'semicolons and decimal commas': (text) => text.replaceAll(',', ';').replaceAll('.', ','),
    'quotes and decimal commas': (text) => text.replace(/[^,\n]+/g, '"$&"').replaceAll('.', ','),
    'a title and a comment': (text) => `North pit, 2026\n# levelled\n,,\n${text}`,
    'spaces after commas, and one at the end': (text) => text.replaceAll(',', ', ').replaceAll('\n', ',\n'),
    'aligned columns': (text) => text.replace(',,', ',NA,').replace(/^|,/gm, '   '),
  };

  test.each(Object.entries(CHANGES))(
    'a grid or points with %s read like a clean file',
    async (_name, change) => {
      expect((await imported('a.csv', change(GRID), 'cell:2')).hash).toBe(CLEAN);
      expect((await imported('a.csv', change(POINTS))).hash).toBe(CLEAN);
    },
  );

  test.each([
    [
      'other names in another order',
      `ID,Elevation (m),Northing,Note,Easting\n${rowsOf((x, y, z) => `7,${z},${y},"a, b",${x}`)}`,
      '',
    ],
    ['points with no headings', POINTS.slice(6), 'layout:points'],
    ['distances along the sides', ',100,102,104,106\n0,10,11,12,13\n2,14,,16,17\n4,18,19,20,21', ''],
    ['the labels of a data frame', '"",V1,V2,V3,V4\n1,10,11,12,13\n2,14,NA,16,17\n3,18,19,20,21', 'cell:2'],
    ['column numbers', `0,1,2,3\n${GRID}`, 'cell:2'],
    ['its own mark for no data', GRID.replace(',,', ',0,'), 'cell:2 nodata:0'],
  ])('a file with %s gives the same ground', async (_name, text, options) => {
    expect((await imported('a.csv', text, options)).hash).toBe(CLEAN);
  });

  test('scattered points on a plane give that plane, and void outside them', async () => {
    const points = [
      [0, 0],
      [40, 0],
      [0, 40],
      [13.3, 7.1],
      [5.2, 21.9],
      [17.7, 17.1],
    ];
    const text = `x,y,z\n${points.map(([x, y]) => [x, y, x / 2 + y / 4]).join('\n')}`;
    const { game, heightAt, origin } = await imported('a.csv', text, 'datum:0');
    expect(origin).toEqual([-20, -20]);
    expect([await heightAt(-20, 19), await heightAt(-10, 0)]).toEqual([0.375, 10.5 / 2 + 19.5 / 4]);
    expect((await game.must('cell at:10,-10')).type).toBe('void');
  });

  test('longitude and latitude are converted, and x and y that look like them are named', async () => {
    const rows = rowsOf((x, y, z) => [15 + (x - 500) / 4000, 60 + (y - 902) / 4000, z].join());
    expect(await imported('a.csv', `Lon,Lat,Alt\n${rows}`)).toMatchObject({ width: 112, height: 167 });
    await refuses('a.csv', `x,y,z\n${rows}`, /look like degrees/);
    expect(await imported('a.csv', `x,y,z\n${rows}`, 'units:degrees')).toMatchObject({
      width: 112,
      height: 167,
    });
  });

  test.each([
    [GRID.replace('16', 'abc'), /Line 2: "abc" is not a height/],
    [GRID.replace('11', 'l1'), /Line 1: "l1" is not a height/],
    [GRID.replace(',21', ''), /Line 3: this row has 3 values, but line 1 has 4/],
    [GRID.replace('16', '"1,050"'), /Line 2: .*decimals or thousands/],
    ['1,5;2\n1.050;3', /Line 2: .*decimals or thousands/],
    [GRID.replace('16', '"16'), /Line 2: a quote is not closed/],
    [POINTS.slice(6), /Line 1: .*points or a narrow grid/],
    [POINTS.replace('z', 'grade'), /Line 1: no column is headed z/],
    [`${POINTS}500,904,3`, /Line 13: .*two heights/],
    [`${POINTS}500,906,3,5`, /Line 13: this row has 4 values/],
    ['x,y,z\n0,0,1\n5,5,1\n9,9,1', /one line/],
    ['', /no heights/],
  ])('a bad or ambiguous file is refused with its cause (%#)', (text, message) =>
    refuses('a.csv', text, message),
  );
});

test('an ESRI grid in degrees is converted when asked', async () => {
  const text = ESRI.replace('cellsize 2', 'xllcenter 15\nyllcenter 60\ncellsize 0.0005');
  await refuses('a.asc', text, /units:degrees/);
  expect(await imported('a.asc', text, 'units:degrees')).toMatchObject({ width: 112, height: 167 });
});

test('a Moving AI map is level ground with void for obstacles, and is never shrunk unasked', async () => {
  const map = `type octile\nheight 2\nwidth 300\nmap\n@${'.'.repeat(299)}\n${'.'.repeat(300)}`;
  const { game, ...reply } = await imported('a.map', map);
  expect(reply).toMatchObject({ width: 300, height: 2, origin: [-150, -1] });
  expect((await game.must('cell at:-150,-1')).type).toBe('void');
  expect((await game.must('route from:-150,0 to:149,0')).cost).toBe(299);
  expect(await imported('a.map', map, 'scale:2')).toMatchObject({ width: 600, height: 4 });
});

test('a file is known by its content, and one of no known kind lists those that are', async () => {
  expect((await imported('heights.txt', ESRI)).hash).toBe(CLEAN);
  await refuses(
    'a.jpg',
    Buffer.from([255, 216, 255, 0]),
    /\.asc.*\.png.*\.tif.*\.csv.*\.map.*\.tmx.*\.json/,
    '',
    'unknown_format',
  );
});

test.each([
  [
    'a worked mine with land claimed to one side',
    `${BUSY_MINE.replace('size:96', 'size:96 build:instant cash:1000000')}\nclaim at:50,0`,
  ],
  [
    'a site over 256 m, mostly off its datum',
    'new flat size:259 crew:none\nterrain rect:-129,-129;100,100 height:-7.125',
  ],
])('the heights of %s import back to the same ground in the same place', async (_name, script) => {
  const game = await play(`${script}\nexport a.asc`);
  const groundOf = ({ box, ground, heights }) =>
    JSON.stringify([box, Array.from(heights, (height, n) => (ground[n] > 1 ? height : null))]);
  const before = groundOf(game.world.terrain);
  await game.must('import a.asc crew:none');
  expect(groundOf(game.world.terrain) === before).toBe(true);
});

test("a spreadsheet's error at the start of a row is refused, not skipped as a comment", async () => {
  const game = await play('new flat size:4', {
    'grid.csv': '#DIV/0!,2,3,4\n5,6,7,8\n9,8,7,6',
    'points.csv': 'x,y,z\n0,0,1\n#REF!,0,2\n0,9,3\n9,9,4',
  });
  await game.refuses('import grid.csv', 'bad_elevation', /Line 1: "#DIV\/0!" is not a height/);
  await game.refuses('import points.csv', 'bad_elevation', /Line 3: "#REF!" is not a coordinate/);
});

test('a row of units under the headings counts as part of them', async () => {
  const points = '0,0,100\n2,0,100\n0,2,100\n2,2,100';
  expect(await imported('a.csv', `x,y,z\nm,m,(ft)\n${points}`)).toMatchObject({
    width: 4,
    datum: expect.closeTo(30.48),
  });
});
