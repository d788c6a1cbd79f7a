import { NEVER } from '../base/choosing.ts';
import { quarterXOf, quarterYOf, toWaypoint, type Waypoint } from '../geometry/waypoint.ts';
import { METRE } from '../routing/cost.ts';
import type { MineNetwork } from '../routing/mine-network.ts';
import { waypointOf } from '../routing/waypoints.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { type BusySweep, Sweep } from '../sim/sweep.ts';
import type { Trip } from '../state/world.ts';
import { BARRED, type NearSearch, searchNear } from './local-search.ts';

// Reading the route in hand, and making small changes to it: detours, steps aside and ways back on to it.

/** Nodes of a route within which a detour rejoins it, and the most that its search looks at. */
const DETOUR = { rejoin: 14, nodes: 24 };
/** Nodes of a route that one who was pushed off it looks along for a way back on. */
const REJOIN = 8;
/** The most nodes that the search for it looks at. */
const WAY_BACK = 60;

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

/** What a detour keeps out of. */
export interface Obstacles {
  /** It is asked only about spaces that are held or noted. */
  isShut(space: number): boolean;
  isClosed?(node: number): boolean;
}

/** A search for a way back onto the first nodes of a route, and along it to the last of them. It passes any obstacles on the right. */
class Rejoining implements NearSearch {
  aim = -1;
  most = NEVER;
  nodes = 0;
  private readonly busy: BusySweep;
  private mover!: Mover;
  private obstacles?: Obstacles;
  private route: readonly number[] = [];
  /** For each node of the route: what it costs to go on from there, or `BARRED` if it may not be joined there. */
  private readonly left = new Int32Array(DETOUR.rejoin);
  /** Quarter metres from the start to the first node that is blocked, and how far left of that line the origin is. */
  private dx = 0;
  private dy = 0;
  private leftOfOrigin = 0;

  constructor({ spaces }: Mine) {
    this.busy = spaces.busy;
  }

  /** Makes ready to join the later half of a route, from anywhere. */
  aimPast(mover: Mover, route: readonly number[]): this {
    this.begin(mover, route, undefined);
    for (let n = 0; n < route.length; n++) this.left[n] = n >= route.length / 2 - 1 ? 0 : BARRED;
    this.measure();
    return this;
  }

  /** Makes ready to get round whatever blocks a route, for at most `extra` metres more. False if nothing does, or if all the rest is blocked too. */
  aimRound(mover: Mover, route: readonly number[], obstacles: Obstacles, extra: number): boolean {
    const { left } = this;
    const { graph } = mover.network;
    this.begin(mover, route, obstacles);
    let blocked = -1;
    let ends = 0;
    for (let n = 0; n < route.length; n++) {
      const fits = this.fits(route[n]);
      const isClear = fits && this.canCross(n > 0 ? route[n - 1] : mover.node, route[n]);
      if (!isClear && blocked < 0) blocked = n;
      // The route is joined only where its next step is clear.
      if (!isClear && n > 0) left[n - 1] = BARRED;
      left[n] = fits && blocked >= 0 ? 0 : BARRED;
    }
    for (let n = 0; n < route.length; n++) if (left[n] !== BARRED) ends++;
    if (ends === 0) return false;
    const x = graph.quarterX(mover.node);
    const y = graph.quarterY(mover.node);
    this.dx = graph.quarterX(route[blocked]) - x;
    this.dy = graph.quarterY(route[blocked]) - y;
    this.leftOfOrigin = this.dx * y - this.dy * x;
    this.most = this.measure() + extra * METRE;
    this.nodes = DETOUR.nodes + 3 * extra;
    return true;
  }

  tollAt(node: number, x: number, y: number): number {
    const { obstacles } = this;
    if (!obstacles) return 0;
    if (!this.fits(node) || obstacles.isClosed?.(node) || isInLift(this.mover, node)) return BARRED;
    return this.dx * y - this.dy * x < this.leftOfOrigin ? METRE / 8 : 0;
  }

  toll(from: number, to: number, _atFrom: number, atTo: number): number {
    return !this.obstacles || this.canCross(from, to) ? atTo : BARRED;
  }

  finish(node: number): number {
    const { route, left } = this;
    for (let n = 0; n < route.length; n++) if (route[n] === node && left[n] !== BARRED) return left[n];
    return BARRED;
  }

  private begin(mover: Mover, route: readonly number[], obstacles?: Obstacles): void {
    this.mover = mover;
    this.route = route;
    this.obstacles = obstacles;
    this.aim = route.length > 0 ? route[route.length - 1] : -1;
    this.most = NEVER;
    this.nodes = WAY_BACK;
  }

  /** Sums the costs along the route, and returns that of the whole. */
  private measure(): number {
    const { route, left, mover } = this;
    let cost = 0;
    for (let n = route.length - 1; n >= 0; n--) {
      if (left[n] !== BARRED) left[n] = cost;
      cost += mover.network.moves.stepCost(n > 0 ? route[n - 1] : mover.node, route[n]);
    }
    return cost;
  }

  private fits(node: number): boolean {
    return this.areOpen(this.busy.step(this.mover.network, node, node));
  }

  private canCross(from: number, to: number): boolean {
    return this.areOpen(this.busy.brush(this.mover.network, from, to));
  }

  /** Whether the first spaces of the sweep are all open. */
  private areOpen(count: number): boolean {
    for (let n = 0; n < count; n++) if (this.obstacles?.isShut(this.busy.spaces[n])) return false;
    return true;
  }
}

const REJOINING = (mine: Mine): Rejoining => new Rejoining(mine);

function isInLift({ network }: Mover, node: number): boolean {
  return network.graph.connectorAt(node)?.kind === 'lift';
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
  const nodes = nodesAhead(mover, DETOUR.rejoin);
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
