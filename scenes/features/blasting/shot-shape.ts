import type { Plan } from '../../../src/core/geometry/plane.ts';
import type { Pattern } from '../../../src/core/state/world.ts';

export interface ShotShape {
  /** In reading order. */
  cells: Plan[];
  /** The straight stretches of its outline. */
  edges: [Plan, Plan][];
}

/** The cells that a shot will break, which need not fill its rect. */
export function shotShape({ shot }: Pattern): ShotShape {
  const cells = (shot?.cells ?? []).map(([x, y]): Plan => [x, y]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const keys = new Set(cells.map(String));
  const edges: [Plan, Plan][] = [];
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
      edges.push([from, [from[0] + length * alongX, from[1] + length * alongY]]);
    }
  }
  return { cells, edges };
}
