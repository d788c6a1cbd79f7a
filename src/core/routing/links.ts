import { enlarged } from './buffers.ts';

/** The numbers of one link: the node at its other end, the costs out and back (0 if barred), and its direction. */
export const LINK = { other: 0, out: 1, back: 2, dir: 3, size: 4 } as const;

/** Room is given out for this many links at a time: all that a node has on an open deck. */
const BATCH = 8 * LINK.size;

function endsNotIn(list: ArrayLike<number>, other: ArrayLike<number>): number[] {
  const ends: number[] = [];
  for (let a = 0; a < list.length; a += LINK.size) {
    let b = 0;
    while (b < other.length && other[b] !== list[a]) b += LINK.size;
    if (other[b + LINK.out] !== list[a + LINK.out] || other[b + LINK.back] !== list[a + LINK.back])
      ends.push(list[a]);
  }
  return ends;
}

/** The steps to and from 0.5 m nodes, listed at each of their ends in one array. */
export class Links {
  data = new Int32Array(0);
  /** Nodes that have any. */
  count = 0;
  /** By node, three numbers: where its list starts, where it ends, and where its room ends. */
  private spans = new Int32Array(0);
  private used = 0;

  startOf(node: number): number {
    return this.spans[node * 3] ?? 0;
  }

  endOf(node: number): number {
    return this.spans[node * 3 + 1] ?? 0;
  }

  /** Visits the other end of each link, with one of its numbers. Links barred that way are left out. */
  each(node: number, field: number, visit: (other: number, value: number) => void): void {
    const { data } = this;
    for (let at = this.startOf(node), end = this.endOf(node); at < end; at += LINK.size) {
      if (field === LINK.other || data[at + field] > 0) visit(data[at], data[at + field]);
    }
  }

  costOf(from: number, to: number): number {
    for (let at = this.startOf(from); at < this.endOf(from); at += LINK.size) {
      if (this.data[at] === to) return this.data[at + LINK.out];
    }
    return 0;
  }

  /** Replaces a node's list, and returns the other ends of the links that are not as they were. */
  write(node: number, entries: readonly number[]): number[] {
    let start = this.startOf(node);
    const length = this.endOf(node) - start;
    if (length === entries.length && entries.every((value, n) => value === this.data[start + n])) return [];
    const old = this.data.subarray(start, start + length);
    const others = [...endsNotIn(old, entries), ...endsNotIn(entries, old)];
    if (node * 3 >= this.spans.length) this.spans = enlarged(this.spans, 3 * Math.ceil(node * 1.25 + 1024));
    if (start + entries.length > this.spans[node * 3 + 2]) {
      start = this.used;
      this.used += Math.ceil(entries.length / BATCH) * BATCH;
      if (this.used > this.data.length) this.data = enlarged(this.data, Math.ceil(this.used * 1.5));
      this.spans[node * 3] = start;
      this.spans[node * 3 + 2] = this.used;
    }
    this.data.set(entries, start);
    this.spans[node * 3 + 1] = start + entries.length;
    this.count += Math.sign(entries.length) - Math.sign(length);
    return others;
  }
}
