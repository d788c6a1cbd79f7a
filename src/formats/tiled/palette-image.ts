import { encode } from 'fast-png';
import type { Content } from '../../core/state/content.ts';
import { channelsOf } from '../raster.ts';
import { COLUMNS, type Swatch, TILE_PIXELS } from './palette.ts';

type Colour = readonly number[];

/** Three pixels by five, an octal digit a row. */
const GLYPHS: Record<string, string> = {
  0: '75557',
  1: '26227',
  2: '71747',
  3: '71317',
  4: '55711',
  5: '74717',
  6: '74757',
  7: '71122',
  8: '75757',
  9: '75717',
  '-': '00700',
};
const DATUM = [176, 160, 118];
const PEAK = [250, 246, 232];
const DEPTH = [38, 44, 78];

function mixed(a: Colour, b: Colour, share: number): Colour {
  return a.map((value, n) => Math.round(value + (b[n] - value) * share));
}

function isInk(label: string, x: number, y: number): boolean {
  const column = x - ((TILE_PIXELS - 4 * label.length + 1) >> 1);
  const row = GLYPHS[label[column >> 2]]?.[y - 5];
  return row !== undefined && ((Number(row) << 1) & (8 >> (column & 3))) !== 0;
}

function pixelOf(swatch: Swatch, x: number, y: number, content: Content): Colour {
  if ('ground' in swatch)
    return swatch.ground === 'void' ? [14, 14, 18] : (x + y) % 8 < 2 ? [96, 104, 96] : [62, 70, 64];
  if ('rock' in swatch) {
    const { colour, price } = content.geology.rocks[swatch.rock];
    const own = channelsOf(colour);
    return price > 0 && (x + 3 * y) % 8 === 0 && y % 4 === 1 ? mixed(own, PEAK, 0.7) : own;
  }
  const { height, rough } = swatch;
  const ground = mixed(DATUM, height < 0 ? DEPTH : PEAK, Math.sqrt(Math.abs(height) / 64));
  const isWave = rough && x > 3 && x < 12 && y === 12 + ((x >> 1) & 1);
  return isWave || isInk(`${height}`, x, y) ? mixed(ground, height < -8 ? PEAK : DEPTH, 0.55) : ground;
}

/** A PNG file of some tiles, in rows. */
export function imageOf(all: readonly Swatch[], content: Content): Uint8Array {
  const [width, height] = [
    Math.min(COLUMNS, all.length) * TILE_PIXELS,
    Math.ceil(all.length / COLUMNS) * TILE_PIXELS,
  ];
  const stride = 4 * width;
  const data = new Uint8Array(stride * height);
  for (const [n, swatch] of all.entries()) {
    const corner = Math.floor(n / COLUMNS) * TILE_PIXELS * stride + 4 * (n % COLUMNS) * TILE_PIXELS;
    for (let y = 0; y < TILE_PIXELS; y++)
      for (let x = 0; x < TILE_PIXELS; x++)
        data.set([...pixelOf(swatch, x, y, content), 255], corner + y * stride + 4 * x);
  }
  return encode({ width, height, data }, { zlib: { level: 9 } });
}
