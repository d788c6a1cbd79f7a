import { enlarged } from '../routing/buffers.ts';

/** A whole number for each of a few nodes, and 0 for the rest. Forgetting them costs only as much as setting them did. */
export class Marks {
  private values = new Int32Array(0);
  private marked = new Int32Array(256);
  private count = 0;

  /** Forgets them all, and makes room for this many nodes. */
  reset(nodes: number): this {
    const { values, marked } = this;
    for (let n = 0; n < this.count; n++) values[marked[n]] = 0;
    this.count = 0;
    if (values.length < nodes) this.values = new Int32Array(nodes);
    return this;
  }

  get(node: number): number {
    return this.values[node];
  }

  set(node: number, value: number): void {
    if (this.values[node] === 0) {
      if (this.count === this.marked.length) this.marked = enlarged(this.marked, 2 * this.count);
      this.marked[this.count++] = node;
    }
    this.values[node] = value;
  }
}
