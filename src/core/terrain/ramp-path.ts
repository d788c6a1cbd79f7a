import { Refusal } from '../base/refusal.ts';
import { placeText } from '../base/wording.ts';
import { cellOf, overlaps, type Plan, type Point, type Rect, rectAt, union } from '../geometry/plane.ts';
import type { RampShape } from '../state/world.ts';
import { isCurve, rowRect } from './curves.ts';

/** A centreline from the top down, which stops short of its last cell, and the road's width about it. */
export interface RampLine {
  readonly path: readonly Plan[];
  readonly width: RampShape['width'];
  readonly curve?: readonly Point[];
}

/** One straight stretch of a centreline. */
export interface RampLeg {
  from: Plan;
  dx: number;
  dy: number;
  length: number;
  /** Metres of centreline before it. */
  start: number;
}

export function legsOfPath(path: readonly Plan[]): RampLeg[] {
  let start = 0;
  return path.slice(1).map(([x, y], n) => {
    const from = path[n];
    const length = Math.abs(x - from[0]) + Math.abs(y - from[1]);
    start += length;
    return { from, dx: Math.sign(x - from[0]), dy: Math.sign(y - from[1]), length, start: start - length };
  });
}

export function rampLength({ path, curve }: Pick<RampLine, 'path' | 'curve'>): number {
  if (curve) return curve.length - 1;
  return legsOfPath(path).reduce((sum, leg) => sum + leg.length, 0);
}

/** The cell `along` metres down a leg and `across` metres to its right. */
export function legCell(
  { from, dx, dy }: Pick<RampLeg, 'from' | 'dx' | 'dy'>,
  along: number,
  across = 0,
): Plan {
  return [from[0] + dx * along - dy * across + 0, from[1] + dy * along + dx * across + 0];
}

/** The cells of a leg's corridor from `first` up to `end` metres along it. */
export function legRect(
  leg: Pick<RampLeg, 'from' | 'dx' | 'dy'>,
  width: number,
  first: number,
  end: number,
): Rect {
  return union(rectAt(legCell(leg, first, -(width >> 1))), rectAt(legCell(leg, end - 1, width >> 1)));
}

/**
 * A road is rows of `width` cells, one for each metre of centreline. The square landing at a corner belongs
 * to the leg that leaves it, so that leg's rows begin half a width early, and those of the leg before end there.
 */
export function rowSpans({ path, width }: RampLine): { leg: RampLeg; first: number; end: number }[] {
  const half = width >> 1;
  return legsOfPath(path).map((leg, n) => ({
    leg,
    first: n > 0 ? -half : 0,
    end: leg.length - (n < path.length - 2 ? half : 0),
  }));
}

/** The corridor between two rows, as a rect for each leg, or for each row of a curve. The empty inside of a turn is in none of them. */
export function rampRects(line: RampLine, from = 0, to = Number.POSITIVE_INFINITY): Rect[] {
  const { curve, width } = line;
  if (curve) {
    const length = Math.max(0, Math.min(to, curve.length - 1) - from);
    return Array.from({ length }, (_, n) => rowRect(curve, width, from + n));
  }
  return rowSpans(line).flatMap(({ leg, first, end }) => {
    const [a, b] = [Math.max(first, from - leg.start), Math.min(end, to - leg.start)];
    return a < b ? [legRect(leg, line.width, a, b)] : [];
  });
}

/** Whole cells, without the corners at which the way runs straight on. */
export function pathThrough(places: readonly Plan[]): Plan[] {
  const cells = places.map(cellOf);
  const legs = legsOfPath(cells);
  if (legs.length === 0) throw new Refusal('bad_argument', 'A path needs two places or more.');
  for (const { from, dx, dy } of legs) {
    if (dx !== 0 && dy !== 0)
      throw new Refusal(
        'not_straight',
        `The leg that begins at ${placeText(from)} is diagonal; a leg runs north, south, east or west.`,
      );
    if (dx === 0 && dy === 0)
      throw new Refusal('leg_too_short', `The leg that begins at ${placeText(from)} has no length.`);
  }
  return cells.filter((_, n) => !(legs[n - 1]?.dx === legs[n]?.dx && legs[n - 1]?.dy === legs[n]?.dy));
}

/** Why a line cannot be a road, if there is a reason. */
export function findLineFault(line: RampLine, maxLength: number): Refusal | undefined {
  if (line.curve)
    return isCurve(line.curve)
      ? undefined
      : new Refusal('bad_argument', 'A curved road has a point for each metre, from its top down.');
  const legs = legsOfPath(line.path);
  const length = rampLength(line);
  if (length > maxLength) {
    return new Refusal(
      'too_long',
      `A ramp is ${maxLength} m long at most; this needs ${length} m.`,
      undefined,
      { needed: length, max: maxLength },
    );
  }
  const reversed = legs.find((leg, n) => n > 0 && leg.dx === -legs[n - 1].dx && leg.dy === -legs[n - 1].dy);
  if (reversed)
    return new Refusal(
      'legs_cross',
      `The road doubles back on itself at ${placeText(reversed.from)}.`,
      rectAt(reversed.from),
    );
  const short = legs.find((leg) => leg.length < line.width);
  if (short) {
    const problem = `Each leg of a ramp ${line.width} m wide must be at least that long; the one from ${short.from} is ${short.length} m.`;
    return new Refusal('leg_too_short', problem);
  }
  const rects = rampRects(line);
  for (const [n, rect] of rects.entries()) {
    const crossed = rects.findIndex((other, k) => k < n && overlaps(rect, other));
    if (crossed >= 0) return new Refusal('legs_cross', `Leg ${n + 1} runs into leg ${crossed + 1}.`, rect);
  }
  return undefined;
}
