import type { Plan, Rect } from '../geometry/plane.ts';
import { cellUnder, eachCell, grow, rectAt, squaredDistance, toMm } from '../geometry/plane.ts';
import { nearestOnMainGround } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';

/** Metres between the flag and the ore body that a site starts with. */
const LODE_DISTANCE = 24;

/** How far the heights spread in a square of main ground; Infinity if any of it is not main ground. */
function roughness({ graph, regions }: Network, centre: Plan, radius: number): number {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let y = centre[1] - radius; y <= centre[1] + radius; y++) {
    for (let x = centre[0] - radius; x <= centre[0] + radius; x++) {
      const cell = graph.cellAt(x, y);
      if (cell < 0 || regions.regionOf(cell) !== regions.main) return Number.POSITIVE_INFINITY;
      low = Math.min(low, graph.heights[cell]);
      high = Math.max(high, graph.heights[cell]);
    }
  }
  return high - low;
}

/** The flattest square of main ground that is flat enough, or failing that the flattest; of equals, the least `miss`. */
function flatGround(mine: Mine, area: Rect, miss: (at: Plan) => number): Plan | undefined {
  const { flatRadius, maxSpread } = mine.content.rules.rally;
  const network = mine.nav.network('t1');
  const stride = 2 * Math.ceil((area.x1 - area.x0) / 256);
  const spots: Plan[] = [];
  eachCell(area, (x, y) => {
    if (x % stride === 0 && y % stride === 0) spots.push([x, y]);
  });
  let best: Plan | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const spot of spots.sort((a, b) => miss(a) - miss(b))) {
    const spread = roughness(network, spot, flatRadius);
    if (spread <= toMm(maxSpread)) return spot;
    if (spread < least) [best, least] = [spot, spread];
  }
  return best;
}

/** Plants the flag on flat main ground near the centre, and the first ore body on workable ground near the flag. */
export function settleSite(mine: Mine): void {
  const { world } = mine;
  const network = mine.nav.network('t1');
  const fallback = (): Plan => {
    const node = nearestOnMainGround(network, [0, 0]);
    return node < 0 ? [0, 0] : cellUnder(network.graph.pointOf(node));
  };
  const flag = flatGround(mine, world.terrain.box, (at) => squaredDistance(at, [0, 0])) ?? fallback();
  const south: Plan = [flag[0], flag[1] + LODE_DISTANCE];
  const tooNear = (at: Plan): number => (squaredDistance(at, flag) < LODE_DISTANCE * LODE_DISTANCE ? 1e6 : 0);
  const area = grow(rectAt(flag), 2 * LODE_DISTANCE);
  world.rally = flag;
  world.terrain.lode = flatGround(mine, area, (at) => tooNear(at) + squaredDistance(at, south)) ?? flag;
}
