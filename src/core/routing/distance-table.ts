import { BucketQueue } from './bucket-queue.ts';
import { DIAGONAL, STRAIGHT } from './cost.ts';
import type { Graph } from './graph.ts';
import { LINK } from './links.ts';
import type { Moves } from './moves.ts';
import { PAGE, pagesFor } from './pages.ts';

/** Stands for any distance this great or greater. */
export const FAR = 2 ** 30 - 1;

/**
 * A step pays for the node it enters, so a route and its reverse differ in cost. Taking this much of each
 * node's cost off the steps in and adding it to the steps out changes no route's rank, and leaves a straight
 * step the same both ways and a diagonal nearly so. One table then bounds routes in both directions.
 */
export const ENTRY_SHARE = STRAIGHT / 2;

export function weightOf({ cost }: Graph, from: number, to: number, stepCost: number): number {
  return stepCost - ENTRY_SHARE * (cost[to] - cost[from]);
}

/** Clearing this many nodes, or checking this many steps, takes as long as settling one node. */
const CHECKS_PER_NODE = 8;
const CLEARS_PER_NODE = 8;

/** All the tables of one network: page by page, and within a page table by table, so that one cache line holds a page of one table. */
export interface Sheet {
  values: Int32Array;
  /** The number of tables that it has room for. */
  readonly stride: number;
}

/** Where a sheet holds the value of a place in one of its columns. */
export function entryOf(place: number, column: number, stride: number): number {
  return (Math.imul(place & -PAGE, stride) + column * PAGE + (place & (PAGE - 1))) | 0;
}

/**
 * Distances from one landmark, with every step taken as two-way at the lesser of its two weights. Once
 * settled, neighbours never differ by more than the step between them, which is all that a lower bound needs:
 * so a step that closes or gets dearer needs no repair, and one that opens only lowers values.
 */
export class DistanceTable {
  readonly column: number;
  private readonly moves: Moves;
  private readonly sheet: Sheet;
  private readonly landmark: number;
  private readonly queue = new BucketQueue(16384, 1024);
  private readonly unchecked: (readonly number[])[] = [];
  /** As `Pages.offsets`, but between entries of the sheet. */
  private readonly strides: Int32Array;
  /** The next entry that still holds the column's last table; -1 once there is none. */
  private uncleared: number;

  constructor(moves: Moves, sheet: Sheet, column: number, landmark: number) {
    this.moves = moves;
    this.sheet = sheet;
    this.column = column;
    this.landmark = landmark;
    this.uncleared = column * PAGE;
    this.strides = moves.graph.pages.offsets.map(
      (offset, n) => entryOf((n >> 3) + offset, 0, sheet.stride) - (n >> 3),
    );
  }

  get settled(): boolean {
    return this.uncleared < 0 && this.unchecked.length === 0 && this.queue.size === 0;
  }

  /** Takes in steps that may have opened or got cheaper, three numbers each: its two ends and its weight. */
  recheck(steps: readonly number[]): void {
    if (this.uncleared < 0 && steps.length > 0) this.unchecked.push(steps);
  }

  private check(steps: readonly number[]): void {
    const { values } = this.sheet;
    const lowered: [node: number, distance: number][] = [];
    for (let n = 0; n < steps.length; n += 3) {
      const a = values[this.entryFor(steps[n])];
      const b = values[this.entryFor(steps[n + 1])];
      if (Math.abs(a - b) > steps[n + 2])
        lowered.push([steps[a > b ? n : n + 1], Math.min(a, b) + steps[n + 2]]);
    }
    if (lowered.length > 0)
      this.queue.admit(lowered.reduce((least, [, distance]) => Math.min(least, distance), FAR));
    for (const [node, distance] of lowered) this.lower(node, distance);
  }

  /** Works through about `budget` nodes at most, and returns how many it did. */
  settle(budget: number): number {
    const { queue, moves, column, strides } = this;
    const { values, stride } = this.sheet;
    const { out, into, offsets, linked } = moves;
    const { cost, cellCount, pages } = moves.graph;
    let done = this.uncleared < 0 ? 0 : this.clear(budget);
    while (done < budget && this.unchecked.length > 0) {
      const steps = this.unchecked.pop() as readonly number[];
      this.check(steps);
      done += Math.ceil(steps.length / 3 / CHECKS_PER_NODE);
    }
    for (; done < budget && queue.size > 0; done++) {
      const node = queue.pop();
      const here = entryOf(pages.placeOf(node), column, stride);
      const distance = values[here];
      if (queue.key !== distance) continue;
      const own = cost[node];
      const mask = node < cellCount ? out[node] | into[node] : 0;
      for (let dir = 0; dir < 8; dir++) {
        if (((mask >> dir) & 1) === 0) continue;
        const other = node + offsets[dir];
        const theirs = cost[other];
        const total =
          distance +
          (dir & 1 ? DIAGONAL : STRAIGHT) * Math.min(own, theirs) +
          ENTRY_SHARE * Math.abs(own - theirs);
        const entry = here + strides[(here & (PAGE - 1)) * 8 + dir];
        if (total >= values[entry]) continue;
        values[entry] = total;
        queue.push(total, other);
      }
      if (node >= cellCount || linked[node]) this.settleLinks(node, distance);
    }
    return done;
  }

  private clear(budget: number): number {
    const { values, stride } = this.sheet;
    const from = this.uncleared;
    const to = Math.min(values.length, from + pagesFor(budget * CLEARS_PER_NODE) * PAGE * stride);
    for (let first = from; first < to; first += PAGE * stride)
      for (let entry = first; entry < first + PAGE; entry++) values[entry] = FAR;
    this.uncleared = to < values.length ? to : -1;
    if (this.uncleared < 0) this.lower(this.landmark, 0);
    return Math.ceil((to - from) / stride / CLEARS_PER_NODE);
  }

  private settleLinks(node: number, distance: number): void {
    const { graph, links } = this.moves;
    const { data } = links;
    for (let at = links.startOf(node), end = links.endOf(node); at < end; at += LINK.size) {
      const other = data[at];
      if (data[at + LINK.out] > 0)
        this.lower(other, distance + weightOf(graph, node, other, data[at + LINK.out]));
      if (data[at + LINK.back] > 0)
        this.lower(other, distance + weightOf(graph, other, node, data[at + LINK.back]));
    }
  }

  private lower(node: number, distance: number): void {
    const { values } = this.sheet;
    const entry = this.entryFor(node);
    if (distance >= values[entry]) return;
    values[entry] = distance;
    this.queue.push(distance, node);
  }

  private entryFor(node: number): number {
    return entryOf(this.moves.graph.pages.placeOf(node), this.column, this.sheet.stride);
  }
}
