import { leastFirst } from '../base/choosing.ts';
import { DECK_CLEARANCE } from '../decks/pieces.ts';
import { nextRowIndex } from '../features/ramps/roadworks.ts';
import {
  cellUnder,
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
import { sweptBy } from '../sim/spaces.ts';
import { heightAt } from '../state/terrain.ts';
import type { Agent, Building, RampWork } from '../state/world.ts';
import { centrelineCell, floorHeight, rowsOf } from '../terrain/ramp-layout.ts';
import { rampRects } from '../terrain/ramp-path.ts';
import { pilesIn } from '../terrain/rock.ts';
import { roadMapOf } from '../traffic/road-map.ts';

/** Something to work on, and how a body has to stand to do it. */
export interface WorkSite {
  rect: Rect;
  z: number;
  /** The least and most clear cells between the body and `rect`. */
  gap: readonly [number, number];
  /** The most millimetres that the body may stand above or below `z`. */
  reach: number;
  /** Ground that the body must keep off. */
  keepOff?: readonly Rect[];
  /** The best place to stand; without one, the nearer to the worker the better. */
  ideal?: Plan;
}

/** Under the shallowest crater, so that nobody works a pit floor from its rim. */
export const ARM_REACH = 1500;
/** The most clear cells between a digger and a pile that it digs. */
export const PILE_GAP = 2;

function cellSite(mine: Mine, at: Plan, most: number): WorkSite {
  return { rect: rectAt(at), z: heightAt(mine.world.terrain, ...at), gap: [0, most], reach: ARM_REACH };
}

export function holeSite(mine: Mine, at: Plan): WorkSite {
  return cellSite(mine, at, 1);
}

export function pileSite(mine: Mine, at: Plan): WorkSite {
  return cellSite(mine, at, PILE_GAP);
}

/**
 * Where the next row of a ramp can be worked from, best first: the road behind it, and failing that, beside
 * the nearest other row that can be reached. So a digger shut in a pit can still cut the ramp that frees it.
 */
export function rowSites(work: RampWork): WorkSite[] {
  const index = nextRowIndex(work);
  const rows = rowsOf(work.shape).slice(0, work.rows);
  const ahead =
    work.kind === 'widen' || work.kind === 'backfill'
      ? [rows[index].rect]
      : rampRects(work.shape, index, work.rows);
  const behind: WorkSite = {
    rect: rows[index].rect,
    z: floorHeight(work.shape, index),
    gap: [0, 2],
    reach: 2 * ARM_REACH,
    keepOff: ahead,
    ideal: centreOf(rectAt(centrelineCell(work.shape, index - 2))),
  };
  const others = rows.filter((_, n) => n % work.shape.width === 0 || n === index || n === rows.length - 1);
  const beside = others.map(
    ({ rect }): WorkSite => ({ rect, z: 0, gap: [0, 1], reach: Number.POSITIVE_INFINITY, keepOff: ahead }),
  );
  const distance = ({ rect }: WorkSite): number => squaredDistance(centreOf(rect), centreOf(behind.rect));
  return [behind, ...beside.sort((a, b) => distance(a) - distance(b))];
}

export function buildingSite(building: Pick<Building, 'rect' | 'z'>): WorkSite {
  return { rect: cover(building.rect), z: building.z, gap: [0, 0], reach: ARM_REACH };
}

/** Beside a digger, where it stands or is bound. */
export function loadingSite(mine: Mine, digger: Agent, at = digger.trip?.goal ?? digger.at): WorkSite {
  return { rect: mine.footprintOf(digger, at), z: at[2], gap: [0, 3], reach: 2 * ARM_REACH };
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

export function isInThroat(throats: Uint8Array, network: Network, node: number): boolean {
  return sweptBy(network, node, node, []).some((space) => throats[space] === 1);
}

/** Metres that a worker would go to avoid each of these. */
const SHUNNED = { taken: 40, crowded: 2, rubble: 3, storey: 6, throat: 30 };

/** The best node to work a site from that passes `test`, clear of other workers and of rubble if it can be; -1 if there is none. */
export function bestStand(mine: Mine, agent: Agent, site: WorkSite, test: NodeTest = () => true): number {
  const { spaces, world } = mine;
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
    score += pilesIn(world, under(node)).length * SHUNNED.rubble + (crowded ? SHUNNED.crowded : 0);
    if (score < least && test(node)) [best, least] = [node, score];
  }
  return best;
}
