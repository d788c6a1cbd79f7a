import { EXACT_BELOW, signOf, type Term } from './polynomial.ts';

/** How far along a segment, from 0 to 1, as the exact fraction n / d. It is not reduced; d is positive. */
export interface Moment {
  n: number;
  d: number;
}

export const START: Readonly<Moment> = { n: 0, d: 1 };
export const END: Readonly<Moment> = { n: 1, d: 1 };

export function emptyMoment(): Moment {
  return { n: 0, d: 1 };
}

export function copyMoment(out: Moment, moment: Moment): void {
  out.n = moment.n;
  out.d = moment.d;
}

const values = new Float64Array(4);
const DIFFERENCE: readonly Term[] = [
  [1, 0, 1],
  [-1, 2, 3],
];

/** Negative if `a` comes first, zero if they are the same moment. */
export function compareMoments(a: Moment, b: Moment): number {
  const left = a.n * b.d;
  const right = b.n * a.d;
  // Rounding keeps order, so only a tie between rounded products is in doubt.
  if (left !== right) return left < right ? -1 : 1;
  if (Math.abs(left) < EXACT_BELOW) return 0;
  values[0] = a.n;
  values[1] = b.d;
  values[2] = b.n;
  values[3] = a.d;
  return signOf(DIFFERENCE, values);
}
