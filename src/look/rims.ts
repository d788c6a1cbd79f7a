import { sizeOf } from '../core/geometry/plane.ts';
import { Ground, type Terrain } from '../core/state/terrain.ts';

const NONE = -(2 ** 31);

/**
 * By cell: the height to which the untouched ground hems it in on all four sides, or its own if it lies open on one.
 * It shows the depth of a hollow that nobody here has dug, such as a surveyed pit.
 */
export function rimsOf({ box, natural, ground }: Terrain): Int32Array {
  const [width, height] = sizeOf(box);
  const rims = new Int32Array(natural.length).fill(~NONE);
  const sweep = (first: number, step: number, count: number): void => {
    for (let n = 0, index = first, highest = NONE; n < count; n++, index += step) {
      if (ground[index] > Ground.Hollow && natural[index] > highest) highest = natural[index];
      if (highest < rims[index]) rims[index] = highest;
    }
  };
  for (let y = 0; y < height; y++) {
    sweep(y * width, 1, width);
    sweep(y * width + width - 1, -1, width);
  }
  for (let x = 0; x < width; x++) {
    sweep(x, width, height);
    sweep((height - 1) * width + x, -width, height);
  }
  return rims;
}
