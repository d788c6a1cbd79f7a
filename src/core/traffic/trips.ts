import { type Point, toMetres } from '../geometry/plane.ts';
import { toPoint, type Waypoint } from '../geometry/waypoint.ts';
import type { Mine } from '../sim/mine.ts';
import type { Agent, Task, Trip } from '../state/world.ts';

/** A route takes one step to arrive, and one more for each this many metres between its ends. */
const METRES_PER_STEP_OF_WAIT = 40;
/** Steps of seniority that a machine has over a person, and that one who flees a blast has over both. */
const SENIORITY = 1_000_000;

/** A trip with its route in hand, that holds no lock and no reservation. */
export function newTrip(goal: Point, ahead: Waypoint[], rank: number): Trip {
  return { goal, ahead, due: null, progress: 0, rank, lane: 0, passing: 0, reserved: 0, ticket: 0 };
}

/** Steps since a trip began. Making way, and being given a new goal on the way, do not begin it again. */
export function ageOf({ rank }: Trip, step: number): number {
  return (step - rank) % SENIORITY;
}

/** Where a requested route begins: the end of the steps that the mover takes while it waits. */
export function tripOrigin(agent: Agent, trip: Trip): Point {
  return trip.ahead.length > 0 ? toPoint(trip.ahead[0]) : agent.at;
}

/**
 * Asks for a route to `goal`. The step on which it is delivered depends on the world alone, never on how
 * long the search takes. Meanwhile the mover keeps `leadIn` nodes of the route it had, and any that are reserved.
 */
export function requestRoute(mine: Mine, agent: Agent, goal: Point, leadIn = 0): void {
  const { step } = mine.world;
  const old = agent.trip;
  const progress = old?.progress ?? 0;
  const kept = Math.max(leadIn, old?.reserved ?? 0, progress > 0 ? 1 : 0);
  const senior = agent.task?.kind === 'evacuate' ? 2 : agent.person ? 0 : 1;
  const fresh = step - senior * SENIORITY;
  const trip: Trip = {
    goal,
    ahead: kept > 0 ? (old?.ahead.slice(-kept) ?? []) : [],
    due: null,
    progress,
    rank: Math.min(old?.rank ?? fresh, fresh),
    lane: old?.lane ?? 0,
    passing: old?.passing ?? 0,
    reserved: old?.reserved ?? 0,
    ticket: old?.ticket ?? 0,
  };
  const origin = tripOrigin(agent, trip);
  const span = toMetres(Math.max(Math.abs(goal[0] - origin[0]), Math.abs(goal[1] - origin[1])));
  trip.due = step + 1 + Math.floor(span / METRES_PER_STEP_OF_WAIT);
  agent.trip = trip;
  mine.note(agent);
}

/** Gives an agent a task, and a trip to the node at which it is done unless it is there already. */
export function sendTo(mine: Mine, agent: Agent, task: Task, node: number): void {
  agent.task = task;
  agent.worked = agent.failures = agent.pausedTo = agent.restsTo = 0;
  if (node === mine.nodeOf(agent) && !agent.trip?.progress && !agent.trip?.reserved) halt(mine, agent);
  else requestRoute(mine, agent, mine.nav.graph.pointOf(node));
}

/** Ends a trip where the agent stands, or at the end of the step that it is taking or of the stretch that it has reserved. */
export function halt(mine: Mine, agent: Agent): void {
  const { trip } = agent;
  if (!trip) {
    mine.roster.note(agent);
    return;
  }
  const kept = Math.max(trip.reserved, trip.progress ? 1 : 0);
  const ahead = kept > 0 ? trip.ahead.slice(-kept) : [];
  agent.trip =
    ahead.length > 0
      ? Object.assign(newTrip(toPoint(ahead[0]), ahead, trip.rank), {
          progress: trip.progress,
          lane: trip.lane,
          passing: trip.passing,
          reserved: trip.reserved,
          ticket: trip.ticket,
        })
      : null;
  mine.note(agent);
}

/** Stops a machine whose driver is leaving it, unless it is fleeing a blast. */
export function switchOff(mine: Mine, machine: Agent): void {
  if (machine.task && machine.task.kind !== 'evacuate')
    halt(mine, Object.assign(machine, { task: null, failures: 0 }));
}
