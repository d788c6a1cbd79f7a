import { STEPS_PER_TICK } from '../base/limits.ts';
import { toMm } from '../geometry/plane.ts';
import { heightOf, toPoint, type Waypoint } from '../geometry/waypoint.ts';
import type { Mine } from '../sim/mine.ts';
import { steppingTo } from '../state/agents.ts';
import type { Agent } from '../state/world.ts';
import { type Lift, liftAt } from './shafts.ts';
import { requestRoute } from './trips.ts';

// A car fetches whoever has waited longest, fills with those who go the same way, and moves a stop at a time.

/** A car with room waits for someone who is this many nodes from it, unless they have been held up for this many steps. */
const COMING = { nodes: 5, steps: 20 };

/** The lift that someone is in, or is stepping into. */
export function liftOf(mine: Mine, agent: Agent): Lift | undefined {
  const next = steppingTo(agent);
  return liftAt(mine, agent.at) ?? (next && liftAt(mine, next));
}

/** The first stop that someone's route takes them to in a lift, other than the one at which its car is. */
function stopOf(mine: Mine, lift: Lift, { trip }: Agent): number | undefined {
  const ahead = trip?.ahead ?? [];
  for (let n = ahead.length - 1, inside = false; n >= 0; n--) {
    const point = toPoint(ahead[n]);
    if (liftAt(mine, point) !== lift) {
      if (inside || n < ahead.length - COMING.nodes) break;
    } else if (point[2] !== lift.z + lift.car.from) return point[2];
    else inside = true;
  }
  return undefined;
}

/** Whether there is room for someone in a car with these riders, and they go the same way. */
function mayJoin(mine: Mine, lift: Lift, riders: readonly Agent[], agent: Agent): boolean {
  const wayOf = (each: Agent): number =>
    Math.sign((stopOf(mine, lift, each) ?? lift.z + lift.car.from) - lift.z - lift.car.from);
  return (
    riders.length < mine.content.pieces.lifts[lift.style].capacity &&
    riders.every((rider) => wayOf(rider) * wayOf(agent) >= 0)
  );
}

function ridersOf(mine: Mine, { rect, z, car }: Lift): Agent[] {
  const network = mine.nav.network('walker');
  const riders = new Set<Agent>();
  for (let n = 0; n < 9; n++) {
    const rider = mine.spaces.holderOf(
      network.nodeAt([toMm(rect.x0) + 500 * (n % 3), toMm(rect.y0) + 500 * Math.floor(n / 3), z + car.from]),
    )?.agent;
    if (rider) riders.add(rider);
  }
  return [...riders];
}

/** Whether a lift keeps someone from their next step: they ride in it, or wait for it or for room in it. */
export function isHeldByLift(mine: Mine, agent: Agent, waypoint: Waypoint): boolean {
  if (mine.nav.decks.lifts.size === 0) return false;
  const next = toPoint(waypoint);
  const own = liftOf(mine, agent);
  if (own)
    return own.car.from !== own.car.to || (!agent.trip?.reserved && stopOf(mine, own, agent) !== undefined);
  const lift = liftAt(mine, next);
  if (!lift) return false;
  return (
    lift.car.from !== lift.car.to ||
    lift.z + lift.car.at !== next[2] ||
    !mayJoin(mine, lift, ridersOf(mine, lift), agent)
  );
}

/** A rider stands anywhere in the car, so their way on from its new stop is found afresh. */
function arrive(mine: Mine, lift: Lift, rider: Agent): void {
  const network = mine.networkOf(rider);
  rider.at = network.graph.pointOf(network.nodeAt([rider.at[0], rider.at[1], lift.z + lift.car.at]));
  rider.waited = 0;
  if (rider.trip) requestRoute(mine, rider, rider.trip.goal);
  else mine.note(rider);
}

/** The height that a standing car should set off for, if it should. */
function nextStop(mine: Mine, lift: Lift, riders: Agent[], waiting: Agent[]): number | undefined {
  const level = lift.z + lift.car.from;
  const entry = ({ trip }: Agent): number => {
    const first = trip?.ahead.findLast((waypoint) => liftAt(mine, toPoint(waypoint)) === lift);
    return first === undefined ? level : heightOf(first);
  };
  const stops = riders
    .filter(({ trip }) => trip)
    .map((rider) => (rider.trip?.progress || rider.trip?.reserved ? undefined : stopOf(mine, lift, rider)));
  const isComing = (agent: Agent): boolean =>
    entry(agent) === level && agent.waited < COMING.steps && mayJoin(mine, lift, riders, agent);
  if (stops.includes(undefined) || waiting.some(isComing)) return undefined;
  const [caller] = waiting.filter((agent) => entry(agent) !== level).sort((a, b) => b.waited - a.waited);
  return stops[0] ?? (caller && entry(caller));
}

function drive(mine: Mine, lift: Lift, riders: Agent[], waiting: Agent[]): void {
  const { car } = lift;
  if (car.from === car.to) car.to = (nextStop(mine, lift, riders, waiting) ?? lift.z + car.to) - lift.z;
  const stride = Math.round(toMm(mine.content.pieces.lifts[lift.style].speed) / STEPS_PER_TICK);
  car.at += Math.max(-stride, Math.min(stride, car.to - car.at));
  if (car.at !== car.to || car.from === car.to) return;
  car.from = car.to;
  for (const rider of riders) arrive(mine, lift, rider);
}

export function stepLifts(mine: Mine): void {
  const { lifts } = mine.nav.decks;
  if (lifts.size === 0) return;
  const users = new Map([...lifts].map((lift) => [lift, { riders: [] as Agent[], waiting: [] as Agent[] }]));
  for (const agent of mine.world.agents) {
    if (!agent.person || agent.person.berth) continue;
    const own = liftOf(mine, agent);
    const ahead = agent.trip?.ahead ?? [];
    let lift = own;
    for (let n = 1; !lift && n <= Math.min(COMING.nodes, ahead.length); n++)
      lift = liftAt(mine, toPoint(ahead[ahead.length - n]));
    if (lift) users.get(lift)?.[own ? 'riders' : 'waiting'].push(agent);
  }
  for (const [lift, { riders, waiting }] of users) drive(mine, lift, riders, waiting);
}
