import { overlaps, planOf, type Rect } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { requestRoute, tripOrigin } from '../mine/trips.ts';
import { METRE } from '../routing/cost.ts';
import type { Journey } from '../routing/navigator.ts';
import { STEPS_PER_TICK } from '../state/limits.ts';
import type { Agent, Task, Trip } from '../state/world.ts';
import { isHeldByLift } from './lifts.ts';

/** Gives an agent a task, and a trip to the node at which it is done unless it is there already. */
export function sendTo(mine: Mine, agent: Agent, task: Task, node: number): void {
  agent.task = task;
  agent.worked = 0;
  agent.failures = 0;
  if (node === mine.nodeOf(agent) && !agent.trip?.progress) agent.trip = null;
  else requestRoute(mine.world.step, agent, mine.nav.graph.pointOf(node), 0);
}

/** The cost of the step that an agent is on or about to take; 0 if there is none, or it is no longer legal. */
export function nextStepCost(mine: Mine, agent: Agent): number {
  const network = mine.networkOf(agent);
  const next = agent.trip?.ahead.at(-1);
  return next ? network.moves.stepCost(mine.nodeOf(agent), network.nodeAt(next)) : 0;
}

function journeyOf(mine: Mine, agent: Agent, trip: Trip): Journey {
  return { body: mine.kindOf(agent).body, from: tripOrigin(agent, trip), to: trip.goal };
}

/** Spends the step's allowance on the routes that are awaited, soonest due first. It changes no state. */
export function stepSearches(mine: Mine): void {
  const awaited = mine.world.agents.flatMap((agent) => {
    const { trip } = agent;
    return trip && trip.due !== null ? [{ due: trip.due, ...journeyOf(mine, agent, trip) }] : [];
  });
  mine.nav.work(awaited.sort((a, b) => a.due - b.due));
}

function deliver(mine: Mine, agent: Agent, trip: Trip): void {
  const route = mine.nav.route(journeyOf(mine, agent, trip));
  trip.due = null;
  if (route.found) trip.ahead = [...route.waypoints.slice(1).reverse(), ...trip.ahead];
  else agent.task = null;
  if (!route.found && route.reason === 'no_ramp_available') {
    const message = `${mine.nameOf(agent)} has no ramp to the bench it was bound for.`;
    mine.emit({ kind: 'no_ramp_available', at: planOf(agent.at), message });
  }
  trip.goal = tripOrigin(agent, trip);
}

/** One step of movement. Time goes as cost does, so the cheapest route is also the quickest. */
export function travel(mine: Mine, agent: Agent, closed?: Rect): void {
  const { trip } = agent;
  if (!trip) return;
  if (trip.due !== null && trip.due <= mine.world.step) deliver(mine, agent, trip);
  const network = mine.networkOf(agent);
  let allowance = Math.round((mine.kindOf(agent).speed * METRE) / STEPS_PER_TICK);
  for (let next = trip.ahead.at(-1); next && allowance > 0; next = trip.ahead.at(-1)) {
    const cost = nextStepCost(mine, agent);
    if (cost === 0) {
      trip.progress = 0;
      requestRoute(mine.world.step, agent, trip.goal, 0);
      return;
    }
    const entering =
      closed && !mine.isInside(agent, closed) && overlaps(closed, mine.footprintOf(agent, next));
    if (entering && agent.task?.kind !== 'evacuate') return;
    if (isHeldByLift(mine, agent, next)) return;
    const spent = Math.min(allowance, Math.max(0, cost - trip.progress));
    allowance -= spent;
    trip.progress += spent;
    if (trip.progress < cost) return;
    agent.at = network.graph.pointOf(network.nodeAt(next));
    trip.ahead.pop();
    trip.progress = 0;
  }
  if (trip.ahead.length === 0 && trip.due === null) agent.trip = null;
}
