import { MAX_CREST_CORNERS } from '../../../core/base/limits.ts';
import type { Plan } from '../../../core/geometry/plane.ts';

/** Square metres that a corner must add to an outline, to be worth keeping. */
const LEAST_BULGE = 0.02;

/** The area of a triangle, which is negative if it turns left. */
function bulge(a: Plan, b: Plan, c: Plan): number {
  return ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
}

function halfBand(sorted: readonly Plan[]): Plan[] {
  const band: Plan[] = [];
  for (const at of sorted) {
    while (band.length > 1 && bulge(band[band.length - 2], band[band.length - 1], at) <= LEAST_BULGE)
      band.pop();
    band.push(at);
  }
  return band.slice(0, -1);
}

/** The convex hull of some places, as a rubber band would lie around them, with no more corners than a crest may have. */
export function bandAround(places: readonly Plan[]): Plan[] {
  const sorted = places.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const band = [...halfBand(sorted), ...halfBand(sorted.toReversed())];
  while (band.length > MAX_CREST_CORNERS) {
    const bulges = band.map((at, n) => bulge(band.at(n - 1) as Plan, at, band[(n + 1) % band.length]));
    band.splice(bulges.indexOf(Math.min(...bulges)), 1);
  }
  return band;
}
