import { DIAGONAL, STRAIGHT } from './cost.ts';
import { ENTRY_SHARE, entryOf } from './distance-table.ts';
import type { Graph } from './graph.ts';
import type { Network } from './network.ts';
import { PAGE } from './pages.ts';

/** A step between a cell and a 0.5 m node is this much shorter than eight directions would make it, or four. */
const OFF_AXIS = { eight: 0.926, four: 0.79 };
/** The tables used in one search: those that say most about its two ends. */
const ACTIVE = 6;
/** The most numbers that `measure` gives: one for each eighth of the compass, and one for each table. */
export const MEASURES = 8 + ACTIVE;

/**
 * A cost that no route from the start of a search to another node can beat. It is consistent: across a
 * step it never changes by more than the step costs.
 */
export class LowerBound {
  private graph!: Graph;
  private values: Int32Array = new Int32Array(0);
  private stride = 0;
  private count = 0;
  private readonly columns = new Int32Array(ACTIVE + 1);
  private readonly gaps = new Int32Array(ACTIVE + 1);
  /** For each of the columns: 0 if its values rise towards the goal, or -1 if they fall. `value ^ sign` then always rises. */
  private readonly signs = new Int32Array(ACTIVE);
  /** The start's own value in each of the columns, with its sign. */
  private readonly own = new Int32Array(ACTIVE + 1);
  private x = 0;
  private y = 0;
  private ownCost = 0;
  private straight = 0;
  private bend = 0;

  /** Fixes the start, and picks the tables that best tell it from the goal. */
  aim({ graph, body, moves, landmarks }: Network, start: number, goal: number): void {
    const { values, stride } = landmarks.sheet;
    const { columns, gaps, signs, own } = this;
    const near = graph.pages.placeOf(start);
    const far = graph.pages.placeOf(goal);
    let count = 0;
    for (const column of landmarks.usable()) {
      const gap = Math.abs(values[entryOf(near, column, stride)] - values[entryOf(far, column, stride)]);
      let at = count;
      for (; at > 0 && gaps[at - 1] < gap; at--) {
        gaps[at] = gaps[at - 1];
        columns[at] = columns[at - 1];
      }
      gaps[at] = gap;
      columns[at] = column;
      if (count < ACTIVE) count++;
    }
    // `applyTables` always reads six, so the best stands in for any that are lacking.
    for (let n = count; n < ACTIVE; n++) columns[n] = columns[0];
    for (let n = 0; count > 0 && n < ACTIVE; n++) {
      const value = values[entryOf(near, columns[n], stride)];
      signs[n] = (values[entryOf(far, columns[n], stride)] - value) >> 31;
      own[n] = value ^ signs[n];
    }
    // The least that a quarter metre can cost.
    const scale =
      (graph.leastCost / 4) * (moves.links.count > 0 ? OFF_AXIS[body.diagonals ? 'eight' : 'four'] : 1);
    this.graph = graph;
    this.values = values;
    this.stride = stride;
    this.count = count;
    this.x = graph.quarterX(start);
    this.y = graph.quarterY(start);
    this.ownCost = graph.cost[start];
    this.straight = (STRAIGHT * scale) | 0;
    this.bend = ((body.diagonals ? DIAGONAL - STRAIGHT : STRAIGHT) * scale) | 0;
  }

  /** Writes the bounds of the page that begins at `place`, with the node `corner`, into `bounds` from `slot` on. */
  writePage(place: number, corner: number, bounds: Int32Array, slot: number): void {
    const { graph, straight, bend } = this;
    const isWhole = corner < graph.cellCount;
    const x = graph.quarterX(corner) - this.x;
    const y = graph.quarterY(corner) - this.y;
    const length = Math.min(PAGE, graph.nodeCount - place);
    for (let n = 0; n < length; n++) {
      const dx = Math.abs((isWhole ? x + ((n & 3) << 2) : graph.quarterX(corner + n) - this.x) | 0);
      const dy = Math.abs((isWhole ? y + (n & 12) : graph.quarterY(corner + n) - this.y) | 0);
      bounds[slot | n] =
        dx > dy
          ? Math.imul(dx, straight) + Math.imul(dy, bend)
          : Math.imul(dy, straight) + Math.imul(dx, bend);
    }
    if (this.count > 0) this.applyTables(place, corner, bounds, slot, length);
  }

  /** Raises a page's bounds to what the tables say. The tables are written out, and compared without branches, for speed. */
  private applyTables(place: number, corner: number, bounds: Int32Array, slot: number, length: number): void {
    const { graph, values, columns, signs, own, ownCost } = this;
    const { cost } = graph;
    const row = corner < graph.cellCount ? graph.width : 4;
    const first = Math.imul(place, this.stride);
    const at0 = (first + columns[0] * PAGE) | 0;
    const sign0 = signs[0];
    const own0 = own[0];
    const at1 = (first + columns[1] * PAGE) | 0;
    const sign1 = signs[1];
    const own1 = own[1];
    const at2 = (first + columns[2] * PAGE) | 0;
    const sign2 = signs[2];
    const own2 = own[2];
    const at3 = (first + columns[3] * PAGE) | 0;
    const sign3 = signs[3];
    const own3 = own[3];
    const at4 = (first + columns[4] * PAGE) | 0;
    const sign4 = signs[4];
    const own4 = own[4];
    const at5 = (first + columns[5] * PAGE) | 0;
    const sign5 = signs[5];
    const own5 = own[5];
    for (let n = 0; n < length; n++) {
      let most = ((values[at0 | n] ^ sign0) - own0) | 0;
      let over = ((values[at1 | n] ^ sign1) - own1 - most) | 0;
      most = (most + (over & ~(over >> 31))) | 0;
      over = ((values[at2 | n] ^ sign2) - own2 - most) | 0;
      most = (most + (over & ~(over >> 31))) | 0;
      over = ((values[at3 | n] ^ sign3) - own3 - most) | 0;
      most = (most + (over & ~(over >> 31))) | 0;
      over = ((values[at4 | n] ^ sign4) - own4 - most) | 0;
      most = (most + (over & ~(over >> 31))) | 0;
      over = ((values[at5 | n] ^ sign5) - own5 - most) | 0;
      most = (most + (over & ~(over >> 31))) | 0;
      most =
        (most +
          Math.imul(ENTRY_SHARE, (cost[(corner + Math.imul(n >> 2, row) + (n & 3)) | 0] - ownCost) | 0)) |
        0;
      if (most > bounds[slot | n]) bounds[slot | n] = most;
    }
  }

  /** Writes numbers for a node, none of which rises along a route by more than the route costs. Returns how many. */
  measure(node: number, out: Float64Array): number {
    const { graph, values, columns, signs, count, stride, straight, bend } = this;
    const x = graph.quarterX(node);
    const y = graph.quarterY(node);
    out[0] = straight * x + bend * y;
    out[1] = straight * x - bend * y;
    out[2] = bend * x + straight * y;
    out[3] = bend * x - straight * y;
    for (let n = 0; n < 4; n++) out[4 + n] = -out[n];
    const first = entryOf(graph.pages.placeOf(node), 0, stride);
    const share = ENTRY_SHARE * graph.cost[node];
    for (let n = 0; n < count; n++) out[8 + n] = share + (values[first + columns[n] * PAGE] ^ signs[n]);
    return 8 + count;
  }
}
