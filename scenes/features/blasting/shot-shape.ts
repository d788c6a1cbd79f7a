import { type Plan, type Rect, rectAt } from '../../../src/core/geometry/plane.ts';
import type { Pattern } from '../../../src/core/state/world.ts';
import { rowsOf } from '../../drawing/pen.ts';

export interface ShotShape {
  /** Its cells. */
  rows: Rect[];
  /** The straight stretches of its outline. */
  edges: Rect[];
}

/** The cells that a shot will break, which need not fill its rect. */
export function shotShape({ shot }: Pattern): ShotShape {
  const cells = (shot?.cells ?? []).map(([x, y]): Plan => [x, y]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const keys = new Set(cells.map(String));
  const edges: Rect[] = [];
  for (const [dx, dy] of [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ]) {
    const isEdge = (x: number, y: number): boolean =>
      keys.has(`${x},${y}`) && !keys.has(`${x + dx},${y + dy}`);
    const [alongX, alongY] = [Math.abs(dy), Math.abs(dx)];
    for (const [x, y] of cells) {
      if (!isEdge(x, y) || isEdge(x - alongX, y - alongY)) continue;
      let length = 1;
      while (isEdge(x + length * alongX, y + length * alongY)) length++;
      const from: Plan = [x + Math.max(0, dx), y + Math.max(0, dy)];
      edges.push(rectAt(from, length * alongX, length * alongY));
    }
  }
  return { rows: rowsOf(cells), edges };
}
