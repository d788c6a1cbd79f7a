import { indexOfLeast } from '../base/choosing.ts';
import {
  cover,
  gapBetween,
  overlaps,
  type Plan,
  type Point,
  planOf,
  type Rect,
  rectAt,
  squaredDistance,
} from '../geometry/plane.ts';
import { footprint, overhang, usesDecks } from '../routing/body.ts';
import { Flag } from '../routing/graph.ts';
import { WEST } from '../routing/moves.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { WorkSite } from '../sim/work-site.ts';
import { heightAt } from '../state/terrain.ts';
import type { Agent, Building } from '../state/world.ts';

/** Under the shallowest crater, so that nobody works a pit floor from its rim. */
export const ARM_REACH = 1500;
/** The most clear cells between a digger and a pile that it digs. */
export const PILE_GAP = 2;

export function cellSite(mine: Mine, at: Plan, most: number): WorkSite {
  return { rect: rectAt(at), z: heightAt(mine.world.terrain, ...at), gap: [0, most], reach: ARM_REACH };
}

export function pileSite(mine: Mine, at: Plan): WorkSite {
  return cellSite(mine, at, PILE_GAP);
}

/** With a `lip`, it can also be worked from ground that is up to so many millimetres higher. */
export function buildingSite({
  rect,
  z,
  lip = 0,
}: Pick<Building, 'rect' | 'z'> & { lip?: number }): WorkSite {
  return { rect: cover(rect), z: z + lip / 2, gap: [0, 0], reach: ARM_REACH + lip / 2 };
}

function overlapsAny(rects: readonly Rect[], under: Rect): boolean {
  return rects.some((rect) => overlaps(rect, under));
}

export function canWorkFrom(site: WorkSite, under: Rect, z: number): boolean {
  const gap = gapBetween(site.rect, under);
  if (gap < site.gap[0] || gap > site.gap[1] || Math.abs(z - site.z) > site.reach) return false;
  return !site.keepOff || !overlapsAny(site.keepOff, under);
}

/** Takes a node, the cell that it is in, and how many clear cells lie between a body there and the site. Returns true to stop. */
type StandVisitor = (node: number, x: number, y: number, apart: number) => boolean;

function isLevelWith({ z, reach }: WorkSite, height: number): boolean {
  return Math.abs(height - z) <= reach;
}

/** Visits the nodes that a body can get to (with no `from`, stand on) and work a site from, until `visit` returns true. It costs no search. */
export function someStand(
  { graph, regions, body, moves }: Network,
  from: number | undefined,
  site: WorkSite,
  visit: StandVisitor,
): boolean {
  const { rect, gap, keepOff } = site;
  const { out, into, stands } = moves;
  const { heights, flags, hasZones, box } = graph;
  const least = gap[0];
  const most = gap[1];
  const behind = overhang(body);
  const ahead = body.cells - behind;
  // The anchors at which a body would just touch each side of the site.
  const west = rect.x0 - ahead;
  const east = rect.x1 + behind;
  const north = rect.y0 - ahead;
  const south = rect.y1 + behind;
  const x0 = Math.max(box.x0, Math.ceil(west - most)) | 0;
  const x1 = Math.min(box.x1 - 1, Math.floor(east + most)) | 0;
  const y1 = Math.min(box.y1 - 1, Math.floor(south + most)) | 0;
  const home = from === undefined ? -1 : regions.regionOf(from);
  for (let y = Math.max(box.y0, Math.ceil(north - most)) | 0; y <= y1; y++) {
    // Cells that are joined both ways are in one region, so a run of them is asked about once.
    let isRunReached: boolean | undefined;
    for (let x = x0, cell = graph.cellAt(x, y); x <= x1; x++, cell++) {
      if ((out[cell] & into[cell] & WEST) === 0) isRunReached = undefined;
      const hasFine = usesDecks(body) && (flags[cell] & Flag.NearPiece) !== 0;
      const serves = stands[cell] > 0 && isRunReached !== false && isLevelWith(site, heights[cell]);
      const apart = Math.max(west - x, x - east, north - y, y - south);
      if (!(serves || hasFine) || apart < least) continue;
      if (keepOff && overlapsAny(keepOff, footprint(body, [x, y]))) continue;
      if (hasZones && moves.rule.isKeptOut(cell)) continue;
      if (serves) isRunReached ??= from === undefined || regions.joins(home, regions.regionOf(cell));
      if (serves && isRunReached && visit(cell, x, y, apart)) return true;
      if (!hasFine) continue;
      for (const node of graph.fineIn(cell)) {
        if (!moves.canStand(node) || !isLevelWith(site, graph.heightOf(node)) || graph.connectorAt(node))
          continue;
        if (from !== undefined && !regions.joins(home, regions.regionOf(node))) continue;
        if (visit(node, x, y, apart)) return true;
      }
    }
  }
  return false;
}

export function hasStand(network: Network, from: number, site: WorkSite): boolean {
  return someStand(network, from, site, () => true);
}

export function standsAt(network: Network, from: number, site: WorkSite): number[] {
  const stands: number[] = [];
  someStand(network, from, site, (node) => stands.push(node) < 0);
  return stands;
}

export function standsFor(mine: Mine, agent: Agent, site: WorkSite): number[] {
  return standsAt(mine.networkOf(agent), mine.nodeOf(agent), site);
}

/** Of the nodes that a body can get to and work a site from, the nearest; -1 if there is none. */
export function nearestStandAt(network: Network, from: Point, site: WorkSite): number {
  const stands = standsAt(network, network.nodeAt(from), site);
  const here = planOf(from);
  return (
    stands[indexOfLeast(stands.map((node) => squaredDistance(planOf(network.graph.pointOf(node)), here)))] ??
    -1
  );
}

/** The same beside a building. */
export function approachNode(network: Network, from: Point, building: Pick<Building, 'rect' | 'z'>): number {
  return nearestStandAt(network, from, buildingSite(building));
}

export function canWork(mine: Mine, agent: Agent, site: WorkSite): boolean {
  return hasStand(mine.networkOf(agent), mine.nodeOf(agent), site);
}
