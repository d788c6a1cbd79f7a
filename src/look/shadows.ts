import { clip, grow, type Rect } from '../core/geometry/plane.ts';
import { columnIndex, Ground, type Terrain } from '../core/state/terrain.ts';

/** Millimetres by which the sun's ray falls across one cell's diagonal. It shines from the north-west, lower than a wall leans. */
const SUN_FALL = 1150;
/** Millimetres over which a ray goes from clearing a cell to missing it. */
const PENUMBRA = 1400;
const OPEN = -(2 ** 30);

/** Where the ground shades itself. */
export class Shadows {
  private readonly terrain: Terrain;
  /** By cell: the height under which it is in shadow. */
  private readonly ceilings: Int32Array;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.ceilings = new Int32Array(terrain.heights.length).fill(OPEN);
    this.follow(terrain.box);
  }

  /** Takes in a change of heights. Gives the rect in which `at` may now answer differently. */
  follow(changed: Rect): Rect {
    const { ceilings } = this;
    const { box, heights, ground } = this.terrain;
    const rect = clip(changed, box);
    const diagonal = box.x1 - box.x0 + 1;
    let { x1, y1 } = rect;
    const sweep = (fromX: number, fromY: number): void => {
      let index = columnIndex(this.terrain, fromX, fromY);
      for (let x = fromX + 1, y = fromY + 1; x < box.x1 && y < box.y1; x++, y++, index += diagonal) {
        const top = Math.max(ceilings[index], ground[index] > Ground.Hollow ? heights[index] : OPEN);
        const ceiling = Math.max(OPEN, top - SUN_FALL);
        if (ceiling === ceilings[index + diagonal] && (x >= rect.x1 || y >= rect.y1)) return;
        ceilings[index + diagonal] = ceiling;
        if (x >= x1) x1 = x + 1;
        if (y >= y1) y1 = y + 1;
      }
    };
    if (rect.x0 >= rect.x1 || rect.y0 >= rect.y1) return changed;
    for (let x = rect.x0; x < rect.x1; x++) sweep(x, rect.y0);
    for (let y = rect.y0 + 1; y < rect.y1; y++) sweep(rect.x0, y);
    return grow({ ...rect, x1, y1 }, 1);
  }

  /** From 0 in the sun to 1 in shadow. It is blurred with the cells around it, which hides their steps. */
  at(x: number, y: number): number {
    let sum = 0;
    for (let dy = -1; dy <= 1; dy++)
      for (let dx = -1; dx <= 1; dx++)
        sum += (dx === dy && dx !== 0 ? 0.5 : 1) * (dx === 0 && dy === 0 ? 2 : 1) * this.own(x + dx, y + dy);
    return sum / 9;
  }

  private own(x: number, y: number): number {
    const { heights, ground } = this.terrain;
    const index = columnIndex(this.terrain, x, y);
    if (index < 0 || ground[index] <= Ground.Hollow) return 0;
    return Math.max(0, Math.min(1, 0.3 + (this.ceilings[index] - heights[index]) / PENUMBRA));
  }
}
