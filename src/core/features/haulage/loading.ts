import type { Point } from '../../geometry/plane.ts';
import { cellUnder, clip, grow, rectAt } from '../../geometry/plane.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import type { Agent } from '../../state/world.ts';

/** Beside a digger, where it stands or is bound. */
export function loadingSite(mine: Mine, digger: Agent, at = digger.trip?.goal ?? digger.at): WorkSite {
  return { rect: mine.footprintOf(digger, at), z: at[2], gap: [0, 3], reach: 2 * ARM_REACH };
}

/** Metres around a place within which its crowding is judged. */
const YARD = 8;

/** The share of the floor around a place that machines are on or bound for, with `agent` among them. 0 if it would be the only one. */
export function crowdingAt(mine: Mine, agent: Agent, at: Point): number {
  const { spaces } = mine;
  const { network, bound } = spaces.of(agent);
  const { graph, body } = network;
  const { cost, heights } = graph;
  const { x0, y0, x1, y1 } = clip(grow(rectAt(cellUnder(at)), YARD), graph.box);
  const z = at[2];
  let open = 0;
  let used = 0;
  for (let y = y0; y < y1; y++) {
    for (let cell = graph.cellAt(x0, y), end = (cell + x1 - x0) | 0; cell < end; cell++) {
      if (cost[cell] === 0 || Math.abs(heights[cell] - z) > ARM_REACH) continue;
      open++;
      if (spaces.isWanted(cell, bound)) used++;
    }
  }
  return used === 0 ? 0 : (used + body.cells * body.cells) / open;
}
