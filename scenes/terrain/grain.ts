import { chance } from '../../src/core/base/chance.ts';

export const GRAIN_SIDE = 256;
/** By channel, the lattice cells a side of each of its two octaves: broad, fine and middling. */
const OCTAVES = [
  [17, 45],
  [61, 128],
  [29, 71],
];

/** Adds value noise that repeats, with `cells` lattice cells a side, to one channel. */
function addNoise(bytes: Uint8Array, channel: number, cells: number): void {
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
      bytes[(y * GRAIN_SIDE + x) * 4 + channel] += 127 * (upper * (1 - t) + lower * t) + 0.5;
    }
  }
}

/** Noise that roughens what is baked. */
export function grainTexels(): Uint8Array {
  const bytes = new Uint8Array(GRAIN_SIDE * GRAIN_SIDE * 4);
  for (const [channel, octaves] of OCTAVES.entries())
    for (const cells of octaves) addNoise(bytes, channel, cells);
  return bytes;
}
