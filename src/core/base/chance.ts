import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';

/** A number in [0, 1) that depends only on the whole numbers given. */
export function chance(seed: number, a: number, b = 0, c = 0): number {
  let h = seed | 0;
  h = Math.imul(h ^ (h >>> 15) ^ a, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 13) ^ b, 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 16) ^ c, 0xc2b2ae35);
  h = Math.imul(h ^ (h >>> 15), 0x27d4eb2f);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise in [-1, 1]. Each `stream` of a seed is independent of the others. */
export function noiseField(seed: number, stream: number): NoiseFunction2D {
  let drawn = 0;
  return createNoise2D(() => chance(seed, stream, drawn++));
}
