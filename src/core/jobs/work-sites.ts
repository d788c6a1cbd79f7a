import { leastFirst } from '../base/choosing.ts';
import { DECK_CLEARANCE } from '../decks/pieces.ts';
import {
  centreOf,
  clip,
  cover,
  eachCell,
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
import type { NodeTest } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import { sweptBy } from '../sim/sweep.ts';
import type { WorkSite } from '../sim/work-site.ts';
import { heightAt } from '../state/terrain.ts';
import type { Agent, Building } from '../state/world.ts';
import { roadMapOf } from '../traffic/road-map.ts';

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

export function buildingSite(building: Pick<Building, 'rect' | 'z'>): WorkSite {
  return { rect: cover(building.rect), z: building.z, gap: [0, 0], reach: ARM_REACH };
}

export function canWorkFrom(site: WorkSite, under: Rect, z: number): boolean {
  const gap = gapBetween(site.rect, under);
  if (gap < site.gap[0] || gap > site.gap[1] || Math.abs(z - site.z) > site.reach) return false;
  return !site.keepOff?.some((rect) => overlaps(rect, under));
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
  const serves = (node: number): boolean =>
    moves.canStand(node) &&
    Math.abs(graph.heightOf(node) - z) <= reach &&
    !graph.connectorAt(node) &&
    (from === undefined || regions.reaches(from, node)) &&
    visit(node);
  for (let y = y0; y < y1; y++) {
    for (let x = x0; x < x1; x++) {
      // As `canWorkFrom` has it, without making a rect for each cell.
      const apart = Math.max(
        rect.x0 - x - ahead,
        x - behind - rect.x1,
        rect.y0 - y - ahead,
        y - behind - rect.y1,
      );
      if (
        apart < gap[0] ||
        apart > gap[1] ||
        keepOff?.some((each) => overlaps(each, footprint(body, [x, y])))
      )
        continue;
      const cell = graph.cellAt(x, y);
      if (graph.hasZones && moves.rule.isKeptOut(cell)) continue;
      if (serves(cell) || (usesDecks(body) && graph.fineIn(cell).some(serves))) return true;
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

/** Of the nodes beside a building that a body can get to, the nearest; -1 if there is none. */
export function approachNode(network: Network, from: Point, building: Pick<Building, 'rect' | 'z'>): number {
  const distance = (node: number): number =>
    squaredDistance(planOf(network.graph.pointOf(node)), planOf(from));
  return (
    standsAt(network, network.nodeAt(from), buildingSite(building)).sort(
      (a, b) => distance(a) - distance(b),
    )[0] ?? -1
  );
}

export function canWork(mine: Mine, agent: Agent, site: WorkSite): boolean {
  return hasStand(mine.networkOf(agent), mine.nodeOf(agent), site);
}

export function isInThroat(throats: Uint8Array, network: Network, node: number): boolean {
  return sweptBy(network, node, node, []).some((space) => throats[space] === 1);
}

/** Metres that a worker would go to avoid each of these. */
const SHUNNED = { taken: 40, crowded: 2, rubble: 3, storey: 6, throat: 30 };

/** The best node to work a site from that passes `test`, clear of other workers and of rubble if it can be; -1 if there is none. */
export function bestStand(mine: Mine, agent: Agent, site: WorkSite, test: NodeTest = () => true): number {
  const { spaces } = mine;
  const network = mine.networkOf(agent);
  const { graph, body } = network;
  const { throats } = roadMapOf(mine);
  const from = site.ideal ?? planOf(agent.at);
  const { bound } = spaces.of(agent);
  const stands = standsFor(mine, agent, site);
  const under = (node: number): Rect => {
    const cell = graph.cellOfNode(node);
    return footprint(body, [graph.cellX(cell), graph.cellY(cell)]);
  };
  /** The score of a node with nothing in the way, which it cannot beat. */
  const plain = (node: number): number => {
    const rect = under(node);
    const storeys = agent.person
      ? Math.floor(Math.abs(graph.heightOf(node) - agent.at[2]) / DECK_CLEARANCE)
      : 0;
    const offGap = site.ideal ? 0 : Math.abs(gapBetween(site.rect, rect) - Math.min(1, site.gap[1] - 1));
    return Math.sqrt(squaredDistance(centreOf(rect), from)) + 2 * offGap + storeys * SHUNNED.storey;
  };
  let best = -1;
  let least = Number.POSITIVE_INFINITY;
  for (const node of leastFirst(stands, plain)) {
    let score = plain(node);
    if (score >= least) break;
    if (!spaces.isVacant(network, node, agent)) score += SHUNNED.taken;
    if (score < least && !site.ideal && isInThroat(throats, network, node)) score += SHUNNED.throat;
    if (score >= least) continue;
    let crowded = false;
    eachCell(grow(under(node), 1), (x, y) => {
      crowded ||= spaces.isWanted(graph.cellAt(x, y), bound);
    });
    score += mine.piles.in(under(node)).length * SHUNNED.rubble + (crowded ? SHUNNED.crowded : 0);
    if (score >= least || !test(node)) continue;
    best = node;
    least = score;
  }
  return best;
}
