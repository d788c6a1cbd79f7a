import { type Plan, squaredDistance } from './plane.ts';

// Outlines whose corners are whole millimetres.

export type Side = readonly [Plan, Plan];

export function sidesOf(corners: readonly Plan[]): Side[] {
  return corners.map((corner, n) => [corner, corners[(n + 1) % corners.length]]);
}

/** Which hand of a side a place is on. Exact, as its products stay under 2^43. */
export function handOf([[ax, ay], [bx, by]]: Side, x: number, y: number): number {
  return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
}

function meet(p: Side, q: Side): boolean {
  const isApart = (axis: number): boolean =>
    Math.max(p[0][axis], p[1][axis]) < Math.min(q[0][axis], q[1][axis]) ||
    Math.max(q[0][axis], q[1][axis]) < Math.min(p[0][axis], p[1][axis]);
  const straddles = (a: Side, b: Side): boolean => handOf(a, ...b[0]) * handOf(a, ...b[1]) <= 0;
  return !isApart(0) && !isApart(1) && straddles(p, q) && straddles(q, p);
}

/** Where two sides that meet do so; if they run along each other, where the second begins. */
function meetingOf([[ax, ay], [bx, by]]: Side, [[cx, cy], [dx, dy]]: Side): Plan {
  const across = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const share = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / across;
  return across === 0 ? [cx, cy] : [ax + share * (bx - ax), ay + share * (by - ay)];
}

/** A place where an outline touches itself, if there is one. One that encloses nothing does so at its first corner. */
export function crossingOf(corners: readonly Plan[]): Plan | undefined {
  const sides = sidesOf(corners);
  if (sides.every((side) => handOf(side, ...corners[0]) === 0)) return corners[0];
  for (const [n, side] of sides.entries()) {
    const other = sides.slice(n + 2, n === 0 ? -1 : undefined).find((each) => meet(side, each));
    if (other) return meetingOf(side, other);
  }
  return undefined;
}

/** Whether corners make one outline that encloses something and never touches itself. */
export function isSimple(corners: readonly Plan[]): boolean {
  return crossingOf(corners) === undefined;
}

/** How far a place is from an outline; 0 inside it. */
export function distanceOutside(corners: readonly Plan[], [x, y]: Plan): number {
  let [least, isInside] = [Number.POSITIVE_INFINITY, false];
  for (const [[ax, ay], [bx, by]] of sidesOf(corners)) {
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    least = Math.min(least, squaredDistance([x, y], [ax + along * dx, ay + along * dy]));
    if (ay > y !== by > y && x < ax + ((y - ay) * dx) / dy) isInside = !isInside;
  }
  return isInside ? 0 : Math.sqrt(least);
}
