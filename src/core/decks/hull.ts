import type { Plan } from '../geometry/plane.ts';
import { handOf, type Side, sidesOf } from '../geometry/polygon.ts';

/** How a sub-cell lies in an outline. An odd one is crossed by it: floored to the edge, and of no other use. */
export type Fit = 'whole' | 'odd' | 'outside';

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
