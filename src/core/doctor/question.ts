import { cellOf, centreOf, type Plan, planOf } from '../geometry/plane.ts';
import { homeOf } from '../jobs/parking.ts';
import { someStand } from '../jobs/work-sites.ts';
import type { Mine } from '../sim/mine.ts';
import { pointAt, routeBetween, type Spot } from '../sim/places.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { BodyId } from '../state/content.ts';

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

export function placeOf(mine: Mine, end: End): Plan {
  if (end === 'home') return mine.world.rally;
  if (isSpot(end)) return [end[0], end[1]];
  return 'site' in end ? centreOf(end.site.rect) : planOf(mine.roster.get(end.agent)?.at ?? [0, 0, 0]);
}

/** The nodes that an end could be. The body need not be able to stand there. */
export function nodesOf(mine: Mine, body: BodyId, end: End): number[] {
  const network = mine.nav.network(body);
  const nodes: number[] = [];
  if (end === 'home') nodes.push(homeOf(mine, network));
  else if (isSpot(end)) nodes.push(network.nodeAt(pointAt(mine, end)));
  else if ('agent' in end) nodes.push(network.nodeAt(mine.roster.get(end.agent)?.at ?? [0, 0, 0]));
  else someStand(network, undefined, end.site, (node) => nodes.push(node) < 0);
  const found = nodes.filter((node) => node >= 0);
  const cell = network.graph.cellAt(...cellOf(placeOf(mine, end)));
  return found.length > 0 || cell < 0 ? found : [cell];
}

/** The verdict, which is the router's own. */
export function isOpen(mine: Mine, { body, from, to, avoidVehicles }: Question): boolean {
  if (isSpot(from) && isSpot(to)) return routeBetween(mine, body, from, to, avoidVehicles).found;
  const { regions, graph } = mine.nav.network(body);
  const [[start], goals] = [from, to].map((end) => nodesOf(mine, body, end));
  const goal = goals.find((node) => regions.reaches(start ?? -1, node));
  if (goal === undefined || !avoidVehicles) return goal !== undefined;
  return mine.nav.route({ body, from: graph.pointOf(start), to: graph.pointOf(goal) }, mine.parked()).found;
}
