import { clip, type Rect, sizeOf } from '../core/geometry/plane.ts';
import { Ground, type Terrain } from '../core/state/terrain.ts';

const NONE = -(2 ** 30);

/**
 * The height to which the untouched ground hems each cell in on all four sides, or its own if it lies open on one.
 * It shows the depth of a hollow that nobody here has dug, such as a surveyed pit.
 */
export class Rims {
  private readonly terrain: Terrain;
  /** By cell: the rim along its row, and along its column. */
  private readonly across: Int32Array;
  private readonly down: Int32Array;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.across = new Int32Array(terrain.natural.length);
    this.down = new Int32Array(terrain.natural.length);
    this.follow(terrain.box, () => {});
  }

  at(index: number): number {
    return Math.min(this.across[index], this.down[index]);
  }

  /** Takes in a change of the ground, and tells of each strip in which a rim has moved. */
  follow(changed: Rect, moved: (strip: Rect) => void): void {
    const { box } = this.terrain;
    const [width, height] = sizeOf(box);
    const { x0, y0, x1, y1 } = clip(changed, box);
    for (let y = y0; y < y1; y++) {
      const [from, to] = this.sweep(this.across, (y - box.y0) * width, 1, width);
      if (from < to) moved({ x0: box.x0 + from, y0: y, x1: box.x0 + to, y1: y + 1 });
    }
    for (let x = x0; x < x1; x++) {
      const [from, to] = this.sweep(this.down, x - box.x0, width, height);
      if (from < to) moved({ x0: x, y0: box.y0 + from, x1: x + 1, y1: box.y0 + to });
    }
  }

  /** Works inwards from both ends of a line, always from the lower side. Gives the stretch that has changed. */
  private sweep(rims: Int32Array, first: number, step: number, count: number): [number, number] {
    const { natural, ground } = this.terrain;
    const other = rims === this.across ? this.down : this.across;
    let [from, to, start, end, before, after] = [count, 0, 0, count - 1, NONE, NONE];
    while (start <= end) {
      const a = first + start * step;
      const b = first + end * step;
      if (ground[a] > Ground.Hollow && natural[a] > before) before = natural[a];
      if (ground[b] > Ground.Hollow && natural[b] > after) after = natural[b];
      const n = before < after ? start++ : end--;
      const index = first + n * step;
      const was = Math.min(rims[index], other[index]);
      rims[index] = Math.min(before, after);
      if (Math.min(rims[index], other[index]) === was) continue;
      from = Math.min(from, n);
      to = Math.max(to, n + 1);
    }
    return [from, to];
  }
}
