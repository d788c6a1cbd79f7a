import { DX, DY } from '../geometry/plane.ts';
import { BucketQueue } from './bucket-queue.ts';
import { enlarged } from './buffers.ts';
import { DIAGONAL, STRAIGHT } from './cost.ts';
import { LINK } from './links.ts';
import { LowerBound } from './lower-bound.ts';
import type { Moves } from './moves.ts';
import type { Network } from './network.ts';
import { type Findings, trace } from './trace.ts';

export interface Path {
  nodes: number[];
  cost: number;
}

// What `remaining` holds for a node with no way to the goal.
const UNSEEN = Number.POSITIVE_INFINITY;
/** Its bound is known, but the search never got there. */
const UNREACHED = Number.MAX_SAFE_INTEGER;
/** No route may use it. */
const SHUT = -1;

const QUARTERS_X = Int32Array.from(DX, (dx) => dx * 4);
const QUARTERS_Y = Int32Array.from(DY, (dy) => dy * 4);

/** The power of two that is from a 32nd to a 16th of the cheapest step. */
function bucketWidthFor(leastCost: number): number {
  return 1 << (27 - Math.clz32(STRAIGHT * leastCost));
}

/** A* from the goal back to the start, which can stop after any node and go on later. Its buffers are reused. */
export class Search implements Findings {
  /** Nodes expanded since it began. */
  expanded = 0;
  done = true;
  moves!: Moves;
  start = 0;
  goal = 0;
  private readonly fromStart = new LowerBound('start');
  private readonly toGoal = new LowerBound('goal');
  /** By node: the cost of the best way to the goal that has been found. */
  private remaining = new Float64Array(0);
  /** By node: `fromStart`, kept from when the node was first seen. */
  private bounds = new Int32Array(0);
  private seen = new Int32Array(0);
  private seenCount = 0;
  private readonly queue = new BucketQueue(2048, 512);

  /** `barred` nodes are not entered. */
  begin(network: Network, start: number, goal: number, barred: readonly number[] = []): void {
    const { moves } = network;
    const { length } = moves.graph.cost;
    for (let n = 0; n < this.seenCount; n++) this.remaining[this.seen[n]] = UNSEEN;
    this.remaining = enlarged(this.remaining, length, UNSEEN);
    // Made anew and not copied, so that the parts which no search comes to take up no memory.
    if (this.bounds.length < length) this.bounds = new Int32Array(length);
    if (this.seen.length < length) this.seen = new Int32Array(length);
    this.moves = moves;
    this.start = start;
    this.goal = goal;
    this.fromStart.aim(network, start, goal);
    this.toGoal.aim(network, goal, start);
    this.seenCount = 0;
    this.expanded = 0;
    this.done = false;
    for (const node of barred) this.shut(node);
    this.queue.reset(this.boundOf(goal), bucketWidthFor(moves.graph.leastCost));
    this.reach(goal, 0);
  }

  shut(node: number): void {
    if (this.remaining[node] === UNSEEN) this.seen[this.seenCount++] = node;
    this.remaining[node] = SHUT;
  }

  /**
   * Whether a cheapest route might pass through a node, having spent this much to get there.
   *
   * Every node whose cost to the goal plus bound from the start is under the route's cost has been expanded.
   * Any other can lie on a cheapest route only where that bound is exact.
   */
  mayLieOnRoute(node: number, spent: number): boolean {
    const { remaining, bounds } = this;
    const total = remaining[this.start];
    const known = remaining[node];
    if (spent + known === total) return true;
    if (known === SHUT || (known !== UNSEEN && bounds[node] < spent)) return false;
    const x = this.moves.graph.quarterX(node);
    const y = this.moves.graph.quarterY(node);
    if (known === UNSEEN) {
      this.seen[this.seenCount++] = node;
      remaining[node] = UNREACHED;
      bounds[node] = this.fromStart.at(node, x, y);
      if (bounds[node] < spent) return false;
    }
    if (spent + this.toGoal.at(node, x, y) <= total) return true;
    remaining[node] = SHUT;
    return false;
  }

  /** Expands up to `budget` more nodes, and returns how many it did. */
  resume(budget: number): number {
    const { queue, remaining, bounds, seen, start, fromStart } = this;
    const { into, offsets, linked, graph } = this.moves;
    const { cost, cellCount, width, west, north } = graph;
    let count = 0;
    while (count < budget && !this.done) {
      if (queue.size === 0) {
        this.done = true;
        break;
      }
      const node = queue.pop();
      const { key } = queue;
      if (key >= remaining[start]) {
        this.done = queue.floor >= remaining[start];
        continue;
      }
      const spent = remaining[node];
      if (key !== spent + bounds[node]) continue;
      count++;
      if (node >= cellCount || linked[node]) {
        this.reachLinks(node, spent);
        if (node >= cellCount) continue;
      }
      const row = (node / width) | 0;
      const x = (node - row * width + west) * 4 + 2;
      const y = (row + north) * 4 + 2;
      const straight = spent + STRAIGHT * cost[node];
      const diagonal = spent + DIAGONAL * cost[node];
      for (let mask = into[node]; mask !== 0; mask &= mask - 1) {
        const dir = 31 - Math.clz32(mask & -mask);
        const other = node + offsets[dir];
        const total = dir & 1 ? diagonal : straight;
        const before = remaining[other];
        if (total >= before) continue;
        if (before === UNSEEN) {
          seen[this.seenCount++] = other;
          bounds[other] = fromStart.at(other, x + QUARTERS_X[dir], y + QUARTERS_Y[dir]);
        }
        remaining[other] = total;
        queue.push(total + bounds[other], other);
      }
    }
    this.expanded += count;
    return count;
  }

  /** Once done: the route, or null if there is none. */
  result(): Path | null {
    const cost = this.remaining[this.start];
    return cost === UNSEEN ? null : { nodes: trace(this), cost };
  }

  private boundOf(node: number): number {
    const { graph } = this.moves;
    return this.fromStart.at(node, graph.quarterX(node), graph.quarterY(node));
  }

  private reachLinks(node: number, spent: number): void {
    const { links } = this.moves;
    const { data } = links;
    for (let at = links.startOf(node), end = links.endOf(node); at < end; at += LINK.size) {
      if (data[at + LINK.back] > 0) this.reach(data[at], spent + data[at + LINK.back]);
    }
  }

  private reach(node: number, total: number): void {
    if (total >= this.remaining[node]) return;
    if (this.remaining[node] === UNSEEN) {
      this.seen[this.seenCount++] = node;
      this.bounds[node] = this.boundOf(node);
    }
    this.remaining[node] = total;
    this.queue.push(total + this.bounds[node], node);
  }
}
