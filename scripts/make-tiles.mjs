// Draws the ground's tiles into assets/tiles/ground.png: `node scripts/make-tiles.mjs`.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { encode } from 'fast-png';
import { systemChromium } from './chromium.mjs';
import { paintTiles } from './paint-tiles.mjs';

/** More would hardly show, and would add to the first load. */
const COLOURS = 104;

/** Each colour that is chosen is the one that would mend the most error. A palette halves the file. */
function paletteOf(counts) {
  const colours = [...counts].map(([word, count]) => ({
    word,
    count,
    gap: 1e6,
    index: 0,
    rgba: channelsOf(word),
  }));
  const palette = [];
  while (palette.length < COLOURS) {
    const loss = ({ count, gap }) => count ** 0.7 * gap;
    const { rgba } = colours.reduce((a, b) => (loss(b) > loss(a) ? b : a));
    for (const colour of colours) {
      const gap = gapBetween(rgba, colour.rgba);
      if (gap < colour.gap) Object.assign(colour, { gap, index: palette.length });
    }
    palette.push(rgba);
  }
  return { palette, indices: new Map(colours.map(({ word, index }) => [word, index])) };
}

function channelsOf(word) {
  return [0, 8, 16, 24].map((shift) => (word >>> shift) & 255);
}

function gapBetween(a, b) {
  return [0, 1, 2].reduce((sum, n) => sum + ((a[n] * a[3] - b[n] * b[3]) / 255) ** 2, (a[3] - b[3]) ** 2);
}

const floors = `data:image/svg+xml,${encodeURIComponent(readFileSync('assets/tiles/floors.svg', 'utf8'))}`;
const browser = await chromium.launch({ executablePath: systemChromium() });
const { width, height, data } = await (await browser.newPage()).evaluate(paintTiles, floors);
await browser.close();
const words = new Uint32Array(Uint8Array.from(data).buffer);
const counts = new Map();
for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
const { palette, indices } = paletteOf(counts);
// The library writes only the opacities that are not full, so those colours go first.
const sorted = palette.toSorted((a, b) => a[3] - b[3]);
const places = palette.map((colour) => sorted.indexOf(colour));
const picture = {
  width,
  height,
  channels: 1,
  palette: sorted,
  data: Uint8Array.from(words, (word) => places[indices.get(word)]),
};
writeFileSync('assets/tiles/ground.png', encode(picture, { zlib: { level: 9, mem: 12 } }));
