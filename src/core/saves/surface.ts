import { MAX_PLAN_SIDE } from '../base/limits.ts';
import { areaOf, contains, type Rect, sizeOf } from '../geometry/plane.ts';
import type { Surface } from '../state/mining.ts';
import { columnIndex, type Terrain } from '../state/terrain.ts';
import type { Level } from '../terrain/earthworks.ts';
import { packRow, unpackRow } from './columns.ts';

/** The height of a cell that a plan leaves as it is. It is above any ground. */
export const UNTOUCHED = 99_000_000;

/** The heights to which a plan brings the cells of a rect, row by row. */
export interface Design {
  rect: Rect;
  heights: Int32Array;
}

export function packDesign({ rect, heights }: Design): Surface {
  const [width, depth] = sizeOf(rect);
  return {
    rect,
    rows: Array.from({ length: depth }, (_, y) => packRow(heights.subarray(y * width, (y + 1) * width))),
  };
}

/** Undefined if the rows do not fill the rect. */
export function unpackDesign({ rect, rows }: Surface): Design | undefined {
  const [width, depth] = sizeOf(rect);
  if (rows.length !== depth || width < 1 || width > MAX_PLAN_SIDE || depth < 1) return undefined;
  const heights = new Int32Array(areaOf(rect));
  for (const [y, text] of rows.entries()) {
    const row = unpackRow(text, width);
    if (!row) return undefined;
    heights.set(row, y * width);
  }
  return { rect, heights };
}

export function designedAt({ rect, heights }: Design, x: number, y: number): number {
  return contains(rect, x, y) ? heights[(y - rect.y0) * (rect.x1 - rect.x0) + x - rect.x0] : UNTOUCHED;
}

/** The cells that a design changes. */
export function levelsIn({ rect, heights }: Design): Level[] {
  const width = rect.x1 - rect.x0;
  const levels: Level[] = [];
  for (let n = 0; n < heights.length; n++)
    if (heights[n] !== UNTOUCHED)
      levels.push({ x: rect.x0 + (n % width), y: rect.y0 + ((n / width) | 0), height: heights[n] });
  return levels;
}

/** The litres by which the ground is above a design, or with a sign of -1 below it. */
export function litresOff(terrain: Terrain, { rect, heights }: Design, sign: 1 | -1): number {
  let litres = 0;
  for (let y = rect.y0, n = 0; y < rect.y1; y++) {
    for (let index = columnIndex(terrain, rect.x0, y), x = rect.x0; x < rect.x1; x++, index++, n++)
      if (heights[n] !== UNTOUCHED) litres += Math.max(0, sign * (terrain.heights[index] - heights[n]));
  }
  return litres;
}
