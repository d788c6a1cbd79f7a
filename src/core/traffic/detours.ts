import { NEVER } from '../base/choosing.ts';
import { quarterXOf, quarterYOf, toWaypoint, type Waypoint } from '../geometry/waypoint.ts';
import { METRE } from '../routing/cost.ts';
import type { MineNetwork } from '../routing/mine-network.ts';
import { waypointOf } from '../routing/waypoints.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { Sweep, sweptBy } from '../sim/sweep.ts';
import type { Trip } from '../state/world.ts';
import { BARRED, type NearSearch, searchNear } from './local-search.ts';

// Reading the route in hand, and making small changes to it: detours, steps aside and ways back on to it.

/** Nodes of a route within which a detour rejoins it, and the most that its search looks at. */
const DETOUR = { rejoin: 14, nodes: 60 };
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
  for (let n = 0; n < nodes.length; n++)
    for (let k = 0, count = sweep.step(network, n > 0 ? nodes[n - 1] : from, nodes[n]); k < count; k++)
      occupancy.setMark(sweep.spaces[k], n + 1);
}

/** The spaces that a mover sweeps along some nodes, many of them more than once. */
export function sweptOn(
  { network, node }: Pick<Mover, 'network' | 'node'>,
  nodes: readonly number[],
): number[] {
  const swept: number[] = [];
  for (let n = 0; n < nodes.length; n++) sweptBy(network, n > 0 ? nodes[n - 1] : node, nodes[n], swept);
  return swept;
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

/** What it costs to go on to the last of a route's first nodes from each that suits, and from the start. */
function rejoining(
  { network: { moves }, node: start }: Mover,
  nodes: readonly number[],
  suits: (index: number) => boolean,
): { finish: NearSearch['finish']; cost: number; ends: number } {
  const ends: number[] = [];
  const left: number[] = [];
  let cost = 0;
  for (let n = nodes.length - 1; n >= 0; n--) {
    if (suits(n)) {
      ends.push(nodes[n]);
      left.push(cost);
    }
    cost += moves.stepCost(n > 0 ? nodes[n - 1] : start, nodes[n]);
  }
  const finish = (node: number): number => {
    for (let n = ends.length - 1; n >= 0; n--) if (ends[n] === node) return left[n];
    return BARRED;
  };
  return { finish, cost, ends: ends.length };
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
  const { finish } = rejoining(mover, nodes, (n) => n >= nodes.length / 2 - 1);
  const path = searchNear(mine, mover.network, from, {
    tollAt: () => 0,
    toll: () => 0,
    finish,
    aim: nodes[nodes.length - 1],
    most: NEVER,
    nodes: DETOUR.nodes,
  });
  return path.length > 0 ? spliced(mover, trip, nodes, path) : undefined;
}

/**
 * Finds a way round whoever is on the route, passing on the right, that rejoins it further on and costs at most
 * `extra` metres more. It keeps out of nodes that are closed and spaces that are shut, which must be held or noted.
 * Returns its length in nodes, or 0.
 */
export function takeDetour(
  mine: Mine,
  mover: Mover,
  trip: Trip,
  extra: number,
  isShut: (space: number) => boolean,
  isClosed?: (node: number) => boolean,
): number {
  const { network, node: start } = mover;
  const { graph } = network;
  const sweep = mine.spaces.busy;
  /** Whether the first spaces of the sweep are all open. */
  const areOpen = (count: number): boolean => {
    for (let n = 0; n < count; n++) if (isShut(sweep.spaces[n])) return false;
    return true;
  };
  const fits = (node: number): boolean => areOpen(sweep.step(network, node, node));
  const canCross = (from: number, to: number): boolean => areOpen(sweep.brush(network, from, to));
  const nodes = nodesAhead(mover, DETOUR.rejoin);
  const inLift = nodes.findIndex((node) => graph.connectorAt(node)?.kind === 'lift');
  if (inLift >= 0) nodes.length = inLift;
  const fitting = nodes.map(fits);
  const isClear = (n: number): boolean => fitting[n] && canCross(n > 0 ? nodes[n - 1] : start, nodes[n]);
  const blocked = nodes.findIndex((_, n) => !isClear(n));
  if (blocked < 0) return 0;
  const { finish, cost, ends } = rejoining(
    mover,
    nodes,
    (n) => n >= blocked && fitting[n] && (n + 1 === nodes.length || isClear(n + 1)),
  );
  if (ends === 0) return 0;
  const [x, y] = [graph.quarterX(start), graph.quarterY(start)];
  const [dx, dy] = [graph.quarterX(nodes[blocked]) - x, graph.quarterY(nodes[blocked]) - y];
  const path = searchNear(mine, network, start, {
    tollAt(node, atX, atY) {
      if (!fits(node) || isClosed?.(node) || graph.connectorAt(node)?.kind === 'lift') return BARRED;
      return dx * (atY - y) - dy * (atX - x) < 0 ? METRE / 8 : 0;
    },
    toll: (from, to, _, atTo) => (canCross(from, to) ? atTo : BARRED),
    finish,
    aim: nodes[nodes.length - 1],
    most: cost + extra * METRE,
    nodes: DETOUR.nodes + 3 * extra,
  });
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
