import { compareMoments, copyMoment, END, emptyMoment, type Moment, START } from './moment.ts';

/** A closed stretch of a segment. */
export interface Span {
  readonly first: Moment;
  readonly last: Moment;
}

/** A quantity that changes evenly along a segment: `start` at its start, `start + change` at its end. */
export interface Linear {
  start: number;
  change: number;
}

export const WHOLE: Span = { first: START, last: END };

export function emptySpan(): Span {
  return { first: emptyMoment(), last: emptyMoment() };
}

export function emptyLinear(): Linear {
  return { start: 0, change: 0 };
}

export function copySpan(out: Span, span: Span): Span {
  copyMoment(out.first, span.first);
  copyMoment(out.last, span.last);
  return out;
}

/** When a quantity is zero. It must be one that changes. */
export function rootOf(out: Moment, linear: Linear): Moment {
  out.n = linear.change > 0 ? 0 - linear.start : linear.start + 0;
  out.d = Math.abs(linear.change);
  return out;
}

const root = emptyMoment();

export function signAt(linear: Linear, moment: Moment): number {
  if (linear.change === 0) return linear.start > 0 ? 1 : linear.start < 0 ? -1 : 0;
  rootOf(root, linear);
  return linear.change > 0 ? compareMoments(moment, root) : compareMoments(root, moment);
}

/**
 * Narrows a span to where a quantity is not negative; false if nothing is left. With `strictly`, the
 * quantity must be positive somewhere in it.
 */
export function keepPositive(span: Span, linear: Linear, strictly: boolean): boolean {
  const least = strictly ? 1 : 0;
  if (linear.change === 0) return linear.start >= least;
  rootOf(root, linear);
  if (linear.change > 0) {
    if (compareMoments(span.last, root) < least) return false;
    if (compareMoments(root, span.first) > 0) copyMoment(span.first, root);
  } else {
    if (compareMoments(root, span.first) < least) return false;
    if (compareMoments(root, span.last) < 0) copyMoment(span.last, root);
  }
  return true;
}

const margin = emptyLinear();

/** Narrows a span to where a coordinate that runs `from` one value `to` another lies between two bounds. */
export function keepBetween(
  span: Span,
  from: number,
  to: number,
  low: number,
  high: number,
  strictly: boolean,
): boolean {
  if (from > low && to > low && from < high && to < high) return true;
  margin.start = from - low;
  margin.change = to - from;
  if (!keepPositive(span, margin, strictly)) return false;
  margin.start = high - from;
  margin.change = from - to;
  return keepPositive(span, margin, strictly);
}
