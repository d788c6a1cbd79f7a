import type { Plan } from '../geometry/plane.ts';

/** How a sub-cell lies in an outline. An odd one is crossed by it: floored to the edge, and of no other use. */
export type Fit = 'whole' | 'odd' | 'outside';

type Side = readonly [Plan, Plan];

function sidesOf(corners: readonly Plan[]): Side[] {
  return corners.map((corner, n) => [corner, corners[(n + 1) % corners.length]]);
}

/** Which hand of a side a place is on. Exact, as its products stay under 2^43. */
function handOf([[ax, ay], [bx, by]]: Side, x: number, y: number): number {
  return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
}

function meet(p: Side, q: Side): boolean {
  const isApart = (axis: number): boolean =>
    Math.max(p[0][axis], p[1][axis]) < Math.min(q[0][axis], q[1][axis]) ||
    Math.max(q[0][axis], q[1][axis]) < Math.min(p[0][axis], p[1][axis]);
  const straddles = (a: Side, b: Side): boolean => handOf(a, ...b[0]) * handOf(a, ...b[1]) <= 0;
  return !isApart(0) && !isApart(1) && straddles(p, q) && straddles(q, p);
}

/** Whether corners make one outline that encloses something and never touches itself. */
export function isSimple(corners: readonly Plan[]): boolean {
  const sides = sidesOf(corners);
  const encloses = sides.some((side) => handOf(side, ...corners[0]) !== 0);
  const others = (n: number): Side[] => sides.slice(n + 2, n === 0 ? -1 : undefined);
  return encloses && sides.every((side, n) => !others(n).some((other) => meet(side, other)));
}

/** A level's outline, with corners in millimetres. */
export class Hull {
  readonly corners: readonly Plan[];
  private readonly sides: Side[];
  private readonly known = new Map<number, Fit>();

  constructor(corners: readonly Plan[]) {
    this.corners = corners;
    this.sides = sidesOf(corners);
  }

  fitOf(i: number, j: number): Fit {
    const key = j * 16384 + i;
    const fit = this.known.get(key) ?? this.judge(i * 500, j * 500);
    this.known.set(key, fit);
    return fit;
  }

  private judge(x: number, y: number): Fit {
    let inside = false;
    for (const side of this.sides) {
      const [[ax, ay], [bx, by]] = side;
      if (Math.max(ay, by) <= y || Math.min(ay, by) >= y + 500) continue;
      const hands = [0, 1, 2, 3].map((n) => handOf(side, x + (n & 1) * 500, y + (n >> 1) * 500));
      const spans = Math.max(ax, bx) > x && Math.min(ax, bx) < x + 500;
      if (spans && hands.includes(1) && hands.includes(-1)) return 'odd';
      const crossesRow = ay > y + 250 !== by > y + 250;
      if (crossesRow && handOf(side, x + 250, y + 250) === Math.sign(by - ay)) inside = !inside;
    }
    return inside ? 'whole' : 'outside';
  }
}
