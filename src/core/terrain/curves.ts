import { cellUnder, type Plan, type Point, type Rect } from '../geometry/plane.ts';
import type { RampShape } from '../state/world.ts';
import type { Level } from './earthworks.ts';

// A curved road is a point for each metre of its centreline. Row n is the cells between points n and n + 1.

/** A cell of a road, with the metres by which it lies to the right of the centreline, going down. */
export interface Tile extends Level {
  across: number;
}

/** Metres from a road's centreline to its edge, on a heading. Machines are square, so they need more on a slant. */
export function halfWidth(width: number, dx: number, dy: number): number {
  return ((width - 1) / 2) * (Math.abs(dx) + Math.abs(dy)) + 0.5;
}

/** The way in which a row runs, a metre long. */
export function headingOf(curve: readonly Point[], row: number): Plan {
  const [a, b] = [curve[row], curve[row + 1]];
  return [(b[0] - a[0]) / 1000, (b[1] - a[1]) / 1000];
}

/** The road along a curve. Its `run` is as if it were all as steep as its steepest metre. */
export function shapeAlong(curve: Point[], width: RampShape['width']): RampShape {
  const [top, foot] = [curve[0], curve[curve.length - 1]];
  const steepest = curve.reduce(
    (most, point, n) => Math.max(most, (curve[n - 1]?.[2] ?? point[2]) - point[2]),
    0,
  );
  const drop = top[2] - foot[2];
  const run = steepest > 0 && drop > 0 ? drop / steepest : curve.length - 1;
  return { path: [cellUnder(top), cellUnder(foot)], width, top: top[2], drop, run, curve };
}

/** The cells around one row: all of its own, and on a slant a few more. */
export function rowRect(curve: readonly Point[], width: number, row: number): Rect {
  const [dx, dy] = headingOf(curve, row);
  const half = halfWidth(width, dx, dy);
  const [x, y] = [curve[row][0] / 1000 + dx / 2, curve[row][1] / 1000 + dy / 2];
  const reachX = Math.abs(dy) * half + Math.abs(dx) * 0.75;
  const reachY = Math.abs(dx) * half + Math.abs(dy) * 0.75;
  return {
    x0: Math.ceil(x - reachX - 0.5) + 0,
    y0: Math.ceil(y - reachY - 0.5) + 0,
    x1: Math.floor(x + reachX + 0.5),
    y1: Math.floor(y + reachY + 0.5),
  };
}

/** The cells of each row. A cell goes with the nearest place on the centreline, and takes its height. */
export function tilesByRow(curve: readonly Point[], width: number): Tile[][] {
  const last = curve.length - 2;
  const nearest = new Map<number, { row: number; apart: number; tile: Tile }>();
  for (let row = 0; row <= last; row++) {
    const [dx, dy] = headingOf(curve, row);
    const [fromX, fromY, fromZ] = curve[row];
    const half = halfWidth(width, dx, dy);
    const { x0, y0, x1, y1 } = rowRect(curve, width, row);
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++) {
        const [east, south] = [x + 0.5 - fromX / 1000, y + 0.5 - fromY / 1000];
        const [along, across] = [east * dx + south * dy, south * dx - east * dy];
        const share = Math.max(0, Math.min(1, along));
        const over = along - share;
        const isOffEnd = (row === 0 && over < 0) || (row === last && over > 0);
        if (isOffEnd || Math.abs(over) > 0.6 || across > half || across <= -half) continue;
        const [key, apart] = [y * 4096 + x, over * over + across * across];
        if (apart >= (nearest.get(key)?.apart ?? Number.POSITIVE_INFINITY)) continue;
        const height = fromZ + Math.round(share * (curve[row + 1][2] - fromZ));
        nearest.set(key, { row, apart, tile: { x, y, height, across } });
      }
    }
  }
  const rows = Array.from({ length: last + 1 }, (): Tile[] => []);
  for (const { row, tile } of nearest.values()) rows[row].push(tile);
  return rows;
}

/** Whether each point is about a metre from the last, and no higher. */
export function isCurve(curve: readonly Point[]): boolean {
  return curve.slice(1).every((point, row) => {
    const [dx, dy] = headingOf(curve, row);
    return Math.abs(dx * dx + dy * dy - 1) < 0.02 && point[2] <= curve[row][2];
  });
}
