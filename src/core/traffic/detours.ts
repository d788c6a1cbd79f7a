import { quarterXOf, quarterYOf, toWaypoint, type Waypoint } from '../geometry/waypoint.ts';
import type { MineNetwork } from '../routing/mine-network.ts';
import { waypointOf } from '../routing/waypoints.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { Sweep } from '../sim/sweep.ts';
import type { Trip } from '../state/world.ts';
import { searchNear } from './local-search.ts';
import { isInLift, MOST_REJOINED, type Obstacles, REJOINING } from './rejoining.ts';

// Reading the route in hand, and making small changes to it: detours, steps aside and ways back on to it.

/** Nodes of a route that one who was pushed off it looks along for a way back on. */
const REJOIN = 8;

const SWEEP = (): Sweep => new Sweep();

/** The first nodes of a mover's route, in the order that it will come to them. */
export function nodesAhead({ network, agent }: Mover, count: number): number[] {
  const ahead = agent.trip?.ahead ?? [];
  const nodes: number[] = [];
  for (let n = ahead.length - 1; n >= 0 && nodes.length < count; n--) {
    const node = network.standOn(ahead[n]);
    if (node < 0) break;
    nodes.push(node);
  }
  return nodes;
}

/** Marks only the spaces that a body sweeps along some nodes, each with how many of them it takes to be past it. */
export function markSwept(mine: Mine, network: MineNetwork, from: number, nodes: readonly number[]): void {
  const sweep = mine.caches.get(SWEEP);
  const { occupancy } = mine.spaces;
  occupancy.wipeMarks();
  // From the far end back, so that each space is marked once.
  for (let n = nodes.length - 1; n >= 0; n--) {
    const before = n > 0 ? nodes[n - 1] : from;
    const count =
      n === nodes.length - 1 ? sweep.step(network, before, nodes[n]) : sweep.front(network, nodes[n], before);
    for (let k = 0; k < count; k++) occupancy.raiseMark(sweep.spaces[k], n + 1);
  }
}

/** Positive if two movers are heading the same way, negative if towards each other, and 0 if one has nowhere to go. */
export function alignment(a: Mover, b: Mover): number {
  return headingOf(a, 0) * headingOf(b, 0) + headingOf(a, 1) * headingOf(b, 1);
}

/** Millimetres east (axis 0) or south (1) from a mover to a place a few nodes along its route. */
export function headingOf({ agent: { trip, at } }: Mover, axis: 0 | 1): number {
  if (!trip || trip.ahead.length === 0) return 0;
  const aim = trip.ahead[Math.max(0, trip.ahead.length - 3)];
  return (axis === 0 ? quarterXOf(aim) : quarterYOf(aim)) * 250 - at[axis];
}

/** A route with its start replaced by a path, which ends on one of its first `nodes`. */
function spliced(
  { network }: Mover,
  { ahead }: Trip,
  nodes: readonly number[],
  path: readonly number[],
): Waypoint[] {
  const route = ahead.slice(0, ahead.length - nodes.lastIndexOf(path[0]) - 1);
  for (const node of path) route.push(waypointOf(network.graph, node));
  return route;
}

/** The rest of a route from a node that is a little way off it; undefined if it must be found afresh. */
export function wayBack(mine: Mine, mover: Mover, trip: Trip, from: number): Waypoint[] | undefined {
  const nodes = nodesAhead(mover, REJOIN);
  if (nodes.length === 0 || nodes.includes(from)) return undefined;
  const path = searchNear(mine, mover.network, from, mine.caches.get(REJOINING).aimPast(mover, nodes));
  return path.length > 0 ? spliced(mover, trip, nodes, path) : undefined;
}

/** Takes a way round whoever is on the route, that rejoins it further on and costs at most `extra` metres more. Returns its length in nodes, or 0. */
export function takeDetour(
  mine: Mine,
  mover: Mover,
  trip: Trip,
  extra: number,
  obstacles: Obstacles,
): number {
  const nodes = nodesAhead(mover, MOST_REJOINED);
  for (let n = 0; n < nodes.length; n++) if (isInLift(mover, nodes[n])) nodes.length = n;
  const search = mine.caches.get(REJOINING);
  if (!search.aimRound(mover, nodes, obstacles, extra)) return 0;
  const path = searchNear(mine, mover.network, mover.node, search);
  if (path.length === 0) return 0;
  trip.ahead = spliced(mover, trip, nodes, path);
  mine.spaces.track(mover);
  return path.length;
}

/** Puts a step aside at the head of a route, and after it the best step back onto the route. */
export function stepAside(mover: Mover, trip: Trip, node: number): void {
  const { graph, moves } = mover.network;
  const nodes = nodesAhead(mover, REJOIN);
  const again = nodes.lastIndexOf(node);
  const onward = nodes.findLastIndex((each) => moves.stepCost(node, each) > 0);
  const kept = trip.ahead.slice(0, trip.ahead.length - Math.max(0, again + 1, onward));
  trip.ahead = [
    ...kept,
    ...(again < 0 && onward < 0 ? [toWaypoint(mover.agent.at)] : []),
    waypointOf(graph, node),
  ];
}
