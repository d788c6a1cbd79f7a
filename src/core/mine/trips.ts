import { type Point, toMetres } from '../geometry/plane.ts';
import type { Agent, Trip } from '../state/world.ts';

/** A route takes one step to arrive, and one more for each this many metres between its ends. */
const METRES_PER_STEP_OF_WAIT = 40;

/** Where a requested route begins: the end of the steps that the mover takes while it waits. */
export function tripOrigin(agent: Agent, trip: Trip): Point {
  return trip.ahead[0] ?? agent.at;
}

/**
 * Asks for a route to `goal`. The step on which it is delivered depends on the world alone, never on how
 * long the search takes. Meanwhile the mover keeps up to `leadIn` nodes of the route it had.
 */
export function requestRoute(step: number, agent: Agent, goal: Point, leadIn: number): void {
  const progress = agent.trip?.progress ?? 0;
  const kept = Math.max(leadIn, progress > 0 ? 1 : 0);
  const trip: Trip = {
    goal,
    ahead: kept > 0 ? (agent.trip?.ahead.slice(-kept) ?? []) : [],
    due: null,
    progress,
  };
  const origin = tripOrigin(agent, trip);
  const span = toMetres(Math.max(Math.abs(goal[0] - origin[0]), Math.abs(goal[1] - origin[1])));
  trip.due = step + 1 + Math.floor(span / METRES_PER_STEP_OF_WAIT);
  agent.trip = trip;
}
