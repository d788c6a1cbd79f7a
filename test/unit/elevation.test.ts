import { describe, expect, test } from 'vitest';
import { hasData, readData } from '../support/data.ts';
import { play } from '../support/play.ts';

const HEADER = 'ncols 4\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 1\nNODATA_value -9999\n';
const ROWS = '10.5 11 12 13\n14 -9999 16 17\n18 19 20 21\n';
const CLEAN = HEADER + ROWS;

async function imported(text, options = '') {
  const game = await play('', { 'a.asc': text });
  return { game, reply: await game.must(`import a.asc crew:none ${options}`) };
}

test('the top row is north, NODATA is void and the datum is the median', async () => {
  const { game, reply } = await imported(CLEAN);
  expect(reply).toMatchObject({ width: 4, height: 3, origin: [-2, -1], datum: 16, shrunk: false });
  expect((await game.must('cell at:-2,-1')).height).toBe(-5.5);
  expect((await game.must('cell at:1,1')).height).toBe(5);
  expect((await game.must('cell at:-1,0')).type).toBe('void');
  expect((await game.must('cell at:2,0')).type).toBe('void');
});

test('a large file is shrunk evenly, heights too, unless a scale is given', async () => {
  const row = Array.from({ length: 64 }, (_, n) => n * 2).join(' ');
  const plane = `ncols 64\nnrows 4\ncellsize 8\n${`${row}\n`.repeat(4)}`;
  for (const [options, width, height] of [
    ['', 256, 16],
    ['scale:1', 512, 32],
  ]) {
    const { game, reply } = await imported(plane, options);
    expect(reply).toMatchObject({ width, height });
    expect(/shrunk to 50%/.test(reply.message)).toBe(options === '');
    const [west, east] = [await game.must('cell at:-20,0'), await game.must('cell at:20,0')];
    expect(east.height - west.height).toBeCloseTo(40 * 0.25, 2);
  }
  await (await imported(plane)).game.refuses('import a.asc scale:3', 'too_large', /scale:2 or less/);
});

test('land claimed beside an import carries on from its edge', async () => {
  const { game } = await imported('ncols 2\nnrows 2\ncellsize 16\n0 4\n0 4');
  await game.must('claim at:20,0');
  expect((await game.must('cell at:16,5')).height).toBeCloseTo((await game.must('cell at:15,5')).height, 1);
});

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['bare CR', CLEAN.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['upper case', CLEAN.toUpperCase()],
  ['reordered headers', `${HEADER.trim().split('\n').reverse().join('\n')}\n${ROWS}`],
  ['cell centres', CLEAN.replaceAll('corner', 'center')],
  ['tabs and blank lines', CLEAN.replaceAll(' ', '\t').replaceAll('\n', '\n \n')],
  ['commas', CLEAN.replaceAll(' ', ',')],
  ['commas and spaces', CLEAN.replaceAll(' ', ', ')],
  ['semicolons and decimal commas', CLEAN.replaceAll(' ', ';').replace('.', ',')],
  ['spaces and decimal commas', CLEAN.replace('.', ',')],
  ['a title', `North pit survey, 2026\n\n${CLEAN}`],
  ['wrapped rows', HEADER + ROWS.replaceAll(' ', '\n')],
  ['NaN for no data', CLEAN.replaceAll('-9999', 'nan')],
  ['no NODATA line', CLEAN.replace('NODATA_value -9999\n', '')],
])('a file with %s reads like a clean one', async (_name, text) => {
  expect((await imported(text)).reply.hash).toBe((await imported(CLEAN)).reply.hash);
});

test.each([
  [CLEAN.replace('16', 'abc'), /Line 8: "abc" is not a height/],
  [CLEAN.replace(' 16', ''), /Line 8: this row has 3 values, but ncols is 4/],
  [CLEAN.replace('18 19 20 21\n', ''), /Line 8: the file ends after 2 rows/],
  [`${CLEAN}1 2 3 4`, /Line 10: there are more rows/],
  [CLEAN.replace('ncols 4', 'ncols -4'), /Line 1: ncols must be a whole number above 0/],
  [CLEAN.replace('cellsize 1\n', ''), /Line 6: the header ends without cellsize/],
  [CLEAN.replace('cellsize 1', 'cellsize 0.00027'), /Line 5: .* degrees/],
  [CLEAN.replace('10.5', '1,050'), /Line 7: .* decimals or thousands/],
  [CLEAN.replace('ncols 4', 'ncols 4000000000'), /Line 7/],
  [CLEAN.replace('16', '-3.4e38'), /NODATA_value/],
  [HEADER + '-9999 '.repeat(12), /Every cell/],
  ['', /Line 1: this is not an ESRI ASCII grid/],
])('a bad file is refused with its cause, and the game goes on (%#)', async (text, message) => {
  const game = await play('new flat size:16', { 'a.asc': text });
  await game.refuses('import a.asc', 'bad_elevation', message);
});

describe.skipIf(!hasData('elevation'))('real files', () => {
  test('the volcano is shrunk to 256 m and keeps its relief in proportion', async () => {
    const { game, reply } = await imported(readData('elevation/volcano.asc'));
    expect(reply).toMatchObject({ width: 256, height: 179, shrunk: true });
    const { heights } = game.world.terrain;
    expect((Math.max(...heights) - Math.min(...heights)) / 1000).toBeCloseTo((195 - 94) * (256 / 870), 0);
  });

  test("the landslide's share of void is its share of NODATA", async () => {
    const text = readData('elevation/pre_runout_DEM.asc');
    const { game, reply } = await imported(text);
    const hollow = game.world.terrain.ground.filter((ground) => ground === 1).length;
    expect(hollow).toBeGreaterThan(0);
    expect(hollow / (reply.width * reply.height)).toBeCloseTo(
      (text.match(/-9999/g).length - 1) / (80 * 122),
      2,
    );
  });
});
