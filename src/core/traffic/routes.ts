import type { Point } from '../geometry/plane.ts';
import { METRE } from '../routing/cost.ts';
import { brushedBy, type Mover, sweptBy, sweptOnce } from '../sim/spaces.ts';
import type { Trip } from '../state/world.ts';
import { type NearSearch, searchNear } from './local-search.ts';
import { Marks } from './marks.ts';

// Small changes to the route in hand.

/** Nodes of a route within which a detour rejoins it, and the most that its search looks at. */
const DETOUR = { rejoin: 14, nodes: 60 };
/** Nodes of a route that one who was pushed off it looks along for a way back on. */
const REJOIN = 8;

/** During one search: 1 for a space that is shut, and for a node on which the body would be in one. */
const bySpace = new Marks();
const byNode = new Marks();

/** The first nodes of a mover's route, in the order that it will come to them. */
export function nodesAhead({ network, agent }: Mover, count: number): number[] {
  const ahead = agent.trip?.ahead ?? [];
  const nodes: number[] = [];
  for (let n = ahead.length - 1; n >= 0 && nodes.length < count; n--) {
    const node = network.nodeAt(ahead[n]);
    if (node < 0 || !network.moves.canStand(node)) break;
    nodes.push(node);
  }
  return nodes;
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
  const [p, q] = [aimOf(a), aimOf(b)];
  return (p[0] - a.agent.at[0]) * (q[0] - b.agent.at[0]) + (p[1] - a.agent.at[1]) * (q[1] - b.agent.at[1]);
}

/** A point a few nodes along a mover's route. */
export function aimOf({ agent: { trip, at } }: Mover): Point {
  return trip?.ahead[Math.max(0, trip.ahead.length - 3)] ?? at;
}

/** The part of a search that ends on one of the first nodes of a route, the cost of those nodes, and how many will do. */
function rejoining(
  { network: { graph, moves }, node: start }: Mover,
  nodes: readonly number[],
  suits: (index: number) => boolean,
): { search: Pick<NearSearch, 'finish' | 'bound' | 'takesFirst'>; cost: number; ends: number } {
  const left = new Map<number, number>();
  let cost = 0;
  for (let n = nodes.length - 1; n >= 0; n--) {
    if (suits(n)) left.set(nodes[n], cost);
    cost += moves.stepCost(nodes[n - 1] ?? start, nodes[n]);
  }
  const [x, y] = [graph.quarterX(nodes[nodes.length - 1]), graph.quarterY(nodes[nodes.length - 1])];
  const bound = (node: number): number =>
    (Math.max(Math.abs(graph.quarterX(node) - x), Math.abs(graph.quarterY(node) - y)) * METRE) / 4;
  return {
    search: { finish: (node) => left.get(node) ?? Number.POSITIVE_INFINITY, bound, takesFirst: true },
    cost,
    ends: left.size,
  };
}

/** A route with its start replaced by a path, which ends on one of its first `nodes`. */
function spliced(
  { network }: Mover,
  { ahead }: Trip,
  nodes: readonly number[],
  path: readonly number[],
): Point[] {
  return [
    ...ahead.slice(0, ahead.length - nodes.lastIndexOf(path[0]) - 1),
    ...path.map((node) => network.graph.pointOf(node)),
  ];
}

/** The rest of a route from a node that is a little way off it; undefined if it must be found afresh. */
export function wayBack(mover: Mover, trip: Trip, from: number): Point[] | undefined {
  const nodes = nodesAhead(mover, REJOIN);
  if (nodes.length === 0 || nodes.includes(from)) return undefined;
  const { search } = rejoining(mover, nodes, (n) => n >= nodes.length / 2 - 1);
  const path = searchNear(mover.network, from, {
    ...search,
    toll: () => 0,
    most: Number.POSITIVE_INFINITY,
    nodes: DETOUR.nodes,
  });
  return path.length > 0 ? spliced(mover, trip, nodes, path) : undefined;
}

/**
 * Finds a way round whoever is on the route, passing on the right, that rejoins it further on and costs at most
 * `extra` metres more. It keeps out of spaces that are shut and nodes that are closed. Returns its length in nodes, or 0.
 */
export function takeDetour(
  mover: Mover,
  trip: Trip,
  extra: number,
  isShut: (space: number) => boolean,
  isClosed?: (node: number) => boolean,
): number {
  const { network, node: start } = mover;
  const { graph } = network;
  const isOpen = (space: number): boolean => {
    let verdict = bySpace.get(space, -1);
    if (verdict < 0) {
      verdict = isShut(space) ? 1 : 0;
      bySpace.set(space, verdict);
    }
    return verdict === 0;
  };
  /** Most steps are ruled out, or in, by where they end. */
  const isClear = (from: number, to: number): boolean => {
    let verdict = byNode.get(to, -1);
    if (verdict < 0) {
      verdict = sweptOnce(network, to, to).every(isOpen) ? 0 : 1;
      byNode.set(to, verdict);
    }
    return verdict === 0 && brushedBy(network, from, to).every(isOpen);
  };
  bySpace.reset(graph.cost.length);
  byNode.reset(graph.cost.length);
  const nodes = nodesAhead(mover, DETOUR.rejoin);
  const inLift = nodes.findIndex((node) => graph.connectorAt(node)?.kind === 'lift');
  if (inLift >= 0) nodes.length = inLift;
  const blocked = nodes.findIndex((node, n) => !isClear(nodes[n - 1] ?? start, node));
  if (blocked < 0) return 0;
  const { search, cost, ends } = rejoining(
    mover,
    nodes,
    (n) => n >= blocked && isClear(nodes[n], nodes[n]) && isClear(nodes[n], nodes[n + 1] ?? nodes[n]),
  );
  if (ends === 0) return 0;
  const [x, y] = [graph.quarterX(start), graph.quarterY(start)];
  const [dx, dy] = [graph.quarterX(nodes[blocked]) - x, graph.quarterY(nodes[blocked]) - y];
  const path = searchNear(network, start, {
    toll(from, to) {
      if (!isClear(from, to) || isClosed?.(to) || graph.connectorAt(to)?.kind === 'lift')
        return Number.POSITIVE_INFINITY;
      return dx * (graph.quarterY(to) - y) - dy * (graph.quarterX(to) - x) < 0 ? METRE / 8 : 0;
    },
    ...search,
    most: cost + extra * METRE,
    nodes: DETOUR.nodes + 3 * extra,
  });
  if (path.length === 0) return 0;
  trip.ahead = spliced(mover, trip, nodes, path);
  return path.length;
}

/** Puts a step aside at the head of a route, and after it the best step back onto the route. */
export function stepAside(mover: Mover, trip: Trip, node: number): void {
  const { graph, moves } = mover.network;
  const nodes = nodesAhead(mover, REJOIN);
  const again = nodes.lastIndexOf(node);
  const onward = nodes.findLastIndex((each) => moves.stepCost(node, each) > 0);
  const kept = trip.ahead.slice(0, trip.ahead.length - Math.max(0, again + 1, onward));
  trip.ahead = [...kept, ...(again < 0 && onward < 0 ? [mover.agent.at] : []), graph.pointOf(node)];
}
