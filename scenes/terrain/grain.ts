import { chance } from '../../src/core/terrain/random.ts';

export const GRAIN_SIDE = 256;
const STONES_A_SIDE = 16;

function texels(shade: (x: number, y: number) => number[]): Uint8Array {
  const bytes = new Uint8ClampedArray(GRAIN_SIDE * GRAIN_SIDE * 4);
  for (let n = 0; n < GRAIN_SIDE * GRAIN_SIDE; n++) {
    bytes.set(
      shade(n % GRAIN_SIDE, Math.floor(n / GRAIN_SIDE)).map((value) => value * 255),
      n * 4,
    );
  }
  return new Uint8Array(bytes.buffer);
}

/** Value noise that repeats, with `cells` lattice cells a side. */
function lattice(stream: number, cells: number, x: number, y: number): number {
  const [u, v] = [(x * cells) / GRAIN_SIDE, (y * cells) / GRAIN_SIDE];
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const [s, t] = [ease(u % 1), ease(v % 1)];
  const at = (du: number, dv: number): number =>
    chance(stream, (Math.floor(u) + du) % cells, (Math.floor(v) + dv) % cells);
  return (at(0, 0) * (1 - s) + at(1, 0) * s) * (1 - t) + (at(0, 1) * (1 - s) + at(1, 1) * s) * t;
}

/** Two channels of broad noise, one of middling and one of fine. */
export function noiseTexels(): Uint8Array {
  const layered = (stream: number, cells: number, x: number, y: number): number =>
    0.62 * lattice(stream, cells, x, y) + 0.38 * lattice(stream + 9, cells * 2 + 3, x, y);
  return texels((x, y) => [
    layered(1, 8, x, y),
    layered(2, 9, x, y),
    layered(3, 28, x, y),
    lattice(4, 110, x, y),
  ]);
}

/** A bed of angular stones: light on the facet, the stone's own number, its tone, and the distance from its edge. */
export function stoneTexels(): Uint8Array {
  const size = GRAIN_SIDE / STONES_A_SIDE;
  return texels((x, y) => {
    let best = { distance: 9, dx: 0, dy: 0, column: 0, row: 0 };
    let second = 9;
    for (let n = 0; n < 9; n++) {
      const [u, v] = [Math.floor(x / size) + (n % 3) - 1, Math.floor(y / size) + Math.floor(n / 3) - 1];
      const [column, row] = [u & (STONES_A_SIDE - 1), v & (STONES_A_SIDE - 1)];
      const dx = x / size - u - chance(5, column, row);
      const dy = y / size - v - chance(6, column, row);
      const distance = Math.sqrt(dx * dx + dy * dy);
      second = Math.min(second, Math.max(distance, best.distance));
      if (distance < best.distance) best = { distance, dx, dy, column, row };
    }
    const edge = Math.min(1, (second - best.distance) * 3);
    const facet = 0.5 - (0.42 * (1 - edge * edge) * (best.dx + best.dy)) / (best.distance + 0.15);
    return [facet, chance(7, best.column, best.row), chance(8, best.column, best.row), edge];
  });
}
