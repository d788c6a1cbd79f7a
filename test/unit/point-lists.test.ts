import { expect, test } from 'vitest';
import { importOf } from '../support/importing.ts';

const POINTS = [
  [2000, 5000, 100.5],
  [2001, 5040, 104.5],
  [2030, 5039, 104.25],
  [2029, 5001, 100.75],
  [2013, 5017, 102.5],
  [2008, 5029, 103.5],
  [2021, 5008, 101.25],
  [2024, 5033, 103.75],
  [2004, 5022, 102.75],
  [2017, 5012, 101.5],
];

/** The points as rows after a pattern, in which I is an id and X, Y and Z are the coordinates. */
function rows(pattern: string, points = POINTS): string {
  const rowOf = ([X, Y, Z]: number[], n: number): string =>
    pattern.replace(/[IXYZ]/g, (letter) => `${{ I: n + 1, X, Y, Z }[letter]}`);
  return points.map(rowOf).join('\n');
}

const PLAIN = `x,y,z\n${rows('X,Y,Z')}`;
const { hash: CLEAN } = await importOf('a.csv', PLAIN);

test.each([
  ['Name,Easting,Northing,Ortho ht,Antenna height', 'I,X,Y,Z,1.8', [2, 3, 4]],
  ['Easting RMS,Easting,Northing,Northing RMS,Elevation RMS,Elevation', '0.1,X,Y,0.1,0.2,Z', [2, 3, 6]],
  ['Ellipsoidal height,Easting,Northing,Elevation', '140,X,Y,Z', [2, 3, 4]],
  ['n,x,y,z', 'I,X,Y,Z', [2, 3, 4]],
  ['Lat,Lon,N,E,H', '60.1,15.2,Y,X,Z', [4, 3, 5]],
  ['OBJECTID,POINT_X,POINT_Y,groundLevel', 'I,X,Y,Z', [2, 3, 4]],
  ['name,code,crew,date,x,y,z,note', 'peg,gs,ann,today,X,Y,Z,ok', [5, 6, 7]],
  ['P,N,E,Z,D', 'I,Y,X,Z,toe, wet', [3, 2, 4]],
  ['P N E Z D', 'I Y X Z top of the bank', [3, 2, 4]],
  ['# x y z quality', 'X Y Z I', [1, 2, 3]],
  ['#y,x,z', 'Y,X,Z', [2, 1, 3]],
  ['# y x z', 'Y,X,Z', [2, 1, 3]],
  ['#,x,y,z', 'I,X,Y,Z', [2, 3, 4]],
  ['# x y z', 'I X Y Z', [2, 3, 4]],
  ['//X,Y,Z,R,G,B', 'X,Y,Z,9,9,9', [1, 2, 3]],
  ['% Columns: north (m) east (m) height (m)', 'Y X Z', [2, 1, 3]],
  ['# north east height of each peg', 'Y X Z', [2, 1, 3]],
  ['# x y z come from the rover\nid y x z', 'I Y X Z', [3, 2, 4]],
  ['name,x,y,z\n,-,-,-\npeg 0,,,', 'I,X,Y,Z', [2, 3, 4]],
  ['"x" "y" "z"', '"I" X Y Z', [2, 3, 4]],
])('the headings %j are matched to their columns', async (headings, pattern, columns) => {
  const reply = await importOf('a.txt', `${headings}\n${rows(pattern)}`);
  expect(reply).toMatchObject({ hash: CLEAN, layout: 'points', columns, units: 'metres', zunits: 'metres' });
});

test('the reply names the columns and units', async () => {
  const reply = await importOf('a.csv', `id,Easting,Northing,Ortho ht\n${rows('I,X,Y,Z')}`);
  expect(reply.headings).toEqual(['Easting', 'Northing', 'Ortho ht']);
  expect(reply.message).toMatch(/"Easting".*"Northing".*"Ortho ht".*Distances.* metres.*Heights.* metres/);
  expect(reply.notes.join(' ')).not.toMatch(/\w:/);
});

test.each([
  ['a.csv', '', 'I,Y,X,Z', '3,2,4'],
  ['a.csv', '', 'pegI,X,Y,Z,toe,dry,ann', '2,3,4'],
  ['a.txt', '', 'X Y Z 120 110 90', '1,2,3'],
  ['a.xyz', '', 'I X Y Z', '2,3,4'],
  ['a.xyz', 'north east kote\n', 'Y X Z', 'east,north,kote'],
  ['a.csv', 'Nr;Rechtswert;Hochwert;Höhe (m)\n', 'I;X;Y;Z', 'rechtswert,Hochwert,Höhe'],
  ['a.csv', 'id,ost,nord,hoehe\n', 'I,X,Y,Z', 'ost,nord,4'],
  ['a.csv', 'x,y,Antenna height,Ground\n', 'X,Y,1.8,Z', 'x,y,Ground'],
  ['a.csv', 'x,y,Top level,Toe level\n', 'X,Y,9,Z', '"x,y,Toe level"'],
  ['a.txt', 'Point id Easting Northing Elevation\n', 'I X Y Z', '2,3,4'],
])('%s with %j over %j asks for its columns, and takes them as %s', async (name, top, pattern, columns) => {
  const text = top + rows(pattern);
  const refusal = await importOf(name, text);
  expect(refusal).toMatchObject({ code: 'bad_elevation', asks: expect.arrayContaining(['columns']) });
  expect(refusal.message).toMatch(/columns:/);
  expect(refusal.preview.rows[0]).toContain('2000');
  expect((await importOf(name, text, `columns:${columns}`)).hash).toBe(CLEAN);
});

test('a short list, and one in small local coordinates, are not taken for grids', async () => {
  const local = POINTS.map(([x, y, z]) => [x - 2000, y - 5000, z - 100]);
  for (const text of [rows('X,Y,Z', POINTS.slice(0, 4)), rows('I,X,Y,Z', local), rows('X,Y,Z,7', local)])
    expect((await importOf('a.csv', text)).asks, text).toEqual(['layout', 'columns']);
});

test.each([
  ['a long, narrow slope', (x: number, y: number) => 100 + 9 * x + y],
  ['a count down its first column', (x: number, y: number) => 1 + x + y],
  ['a cliff', (x: number, y: number) => (x < 2 ? 0 : 40) + y / 10],
  ['rough ground', (x: number, y: number) => 50 + ((x * 7 + y * y * 3) % 5)],
])('a grid with %s is still a grid', async (_name, heightAt) => {
  const text = Array.from({ length: 30 }, (_, y) => [0, 1, 2, 3].map((x) => heightAt(x, y))).join('\n');
  expect(await importOf('a.csv', text)).toMatchObject({ layout: 'grid', width: 4, height: 30 });
});

test('a title with numbers in it is no row of a grid', async () => {
  const text = 'Levels of 12 3 2026 north pit\n1 2 3 4 5 6\n2 3 4 5 6 7';
  expect(await importOf('a.txt', text)).toMatchObject({ layout: 'grid', width: 6, height: 2 });
});

test('a list of points may be named .asc', async () => {
  expect((await importOf('a.asc', `//X Y Z\n${rows('X Y Z')}`)).hash).toBe(CLEAN);
});

test('an .xyz file is read from its first three columns', async () => {
  expect(await importOf('a.xyz', rows('X Y Z 120 110 90'))).toMatchObject({
    hash: CLEAN,
    columns: [1, 2, 3],
  });
});

test.each([
  ['x,y,depth', /no column "depth".*"x", "y", "z"/],
  ['1,2,4', /no column "4"/],
  ['1,2,2', /a column each/],
  ['1,2', /three columns/],
])('columns:%s is refused', async (columns, problem) => {
  const reply = await importOf('a.csv', PLAIN, `columns:${columns}`);
  expect(reply).toMatchObject({ code: 'bad_argument', problem: expect.stringMatching(problem) });
});

test.each([
  ['x (mm),y (mm),z (mm)', 1000, 1000, 'millimetres', 'millimetres'],
  ['x_km,y_km,z_m', 0.001, 1, 'kilometres', 'metres'],
  ['x,y,Elevation [cm]', 1, 100, 'metres', 'centimetres'],
  ['x,y,z\nft,ft,in', 1 / 0.3048, 1 / 0.0254, 'feet', 'inches'],
  ['Easting (US ft),Northing (US ft),z', 3937 / 1200, 3937 / 1200, 'us-feet', 'us-feet'],
  ['# Units: feet\nx,y,z', 1 / 0.3048, 1 / 0.3048, 'feet', 'feet'],
])('the units in %j are converted', async (headings, plan, rise, units, zunits) => {
  const points = POINTS.map(([x, y, z]) => [x * plan, y * plan, z * rise]);
  const datum = expect.closeTo((await importOf('a.csv', PLAIN)).datum, 3);
  const reply = await importOf('a.csv', `${headings}\n${rows('X,Y,Z', points)}`);
  expect(reply).toMatchObject({ width: 30, height: 40, datum, units, zunits });
});

test('units that do not settle the matter are asked for', async () => {
  expect((await importOf('a.csv', PLAIN.replace('x,y', 'x (km),y (km)'))).asks).toEqual(['zunits']);
  expect((await importOf('a.csv', PLAIN.replace('x,y', 'x (m),y (ft)'))).asks).toContain('units');
});

test.each([
  ['Total,20147,50201,1025.25', /totals on line 12/],
  ['Average,2014.7,5020.1,102.525', /totals on line 12/],
  ['Summe,20147,50201,1025.25', /1 point far from the rest, on line 12/],
  ['base,0,0,0', /1 point far from the rest, on line 12/],
])('the row %j is left out, with a note', async (row, note) => {
  const reply = await importOf('a.csv', `name,x,y,z\n${rows('peg I,X,Y,Z')}\n${row}`);
  expect(reply).toMatchObject({ hash: CLEAN, message: expect.stringMatching(note) });
});

test('strays:keep keeps a far point', async () => {
  expect(await importOf('a.csv', `${PLAIN}\n2500,5000,100`, 'strays:keep scale:1')).toMatchObject({
    width: 500,
  });
});

test.each(['-3.4028234663852886e+38', '1.70141e38', '-32768', '-99999', '9999', '-inf'])(
  'a height of %s is a gap in a list, a grid and an ESRI grid that names no NODATA',
  async (mark) => {
    expect((await importOf('a.csv', `${PLAIN}\n2010,5010,${mark}`)).hash).toBe(CLEAN);
    const grid = `1 2 3 4\n2 ${mark} 4 5\n3 4 5 6`;
    for (const [name, text] of [
      ['a.csv', grid],
      ['a.asc', `ncols 4\nnrows 3\ncellsize 1\n${grid}`],
    ])
      expect((await (await importOf(name, text)).cell('-1,0')).type, name).toBe('void');
  },
);

test('any other far height is asked about, and can be dropped or kept', async () => {
  const text = `${PLAIN}\n2010,5010,-777`;
  expect(await importOf('a.csv', text)).toMatchObject({
    asks: ['strays'],
    message: expect.stringMatching(/nodata:-777/),
  });
  for (const option of ['nodata:-777', 'strays:drop'])
    expect((await importOf('a.csv', text, option)).hash).toBe(CLEAN);
  const { game } = await importOf('a.csv', text, 'strays:keep');
  expect(Math.min(...game.world.terrain.heights)).toBeLessThan(-700_000);
});
