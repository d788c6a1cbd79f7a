import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importOf } from '../support/importing.ts';

// GDAL wrote each fixture: 32 by 32 values that rise eastward from 300 to 307.75. Any gap is the north-west quarter.

const tiff = (name: string, options = '') =>
  importOf('a.tif', readFileSync(`test/fixtures/geotiff/${name}.tif`), options);

test.each([
  ['mask', ''],
  ['mask-after-overview', ''],
  ['alpha-third', ''],
  ['sparse-nan', ''],
  ['sparse-untagged', ''],
  ['nodata-inf', 'cell:1'],
  ['srtm-32767', 'cell:1'],
  ['zero-filled', 'nodata:0'],
])('the gap in %s is void, and the rest is ground', async (name, options) => {
  const { game, cell } = await tiff(name, `datum:300 ${options}`);
  expect(game.world.terrain.ground.filter((ground) => ground === 1)).toHaveLength(256);
  expect([(await cell('-1,-1')).type, (await cell('0,-1')).height]).toEqual(['void', 4]);
});

test('zeros far below the ground are pointed out, and a well-known mark can be kept', async () => {
  expect((await tiff('zero-filled')).message).toMatch(/zeros .* nodata:0/);
  expect((await tiff('srtm-32767')).message).toMatch(/256 values of -32767 became void/);
  expect((await (await tiff('srtm-32767', 'strays:keep')).cell('-100,-100')).height).toBeLessThan(-8000);
});

test.each([
  ['f64-predictor2', 303.875, 'metres'],
  ['scale-z', 303.875, 'metres'],
  ['centimetres', 303.875, 'centimetres'],
  ['vertical-feet', 303.875 * 0.3048, 'feet'],
  ['feet-v11', (303.875 * 1200) / 3937, 'us-feet'],
  ['depths', -303.875, 'metres'],
])('the middle height of %s is %f m, read as %s', async (name, datum, zunits) => {
  expect(await tiff(name)).toMatchObject({ datum: expect.closeTo(datum, 3), zunits });
});

test.each([
  ['feet-v11', 98, 98, 'us-feet'],
  ['mercator-esri', 64, 64, 'metres'],
  ['world-mercator', 64, 64, 'metres'],
  ['equidistant', 64, 128, 'metres'],
  ['degrees-esri', 179, 357, 'degrees'],
])('%s is %i by %i m on the ground, read as %s', async (name, width, height, units) => {
  expect(await tiff(name, 'scale:1')).toMatchObject({ width, height, units });
});

test.each([
  ['odd-unit', /"cubits"/],
  ['two-units', /both in feet and in metres/],
])('%s asks for the unit of its heights', async (name, problem) => {
  expect(await tiff(name)).toMatchObject({
    ok: false,
    asks: ['zunits'],
    problem: expect.stringMatching(problem),
  });
  expect((await tiff(name, 'zunits:yards')).datum).toBeCloseTo(303.875 * 0.9144, 3);
});

test('small cells with no named system are refused with a question about degrees', async () => {
  const { game, ...reply } = await tiff('degrees-no-crs');
  expect(reply).toMatchObject({ ok: false, asks: ['units'], suggested: { units: 'degrees' } });
  await game.must('expect message has units:degrees');
  expect((await tiff('degrees-no-crs', 'units:degrees')).message).toMatch(/latitude 59\.73/);
});

test('floats from 0 to 1 and grey RGB are shades, and zscale multiplies heights alone', async () => {
  expect((await (await tiff('float-unit-range', 'range:0,40 datum:0')).cell('15,0')).height).toBe(40);
  const grey = await tiff('rendered-grey', 'datum:0');
  expect([grey.zunits, (await grey.cell('15,0')).height]).toEqual(['shades', 24.8]);
  expect(await tiff('depths', 'zscale:-2')).toMatchObject({ width: 32, datum: 607.75 });
});
