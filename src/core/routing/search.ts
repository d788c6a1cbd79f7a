import { BucketQueue } from './bucket-queue.ts';
import { enlarged } from './buffers.ts';
import { DIAGONAL, STRAIGHT } from './cost.ts';
import { LINK } from './links.ts';
import { LowerBound, MEASURES } from './lower-bound.ts';
import type { Moves } from './moves.ts';
import type { Network } from './network.ts';
import { PAGE, pagesFor } from './pages.ts';
import { type Findings, trace } from './trace.ts';

export interface Path {
  nodes: number[];
  cost: number;
}

// What `remaining` holds for a node with no way to the goal.
const UNSEEN = Number.POSITIVE_INFINITY;
/** No route may use it. */
const SHUT = -1;

// What `entries` holds for a node, above the eight bits of the steps into it.
const LINKED = 1 << 8;
const COST_SHIFT = 9;
/** In `arrivals`, above the eight bits of the steps to skip: it has a higher key than the node that it was reached from. */
const RISEN = 1 << 8;

const CARDINAL_STEPS = 0x55;
/**
 * By a direction, and then by the steps into a cell: the steps into its neighbour that way which come from the cell
 * itself or from one that has a step into it. Those are no better off going by the neighbour.
 */
const DETOURS = Uint8Array.from({ length: 8 << 8 }, (_, n) => {
  const dir = n >> 8;
  // The step that is `turn` eighths round from `dir` at the cell is `seen` eighths round at its neighbour.
  const shared = (turn: number, seen: number): number =>
    ((n >> ((dir + turn) & 7)) & 1) << ((dir + seen) & 7);
  const back = 1 << (dir ^ 4);
  return (
    back |
    (dir & 1 ? shared(1, 3) | shared(-1, -3) : shared(1, 2) | shared(-1, -2) | shared(2, 3) | shared(-2, -3))
  );
});

/** The most slots that the neighbours of one cell can need. */
const AROUND = 3 * PAGE;

/** The power of two that is from a 32nd to a 16th of the cheapest step. */
function bucketWidthFor(leastCost: number): number {
  return 1 << (27 - Math.clz32(STRAIGHT * leastCost));
}

/**
 * A* from the goal back to the start, which can stop after any node and go on later. It copies each page of the
 * graph that it comes to into the next free slots of its buffers, so it works in a little memory that is reused.
 */
export class Search implements Findings {
  /** Nodes expanded since it began. */
  expanded = 0;
  done = true;
  moves!: Moves;
  start = 0;
  goal = 0;
  readonly spents: number[] = [];
  readonly headings: number[] = [];
  private readonly fromStart = new LowerBound();
  /** By page of the graph: its first slot, or 0 if it has none. */
  private slots = new Int32Array(0);
  /** By page of slots: the first place of the page that it holds. */
  private places = new Int32Array(1);
  /** Slots in use. The first page of them stays empty. */
  private used = PAGE;
  private startSlot = 0;
  /** By slot: the cost of the best way to the goal that has been found. */
  private remaining = new Float64Array(0);
  /** By slot: `fromStart`. */
  private bounds = new Int32Array(0);
  /** By slot: the node's cost, and the steps into it. */
  private entries = new Int32Array(0);
  /** By slot: what follows from the step by which its best way was found. */
  private arrivals = new Uint16Array(0);
  private readonly queue = new BucketQueue(2048, 512);
  private hasLimits = false;
  /** For each of the bound's measures: the most by which the cost from the start exceeds it at any junction. */
  private readonly limits = new Float64Array(MEASURES);
  private readonly measures = new Float64Array(MEASURES);

  /** `barred` nodes are not entered. */
  begin(network: Network, start: number, goal: number, barred: readonly number[] = []): void {
    const { moves } = network;
    for (let n = 1; n < this.used / PAGE; n++) this.slots[this.places[n] / PAGE] = 0;
    this.slots = enlarged(this.slots, pagesFor(moves.graph.cost.length));
    this.used = PAGE;
    this.moves = moves;
    this.start = start;
    this.goal = goal;
    this.fromStart.aim(network, start, goal);
    this.startSlot = this.slotOf(start);
    this.hasLimits = false;
    this.expanded = 0;
    this.done = false;
    for (const node of barred) this.shut(node);
    const slot = this.slotOf(goal);
    this.queue.reset(this.bounds[slot], bucketWidthFor(moves.graph.leastCost));
    this.reach(slot, 0, -1);
  }

  shut(node: number): void {
    const slot = this.slotOf(node);
    this.remaining[slot] = SHUT;
  }

  /**
   * Whether a cheapest route might pass through a node, having spent this much to get there.
   *
   * Every node whose cost to the goal plus bound from the start is under the route's cost has been expanded.
   * Any other can lie on a cheapest route only where that bound is exact, and only on the way to a junction: a node
   * at which that sum first came to the route's cost.
   */
  mayLieOnRoute(node: number, place: number, spent: number): boolean {
    const slot = this.slotAt(place);
    const { remaining } = this;
    if (spent + remaining[slot] === remaining[this.startSlot]) return true;
    if (remaining[slot] === SHUT || this.bounds[slot] < spent) return false;
    if (this.mayReachJunction(node, spent)) return true;
    remaining[slot] = SHUT;
    return false;
  }

  /** Expands up to `budget` more nodes, and returns how many it did. */
  resume(budget: number): number {
    let count = 0;
    while (count < budget && !this.done) {
      this.makeRoom();
      count += this.expand(budget - count);
    }
    this.expanded += count;
    return count;
  }

  /** Stops early if the buffers might not hold the pages around the next node. */
  private expand(budget: number): number {
    const { queue, slots, places, remaining, bounds, entries, arrivals, startSlot } = this;
    const {
      pages: { offsets },
      leastCost,
    } = this.moves.graph;
    let count = 0;
    while (count < budget && !this.done && this.used + AROUND <= bounds.length) {
      if (queue.size === 0) {
        this.done = true;
        break;
      }
      const slot = queue.pop();
      const { key } = queue;
      if (key >= remaining[startSlot]) {
        this.done = queue.floor >= remaining[startSlot];
        continue;
      }
      const spent = remaining[slot];
      if (key !== spent + bounds[slot]) continue;
      count++;
      const entry = entries[slot];
      const own = slot & (PAGE - 1);
      const place = places[slot >> 4] | own;
      const cost = entry >> COST_SHIFT;
      const straight = spent + STRAIGHT * cost;
      const diagonal = spent + DIAGONAL * cost;
      // A diagonal into a dear cell can cost more than two straight steps.
      const direct = entry & (cost > 2 * leastCost ? CARDINAL_STEPS : 0xff);
      for (let mask = entry & 0xff & ~arrivals[slot]; mask !== 0; mask &= mask - 1) {
        const dir = 31 - Math.clz32(mask & -mask);
        const next = (place + offsets[(own << 3) | dir]) | 0;
        const other = (slots[next >> 4] || this.copyPage(next & -PAGE)) | (next & (PAGE - 1));
        const total = dir & 1 ? diagonal : straight;
        // The same as `reach`, on the buffers in hand.
        if (total >= remaining[other]) continue;
        const queued = total + bounds[other];
        remaining[other] = total;
        arrivals[other] = DETOURS[(dir << 8) | direct] | (+(queued > key) * RISEN);
        queue.push(queued, other);
      }
      if (entry & LINKED) this.reachLinks(place, spent, key);
    }
    return count;
  }

  /** Once done: the route, or null if there is none. */
  result(): Path | null {
    const cost = this.remaining[this.startSlot];
    return cost === UNSEEN ? null : { nodes: trace(this), cost };
  }

  private mayReachJunction(node: number, spent: number): boolean {
    const { limits, measures } = this;
    if (!this.hasLimits) this.findLimits();
    for (let n = this.fromStart.measure(node, measures) - 1; n >= 0; n--)
      if (spent - measures[n] > limits[n]) return false;
    return true;
  }

  private findLimits(): void {
    const { limits, measures, remaining, bounds, arrivals, used } = this;
    const total = remaining[this.startSlot];
    limits.fill(Number.NEGATIVE_INFINITY);
    for (let slot = PAGE; slot < used; slot++) {
      if (((+(remaining[slot] + bounds[slot] === total) * RISEN) & arrivals[slot]) === 0) continue;
      const junction = this.moves.graph.pages.nodeAt(this.places[slot >> 4] + (slot & (PAGE - 1)));
      for (let n = this.fromStart.measure(junction, measures) - 1; n >= 0; n--)
        limits[n] = Math.max(limits[n], bounds[slot] - measures[n]);
    }
    this.hasLimits = true;
  }

  /** It may replace the buffers. */
  private slotOf(node: number): number {
    return this.slotAt(this.moves.graph.pages.placeOf(node));
  }

  private slotAt(place: number): number {
    return (this.slots[place >> 4] || this.copyPage(place & -PAGE)) + (place & (PAGE - 1));
  }

  /** Gives slots to the page that begins at a place, and returns the first. */
  private copyPage(place: number): number {
    if (this.used + PAGE > this.bounds.length) this.makeRoom();
    const slot = this.used;
    this.used += PAGE;
    this.slots[place >> 4] = slot;
    this.places[slot >> 4] = place;
    const { remaining, entries } = this;
    const { into, linked, graph } = this.moves;
    const { cost, width } = graph;
    const corner = graph.pages.nodeAt(place);
    const isWhole = corner < graph.cellCount;
    for (let n = 0; n < PAGE; n++) {
      const node = (corner + Math.imul(n >> 2, isWhole ? width : 4) + (n & 3)) | 0;
      remaining[slot | n] = UNSEEN;
      entries[slot | n] =
        (cost[node] << COST_SHIFT) | (isWhole ? (linked[node] * LINKED) | into[node] : LINKED);
    }
    this.fromStart.writePage(place, corner, this.bounds, slot);
    return slot;
  }

  private makeRoom(): void {
    if (this.used + AROUND <= this.bounds.length) return;
    const length = 2 * this.used + AROUND;
    this.places = enlarged(this.places, length / PAGE);
    this.remaining = enlarged(this.remaining, length);
    this.bounds = enlarged(this.bounds, length);
    this.arrivals = enlarged(this.arrivals, length);
    this.entries = enlarged(this.entries, length);
  }

  private reachLinks(place: number, spent: number, key: number): void {
    const { links, graph } = this.moves;
    const { data } = links;
    const node = graph.pages.nodeAt(place);
    for (let at = links.startOf(node), end = links.endOf(node); at < end; at += LINK.size) {
      if (data[at + LINK.back] > 0) this.reach(this.slotOf(data[at]), spent + data[at + LINK.back], key);
    }
  }

  /** `lastKey` is the key of the node that it is reached from. */
  private reach(slot: number, total: number, lastKey: number): void {
    if (total >= this.remaining[slot]) return;
    this.remaining[slot] = total;
    const key = total + this.bounds[slot];
    this.arrivals[slot] = key > lastKey ? RISEN : 0;
    this.queue.push(key, slot);
  }
}
