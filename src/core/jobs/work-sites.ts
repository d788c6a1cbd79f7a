import { indexOfLeast } from '../base/choosing.ts';
import {
  clip,
  cover,
  gapBetween,
  grow,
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
import type { NodeTest } from '../routing/nearest.ts';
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

/** Visits the nodes that a body can get to (with no `from`, stand on) and work a site from, until `visit` returns true. It costs no search. */
export function someStand(
  network: Network,
  from: number | undefined,
  site: WorkSite,
  visit: NodeTest,
): boolean {
  const { graph, regions, body, moves } = network;
  const { rect, gap, z, reach, keepOff } = site;
  const { x0, y0, x1, y1 } = clip(grow(rect, gap[1] + body.cells), graph.box);
  const behind = overhang(body);
  const ahead = body.cells - behind;
  const home = from === undefined ? -1 : regions.regionOf(from);
  const isReached = (node: number): boolean =>
    from === undefined || regions.joins(home, regions.regionOf(node));
  const isLevel = (node: number): boolean => Math.abs(graph.heightOf(node) - z) <= reach;
  const serves = (node: number): boolean =>
    moves.canStand(node) && isLevel(node) && !graph.connectorAt(node) && isReached(node) && visit(node);
  const { out, into } = moves;
  for (let y = y0 | 0; y < y1; y++) {
    // Cells that are joined both ways are in one region, so a run of them is asked about once.
    let isRunReached: boolean | undefined;
    for (let x = x0 | 0, cell = graph.cellAt(x, y); x < x1; x++, cell++) {
      if ((out[cell] & into[cell] & WEST) === 0) isRunReached = undefined;
      else if (isRunReached === false && (graph.flags[cell] & Flag.NearPiece) === 0) continue;
      // As `canWorkFrom` has it, without making a rect for each cell.
      const apart = Math.max(
        rect.x0 - x - ahead,
        x - behind - rect.x1,
        rect.y0 - y - ahead,
        y - behind - rect.y1,
      );
      if (apart < gap[0] || apart > gap[1] || (keepOff && overlapsAny(keepOff, footprint(body, [x, y]))))
        continue;
      if (graph.hasZones && moves.rule.isKeptOut(cell)) continue;
      if (moves.canStand(cell) && isLevel(cell)) {
        isRunReached ??= isReached(cell);
        if (isRunReached && visit(cell)) return true;
      }
      if (usesDecks(body) && graph.fineIn(cell).some(serves)) return true;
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
