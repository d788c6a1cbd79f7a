import { compareMoments, emptyMoment, type Moment, START } from './moment.ts';
import { EXACT_BELOW, signOf, type Term } from './polynomial.ts';
import { aheadOf, type Segment, sideOf } from './segment.ts';
import { copySpan, emptyLinear, emptySpan, keepPositive, rootOf, type Span, signAt } from './span.ts';

// Every distance here is in plan. The one being measured is the length of (u, v) over the root of `scale`.
const gap = { u: emptyLinear(), v: emptyLinear(), scale: 1 };

const [U, DU, V, DV, N, D, RADIUS_SQUARED, SCALE] = [0, 1, 2, 3, 4, 5, 6, 7];
const values = new Float64Array(8);
const EXCESS: readonly Term[] = [
  [1, U, U, D, D],
  [2, U, DU, D, N],
  [1, DU, DU, N, N],
  [1, V, V, D, D],
  [2, V, DV, D, N],
  [1, DV, DV, N, N],
  [-1, RADIUS_SQUARED, SCALE, D, D],
];

/** Negative if the gap at a moment is less than the radius, zero if they are equal. */
function compareGap(moment: Moment, radius: number): number {
  const { u, v, scale } = gap;
  const { n, d } = moment;
  const bound = (Math.abs(u.start) + Math.abs(v.start)) * d + (Math.abs(u.change) + Math.abs(v.change)) * n;
  if (bound < EXACT_BELOW) {
    const a = u.start * d + u.change * n;
    const b = v.start * d + v.change * n;
    const left = a * a + b * b;
    const right = radius * radius * scale * d * d;
    // A side that comes out below 2^53 was never rounded, and rounding cannot bring the other below it.
    if (left < EXACT_BELOW || right < EXACT_BELOW) return left < right ? -1 : left > right ? 1 : 0;
  }
  values[U] = u.start;
  values[DU] = u.change;
  values[V] = v.start;
  values[DV] = v.change;
  values[N] = n;
  values[D] = d;
  values[RADIUS_SQUARED] = radius * radius;
  values[SCALE] = scale;
  return signOf(EXCESS, values);
}

function measureFromLine(segment: Segment, x: number, y: number, ex: number, ey: number): void {
  sideOf(gap.u, segment, x, y, ex, ey);
  gap.v.start = 0;
  gap.v.change = 0;
  gap.scale = ex * ex + ey * ey;
}

/** Negative if a segment is nearer than `radius` to (x, y) at a moment, zero if it is exactly that far. */
export function compareDistance(segment: Segment, at: Moment, x: number, y: number, radius: number): number {
  gap.u.start = segment.x0 - x;
  gap.u.change = segment.x1 - segment.x0;
  gap.v.start = segment.y0 - y;
  gap.v.change = segment.y1 - segment.y0;
  gap.scale = 1;
  return compareGap(at, radius);
}

const ahead = emptyLinear();
const nearest = emptyMoment();

function nearsPoint(segment: Segment, span: Span, x: number, y: number, radius: number): boolean {
  const dx = segment.x1 - segment.x0;
  const dy = segment.y1 - segment.y0;
  if (dx === 0 && dy === 0) return compareDistance(segment, START, x, y, radius) < 0;
  rootOf(nearest, aheadOf(ahead, segment, x, y, dx, dy));
  if (compareMoments(nearest, span.first) <= 0) return compareDistance(segment, span.first, x, y, radius) < 0;
  if (compareMoments(nearest, span.last) >= 0) return compareDistance(segment, span.last, x, y, radius) < 0;
  measureFromLine(segment, x, y, dx, dy);
  return compareGap(START, radius) < 0;
}

const abreast = emptySpan();

/** Whether some part of a span is nearer than `radius` to the edge from a to b, which may be a point. */
export function nearsEdge(
  segment: Segment,
  span: Span,
  ax: number,
  ay: number,
  bx: number,
  by: number,
  radius: number,
): boolean {
  if (Math.min(segment.x0, segment.x1) - radius >= Math.max(ax, bx)) return false;
  if (Math.max(segment.x0, segment.x1) + radius <= Math.min(ax, bx)) return false;
  if (Math.min(segment.y0, segment.y1) - radius >= Math.max(ay, by)) return false;
  if (Math.max(segment.y0, segment.y1) + radius <= Math.min(ay, by)) return false;
  if (nearsPoint(segment, span, ax, ay, radius)) return true;
  if (ax === bx && ay === by) return false;
  if (nearsPoint(segment, span, bx, by, radius)) return true;
  // A unit direction keeps an edge that follows an axis on the quick path.
  const ex = ay === by ? Math.sign(bx - ax) : bx - ax;
  const ey = ax === bx ? Math.sign(by - ay) : by - ay;
  copySpan(abreast, span);
  if (!keepPositive(abreast, aheadOf(ahead, segment, ax, ay, ex, ey), false)) return false;
  if (!keepPositive(abreast, aheadOf(ahead, segment, bx, by, 0 - ex, 0 - ey), false)) return false;
  measureFromLine(segment, ax, ay, ex, ey);
  if (signAt(gap.u, abreast.first) !== signAt(gap.u, abreast.last)) return true;
  return compareGap(abreast.first, radius) < 0 || compareGap(abreast.last, radius) < 0;
}
