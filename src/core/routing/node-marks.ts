/** A number on each of a few nodes, for as long as one question takes. It is much quicker than a `Map`, and is reused. */
export class NodeMarks {
  private values = new Int32Array(0);
  private readonly marked: number[] = [];
  private count = 0;

  /** Takes off every mark, and makes room for so many nodes. */
  reset(nodes: number): void {
    for (let n = 0; n < this.count; n++) this.values[this.marked[n]] = 0;
    this.count = 0;
    // Made anew and not copied, so that the parts which are never marked take up no memory.
    if (this.values.length < nodes) this.values = new Int32Array(nodes);
  }

  /** 0 if it has none. */
  get(node: number): number {
    return this.values[node];
  }

  set(node: number, value: number): void {
    this.marked[this.count++] = node;
    this.values[node] = value;
  }
}
