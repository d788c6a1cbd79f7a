import type { Fix } from '../../core/doctor/faults.ts';

/** The one offer that the advice line has room for: the best that can be paid for, or else the nearest to that. */
export function withinMeans<T extends Pick<Fix, 'cost'>>(offers: readonly T[], cash: number): T[] {
  const paid = offers.find(({ cost }) => cost <= Math.max(0, cash));
  return paid ? [paid] : offers.toSorted((a, b) => a.cost - b.cost).slice(0, 1);
}
