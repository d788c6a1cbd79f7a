import { chance } from '../../src/core/base/chance.ts';

export const NOISE_SIDE = 256;
export const STONES_SIDE = 512;
const STONES_A_SIDE = 16;

/** A number in [0, 1) for each point of a square lattice. */
function lots(stream: number, side: number): Float32Array {
  return Float32Array.from({ length: side * side }, (_, n) => chance(stream, n % side, Math.floor(n / side)));
}

/** Adds value noise that repeats, with `cells` lattice cells a side, to one channel. */
function addNoise(bytes: Uint8Array, channel: number, cells: number, weight: number): void {
  const values = lots(channel * 1000 + cells, cells);
  const ease = (t: number): number => t * t * (3 - 2 * t);
  for (let y = 0; y < NOISE_SIDE; y++) {
    const v = (y * cells) / NOISE_SIDE;
    const [north, south, t] = [(v | 0) * cells, (((v | 0) + 1) % cells) * cells, ease(v % 1)];
    for (let x = 0; x < NOISE_SIDE; x++) {
      const u = (x * cells) / NOISE_SIDE;
      const west = u | 0;
      const east = (west + 1) % cells;
      const s = ease(u - west);
      const upper = values[north + west] * (1 - s) + values[north + east] * s;
      const lower = values[south + west] * (1 - s) + values[south + east] * s;
      bytes[(y * NOISE_SIDE + x) * 4 + channel] += 255 * weight * (upper * (1 - t) + lower * t);
    }
  }
}

/** Two channels of broad noise, one of middling and one of fine. */
export function noiseTexels(): Uint8Array {
  const bytes = new Uint8Array(NOISE_SIDE * NOISE_SIDE * 4);
  for (const [channel, cells] of [8, 9, 28].entries()) {
    addNoise(bytes, channel, cells, 0.62);
    addNoise(bytes, channel, cells * 2 + 3, 0.38);
  }
  addNoise(bytes, 3, 110, 1);
  return bytes;
}

/** A bed of angular stones: light on the facet, the stone's own number, its tone, and the distance from its edge. */
export function stoneTexels(): Uint8Array {
  const bytes = new Uint8ClampedArray(STONES_SIDE * STONES_SIDE * 4);
  const [xs, ys, numbers, tones] = [5, 6, 7, 8].map((stream) => lots(stream, STONES_A_SIDE));
  const size = STONES_SIDE / STONES_A_SIDE;
  const wrap = STONES_A_SIDE - 1;
  for (let texel = 0; texel < STONES_SIDE * STONES_SIDE; texel++) {
    const x = (texel % STONES_SIDE) / size;
    const y = Math.floor(texel / STONES_SIDE) / size;
    let nearest = 9;
    let second = 9;
    let stone = 0;
    let lean = 0;
    for (let v = (y | 0) - 1; v <= y + 1; v++) {
      for (let u = (x | 0) - 1; u <= x + 1; u++) {
        const other = (v & wrap) * STONES_A_SIDE + (u & wrap);
        const dx = x - u - xs[other];
        const dy = y - v - ys[other];
        const distance = Math.sqrt(dx * dx + dy * dy);
        second = Math.min(second, Math.max(distance, nearest));
        if (distance >= nearest) continue;
        nearest = distance;
        stone = other;
        lean = dx + dy;
      }
    }
    const edge = Math.min(1, (second - nearest) * 3);
    bytes[texel * 4] = 255 * (0.5 - (0.42 * (1 - edge ** 3) * lean) / (nearest + 0.15));
    bytes[texel * 4 + 1] = 255 * numbers[stone];
    bytes[texel * 4 + 2] = 255 * tones[stone];
    bytes[texel * 4 + 3] = 255 * edge;
  }
  return new Uint8Array(bytes.buffer);
}
