import { cellOf, centreOf, clip, eachCell, grow, type Plan, planOf } from '../geometry/plane.ts';
import { homeOf } from '../jobs/parking.ts';
import { canWorkFrom, someStand } from '../jobs/work-sites.ts';
import { footprint, usesDecks } from '../routing/body.ts';
import { Flag } from '../routing/graph.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import { isInMidAir, pointAt, routeBetween, type Spot } from '../sim/places.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { BodyId } from '../state/content.ts';
import { Ground, groundAt } from '../state/terrain.ts';
import { bodyRect } from './hindrance.ts';

/** A place; wherever someone is; anywhere that some work can be done from; or the main ground by the flag. */
export type End = Spot | { agent: number } | { site: WorkSite } | 'home';

/** Can this body get from here to there? Its ends are looked up afresh in each world that it is put to. */
export interface Question {
  body: BodyId;
  from: End;
  to: End;
  avoidVehicles?: boolean;
}

export function isSpot(end: End): end is Spot {
  return Array.isArray(end);
}

export function siteOf(end: End): WorkSite | undefined {
  return typeof end === 'object' && 'site' in end ? end.site : undefined;
}

export function placeOf(mine: Mine, end: End): Plan {
  if (end === 'home') return mine.world.rally;
  if (isSpot(end)) return [end[0], end[1]];
  return 'site' in end ? centreOf(end.site.rect) : planOf(mine.roster.get(end.agent)?.at ?? [0, 0, 0]);
}

/** Whether a typed place is off the site or up in the air, and so has no node. */
export function isLoose(mine: Mine, body: BodyId, end: End): boolean {
  if (groundAt(mine.world.terrain, ...cellOf(placeOf(mine, end))) === Ground.Unclaimed) return true;
  return isSpot(end) && isInMidAir(mine, mine.nav.network(body), pointAt(mine, end));
}

/** The nodes that an end is: for a site, all from which it can be worked. */
function nodesAt(mine: Mine, network: Network, end: End): number[] {
  const nodes: number[] = [];
  if (end === 'home') nodes.push(homeOf(mine, network));
  else if (isSpot(end)) nodes.push(network.nodeAt(pointAt(mine, end)));
  else if ('agent' in end) nodes.push(network.nodeAt(mine.roster.get(end.agent)?.at ?? [0, 0, 0]));
  else someStand(network, undefined, end.site, (node) => nodes.push(node) < 0);
  return nodes.filter((node) => node >= 0);
}

/** The nodes from which a site would be worked if no zone were closed; or if there are none, if there were room too. */
function nodesAround({ graph, body, moves }: Network, site: WorkSite): number[] {
  const nodes: number[] = [];
  eachCell(clip(grow(site.rect, site.gap[1] + body.cells), graph.box), (x, y) => {
    const cell = graph.cellAt(x, y);
    const whole = usesDecks(body) && graph.flags[cell] & Flag.Split ? [] : [cell];
    for (const node of [...whole, ...(usesDecks(body) ? graph.fineIn(cell) : [])])
      if (!graph.connectorAt(node) && canWorkFrom(site, footprint(body, [x, y]), graph.heightOf(node)))
        nodes.push(node);
  });
  const roomy = nodes.filter((node) => moves.canStand(node));
  return roomy.length > 0 ? roomy : nodes;
}

/** The nodes that a way to an end may finish on. The body need not be able to stand there. */
export function nodesOf(mine: Mine, body: BodyId, end: End): number[] {
  const network = mine.nav.network(body);
  const own = nodesAt(mine, network, end);
  const site = siteOf(end);
  const found = own.length === 0 && site ? nodesAround(network, site) : own;
  const cell = network.graph.cellAt(...cellOf(placeOf(mine, end)));
  return found.length > 0 || cell < 0 ? found : [cell];
}

export function lineOfWay(network: Network, nodes: readonly number[]): Plan[] {
  return nodes.map((node) => centreOf(bodyRect(network, node)));
}

/** The verdict, which is the router's own. */
export function isOpen(mine: Mine, { body, from, to, avoidVehicles }: Question): boolean {
  if (isSpot(from) && isSpot(to)) return routeBetween(mine, body, from, to, avoidVehicles).found;
  const network = mine.nav.network(body);
  const { regions, graph } = network;
  const [[start], goals] = [from, to].map((end) => nodesAt(mine, network, end));
  const goal = goals.find((node) => regions.reaches(start ?? -1, node));
  if (goal === undefined || !avoidVehicles) return goal !== undefined;
  return mine.nav.route({ body, from: graph.pointOf(start), to: graph.pointOf(goal) }, mine.parked()).found;
}
