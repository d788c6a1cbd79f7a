import type { Points } from './points.ts';

// Rows of a list that are no part of the site: a sum with no label, a base station, a fix that was lost.

/** With fewer points there is no telling which belong. */
const FEWEST = 8;
/** At most this share of the points, and this many, can be strays. */
const MOST = { share: 0.05, count: 10 };
/** How far outside the rest a stray lies, in times their width. */
const WIDTHS_AWAY = 5;

function isSumOfTheRest(values: readonly number[]): boolean {
  const last = values[values.length - 1];
  const rest = values.reduce((sum, value) => sum + (value || 0), 0) - last;
  return last !== 0 && Math.abs(rest - last) <= Math.abs(last) * 1e-4;
}

/** The places in the list of the few points that lie far from all the rest. */
export function straysIn({ xs, ys, zs }: Points): number[] {
  const { length } = xs;
  if (length > 4 && [xs, ys, zs].every(isSumOfTheRest)) return [length - 1];
  if (length < FEWEST) return [];
  const most = Math.min(MOST.count, Math.ceil(length * MOST.share));
  const [east, north] = [xs, ys].map((values) => {
    const sorted = Float64Array.from(values).sort();
    return { low: sorted[most], high: sorted[length - 1 - most] };
  });
  const reach = WIDTHS_AWAY * Math.max(east.high - east.low, north.high - north.low);
  const isOutside = (value: number, { low, high }: typeof east): boolean =>
    value < low - reach || value > high + reach;
  const strays: number[] = [];
  for (let n = 0; n < length; n++) if (isOutside(xs[n], east) || isOutside(ys[n], north)) strays.push(n);
  return strays.length <= most ? strays : [];
}
