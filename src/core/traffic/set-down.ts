import { DECK_CLEARANCE } from '../decks/pieces.ts';
import { contains, grow, planOf, type Rect, union } from '../geometry/plane.ts';
import { usesDecks } from '../routing/body.ts';
import { nearestStand } from '../routing/nearest.ts';
import type { Mine } from '../sim/mine.ts';
import { type Agent, BERTHED } from '../state/world.ts';

/** Cells within which other ground counts as being about as near. */
const NEAR = 4;

/**
 * The nearest free place: on the main ground if that is about as near as any, or is beside what has been `built` over the
 * agent, so that a shove strands nobody. -1 if there is none.
 */
export function footingNear(mine: Mine, agent: Agent, built?: Rect): number {
  const network = mine.networkOf(agent);
  const { graph, regions } = network;
  const at = planOf(agent.at);
  const isFree = (node: number): boolean => mine.spaces.isFree(network, node, agent);
  const isMain = (node: number): boolean => regions.regionOf(node) === regions.main && isFree(node);
  const isLevel = (node: number): boolean => Math.abs(graph.heightOf(node) - agent.at[2]) < DECK_CLEARANCE;
  const aside = usesDecks(network.body)
    ? nearestStand(network, at, (node) => isLevel(node) && isMain(node), NEAR)
    : -1;
  const nearest = aside >= 0 ? aside : nearestStand(network, at, isFree);
  if (nearest < 0 || isMain(nearest)) return nearest;
  const landing = mine.footprintOf(agent, graph.pointOf(nearest));
  const around = grow(union(landing, built ?? landing), NEAR);
  const reach = Math.ceil(
    Math.max(at[0] - around.x0, around.x1 - at[0], at[1] - around.y0, around.y1 - at[1]),
  );
  const main = nearestStand(network, at, isMain, reach);
  return main >= 0 && contains(around, ...planOf(graph.pointOf(main))) ? main : nearest;
}

/** Puts an agent on a node, at rest. */
export function setDown(mine: Mine, agent: Agent, node: number): void {
  Object.assign(agent, { at: mine.nav.graph.pointOf(node), trip: null, worked: 0, waited: 0 });
  if (!agent.person?.berth) agent.task = null;
  mine.note(agent);
  const rider = mine.roster.claimantOf(agent);
  if (!rider?.person?.berth) return;
  // Someone who was half way in or out goes along in the cab.
  rider.person.berth.climb = BERTHED;
  mine.note(Object.assign(rider, { at: agent.at }));
}

/** Stands agents on ground that has changed, or beside their place if they no longer fit there. */
export function refoot(mine: Mine, agents: readonly Agent[], built?: Rect): void {
  const { spaces } = mine;
  for (const agent of agents) spaces.release(agent);
  for (const hook of mine.pack.rulebook.hooks.onDisturbed) for (const agent of agents) hook(mine, agent);
  // Those who stand still come first: one in mid-step can give the step up.
  for (const agent of agents.toSorted(
    (a, b) => Math.sign(a.trip?.progress ?? 0) - Math.sign(b.trip?.progress ?? 0),
  )) {
    const { network, node } = spaces.note(agent);
    if (node >= 0 && !spaces.unplaced.has(agent) && !agent.person?.berth?.machine)
      agent.at = network.graph.pointOf(node);
  }
  for (const agent of agents) {
    const node = spaces.unplaced.has(agent) ? footingNear(mine, agent, built) : -1;
    if (node >= 0) setDown(mine, agent, node);
  }
}
