import { chance } from '../../src/core/base/chance.ts';

export const GRAIN_SIDE = 512;
const BLOCKS_A_SIDE = 16;
/** By channel, the lattice cells a side of each octave of noise: broad, and fine. */
const OCTAVES = [[23, 61], [170]];

/** Adds value noise that repeats, with `cells` lattice cells a side, to one channel. */
function addNoise(bytes: Uint8Array, channel: number, cells: number, weight: number): void {
  const values = Float32Array.from({ length: cells * cells }, (_, n) => chance(cells, n));
  const ease = (t: number): number => t * t * (3 - 2 * t);
  for (let y = 0; y < GRAIN_SIDE; y++) {
    const v = (y * cells) / GRAIN_SIDE;
    const [north, south, t] = [(v | 0) * cells, (((v | 0) + 1) % cells) * cells, ease(v % 1)];
    for (let x = 0; x < GRAIN_SIDE; x++) {
      const u = (x * cells) / GRAIN_SIDE;
      const west = u | 0;
      const east = (west + 1) % cells;
      const s = ease(u - west);
      const upper = values[north + west] * (1 - s) + values[north + east] * s;
      const lower = values[south + west] * (1 - s) + values[south + east] * s;
      bytes[(y * GRAIN_SIDE + x) * 4 + channel] += 254 * weight * (upper * (1 - t) + lower * t) + 0.5;
    }
  }
}

/** Splits the texture into angular blocks. The third channel is each block's tone, and is dark in the cracks between them. */
function addBlocks(bytes: Uint8Array): void {
  const [xs, ys, tones] = [5, 6, 7].map((stream) =>
    Float32Array.from({ length: BLOCKS_A_SIDE ** 2 }, (_, n) => chance(stream, n)),
  );
  const [size, wrap] = [GRAIN_SIDE / BLOCKS_A_SIDE, BLOCKS_A_SIDE - 1];
  for (let texel = 0; texel < GRAIN_SIDE * GRAIN_SIDE; texel++) {
    const x = (texel % GRAIN_SIDE) / size;
    const y = Math.floor(texel / GRAIN_SIDE) / size;
    let nearest = 9;
    let second = 9;
    let tone = 0;
    for (let v = (y | 0) - 1; v <= y + 1; v++)
      for (let u = (x | 0) - 1; u <= x + 1; u++) {
        const block = (v & wrap) * BLOCKS_A_SIDE + (u & wrap);
        const distance = (x - u - xs[block]) ** 2 + (y - v - ys[block]) ** 2;
        second = Math.min(second, Math.max(distance, nearest));
        if (distance >= nearest) continue;
        nearest = distance;
        tone = tones[block];
      }
    bytes[texel * 4 + 2] = (70 + 140 * tone) * Math.min(1, 22 * (Math.sqrt(second) - Math.sqrt(nearest)));
  }
}

/** What roughens the baked light, and splits bare rock into blocks. */
export function grainTexels(): Uint8Array {
  const bytes = new Uint8Array(GRAIN_SIDE * GRAIN_SIDE * 4);
  for (const [channel, octaves] of OCTAVES.entries())
    for (const cells of octaves) addNoise(bytes, channel, cells, 1 / octaves.length);
  addBlocks(bytes);
  return bytes;
}
