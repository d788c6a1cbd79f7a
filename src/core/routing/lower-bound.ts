import { type Costs, DIAGONAL, STRAIGHT } from './cost.ts';
import { ENTRY_SHARE } from './distance-table.ts';
import type { Network } from './network.ts';

/** A step between a cell and a 0.5 m node is this much shorter than eight directions would make it, or four. */
const OFF_AXIS = { eight: 0.926, four: 0.79 };
/** The tables used in one search: those that say most about its two ends. */
const ACTIVE = 6;

/**
 * A cost that no route between one end of a search and any other node can beat. It is consistent: across a
 * step it never changes by more than the step costs.
 */
export class LowerBound {
  private values: Int32Array = new Int32Array(0);
  private costs: Costs = new Uint8Array(0);
  private stride = 0;
  private count = 0;
  private readonly columns = new Int32Array(ACTIVE + 1);
  private readonly gaps = new Int32Array(ACTIVE + 1);
  /** The end's own value in each of the columns. */
  private readonly own = new Int32Array(ACTIVE + 1);
  private x = 0;
  private y = 0;
  private readonly share: number;
  private ownCost = 0;
  private straight = 0;
  private bend = 0;

  /** `end` says whether the routes start or finish at the fixed node. */
  constructor(end: 'start' | 'goal') {
    this.share = end === 'start' ? ENTRY_SHARE : -ENTRY_SHARE;
  }

  /** Fixes the end, and picks the tables that best tell it from the far end. */
  aim({ graph, body, moves, landmarks }: Network, node: number, far: number): void {
    const { values, stride } = landmarks.sheet;
    const { columns, gaps, own } = this;
    let count = 0;
    for (const column of landmarks.usable()) {
      const gap = Math.abs(values[node * stride + column] - values[far * stride + column]);
      let at = count;
      for (; at > 0 && gaps[at - 1] < gap; at--) {
        gaps[at] = gaps[at - 1];
        columns[at] = columns[at - 1];
      }
      gaps[at] = gap;
      columns[at] = column;
      if (count < ACTIVE) count++;
    }
    for (let n = 0; n < count; n++) own[n] = values[node * stride + columns[n]];
    // The least that a quarter metre can cost.
    const scale =
      (graph.leastCost / 4) * (moves.links.count > 0 ? OFF_AXIS[body.diagonals ? 'eight' : 'four'] : 1);
    this.values = values;
    this.costs = graph.cost;
    this.stride = stride;
    this.count = count;
    this.x = graph.quarterX(node);
    this.y = graph.quarterY(node);
    this.ownCost = graph.cost[node];
    this.straight = (STRAIGHT * scale) | 0;
    this.bend = ((body.diagonals ? DIAGONAL - STRAIGHT : STRAIGHT) * scale) | 0;
  }

  /** For a node whose middle is at `x`, `y` in quarter metres. The loop has no branches, since a processor would mispredict them. */
  at(node: number, x: number, y: number): number {
    const { values, columns, own, count } = this;
    const row = Math.imul(node, this.stride);
    let most = 0;
    for (let n = 0; n < count; n++) {
      const gap = (values[(row + columns[n]) | 0] - own[n]) | 0;
      const over = ((gap ^ (gap >> 31)) - (gap >> 31) - most) | 0;
      most = (most + (over & ~(over >> 31))) | 0;
    }
    const dx = Math.abs(x - this.x);
    const dy = Math.abs(y - this.y);
    const open = Math.max(dx, dy) * this.straight + Math.min(dx, dy) * this.bend;
    return Math.max(open, most + this.share * (this.costs[node] - this.ownCost));
  }
}
