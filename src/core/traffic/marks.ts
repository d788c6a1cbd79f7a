import { enlarged } from '../routing/buffers.ts';

/** A number for each of some nodes, which can all be forgotten at no cost. */
export class Marks {
  private stamps = new Int32Array(0);
  private values = new Float64Array(0);
  private stamp = 0;

  /** Forgets them all, and makes room for this many nodes. */
  reset(nodes: number): void {
    this.stamps = enlarged(this.stamps, nodes);
    this.values = enlarged(this.values, nodes);
    this.stamp++;
  }

  get(node: number, otherwise: number): number {
    return this.stamps[node] === this.stamp ? this.values[node] : otherwise;
  }

  set(node: number, value: number): void {
    this.stamps[node] = this.stamp;
    this.values[node] = value;
  }
}
