import { MAX_CREST_CORNERS, MAX_PLAN_SIDE } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import { placeText } from '../base/wording.ts';
import {
  areaOf,
  cellOf,
  centreOf,
  clip,
  contains,
  cover,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  rectBetween,
  ringOf,
  sizeOf,
  toMetres,
  toMm,
  union,
} from '../geometry/plane.ts';
import { crossingOf, sidesOf } from '../geometry/polygon.ts';

import { bearing } from '../geometry/slope.ts';

const ROUND_CORNERS = 48;

/** A place on an outline, and the way in from it. */
export interface Gate {
  at: Plan;
  inward: Plan;
}

function toMillimetre([x, y]: Plan): Plan {
  return [toMetres(toMm(x)) + 0, toMetres(toMm(y)) + 0];
}

export function cornersAround(rect: Rect, isRound = false): Plan[] {
  if (!isRound) return ringOf(rect);
  const [[x, y], [width, depth]] = [centreOf(rect), sizeOf(rect)];
  return Array.from({ length: ROUND_CORNERS }, (_, n) => {
    const [dx, dy] = bearing(n / ROUND_CORNERS);
    return toMillimetre([x + (width / 2) * dx, y + (depth / 2) * dy]);
  });
}

/** A path as an outline: without corners that are given twice, as the first often is again at the end. */
export function cornersAlong(path: readonly Plan[]): Plan[] {
  const corners = path.map(toMillimetre);
  return corners.filter(([x, y], n) => `${[x, y]}` !== `${corners[(n + 1) % corners.length]}`);
}

export function boundsOfCorners(corners: readonly Plan[]): Rect {
  return cover(
    corners.reduce(
      (rect: Rect, corner) => union(rect, rectBetween(corner, corner)),
      rectBetween(corners[0], corners[0]),
    ),
  );
}

/** The edge of a plan, and the cells whose middles are inside it. */
export class Outline {
  readonly corners: readonly Plan[];
  readonly rect: Rect;
  private readonly inside: Uint8Array;

  /** Refuses corners that do not make one outline of a size that can be planned. */
  constructor(corners: readonly Plan[]) {
    if (corners.length < 3) throw new Refusal('bad_outline', 'An outline needs three corners or more.');
    if (corners.length > MAX_CREST_CORNERS)
      throw new Refusal('too_many', `An outline has ${MAX_CREST_CORNERS} corners at most.`);
    const rect = boundsOfCorners(corners);
    if (Math.max(...sizeOf(rect)) > MAX_PLAN_SIDE - 16)
      throw new Refusal('too_large', `An outline is ${MAX_PLAN_SIDE - 16} m a side at most.`, rect);
    const crossing = crossingOf(corners.map(([x, y]) => [toMm(x), toMm(y)]));
    if (crossing) {
      const at = cellOf([toMetres(crossing[0]), toMetres(crossing[1])]);
      throw new Refusal('crossing', `The outline crosses itself at ${placeText(at)}.`, grow(rectAt(at), 1));
    }
    this.corners = corners;
    this.rect = rect;
    this.inside = new Uint8Array(areaOf(rect));
    for (let y = rect.y0; y < rect.y1; y++) {
      const xs = sidesOf(this.corners)
        .filter(([a, b]) => a[1] > y + 0.5 !== b[1] > y + 0.5)
        .map(([a, b]) => a[0] + ((y + 0.5 - a[1]) * (b[0] - a[0])) / (b[1] - a[1]))
        .sort((a, b) => a - b);
      const row = (y - rect.y0) * (rect.x1 - rect.x0) - rect.x0;
      for (let n = 0; n < xs.length; n += 2)
        this.inside.fill(1, row + Math.ceil(xs[n] - 0.5), row + Math.ceil(xs[n + 1] - 0.5));
    }
  }

  holds(x: number, y: number): boolean {
    const { rect } = this;
    return contains(rect, x, y) && this.inside[(y - rect.y0) * (rect.x1 - rect.x0) + x - rect.x0] === 1;
  }

  /** The first of its cells in a rect that passes a test. */
  find(within: Rect, test: (x: number, y: number) => boolean = () => true): Plan | undefined {
    let found: Plan | undefined;
    eachCell(clip(within, this.rect), (x, y) => {
      if (!found && this.holds(x, y) && test(x, y)) found = [x, y];
    });
    return found;
  }

  /** Places all round it, so many metres apart. */
  gates(spacing: number): Gate[] {
    const sides = sidesOf(this.corners);
    const hand = Math.sign(sides.reduce((area, [a, b]) => area + a[0] * b[1] - b[0] * a[1], 0));
    const gates: Gate[] = [];
    let next = spacing / 2;
    for (const [[x, y], to] of sides) {
      const length = Math.sqrt((to[0] - x) * (to[0] - x) + (to[1] - y) * (to[1] - y));
      const [dx, dy] = [(to[0] - x) / length, (to[1] - y) / length];
      for (; next < length; next += spacing)
        gates.push({ at: [x + dx * next, y + dy * next], inward: [-dy * hand, dx * hand] });
      next -= length;
    }
    return gates;
  }
}
