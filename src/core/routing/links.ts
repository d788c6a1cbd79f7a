import { enlarged } from './buffers.ts';

/** The numbers of one link: the node at its other end, the costs out and back (0 if barred), and its direction. */
export const LINK = { other: 0, out: 1, back: 2, dir: 3, size: 4 } as const;

/** Room is given out for this many links at a time: all that a node has on an open deck. */
const BATCH = 8 * LINK.size;

/** Where in a list the link to a node is; -1 if there is none. */
function find(list: ArrayLike<number>, start: number, end: number, other: number): number {
  for (let at = start; at < end; at += LINK.size) if (list[at] === other) return at;
  return -1;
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
    const at = find(this.data, this.startOf(from), this.endOf(from), to);
    return at < 0 ? 0 : this.data[at + LINK.out];
  }

  /**
   * Replaces a node's list with the first `length` numbers of `entries`. It visits the other end of each link that is
   * not as it was, and says whether a step along it may now be new or cheaper.
   */
  write(
    node: number,
    entries: readonly number[],
    length: number,
    visit: (other: number, isOpening: boolean) => void,
  ): void {
    const { data } = this;
    let start = this.startOf(node);
    const end = this.endOf(node);
    let same = 0;
    while (same < length && start + same < end && entries[same] === data[start + same]) same++;
    if (same === length && start + length === end) return;
    for (let at = start; at < end; at += LINK.size)
      if (find(entries, 0, length, data[at]) < 0) visit(data[at], false);
    for (let n = 0; n < length; n += LINK.size) {
      const at = find(data, start, end, entries[n]);
      if (
        at < 0 ||
        data[at + LINK.out] !== entries[n + LINK.out] ||
        data[at + LINK.back] !== entries[n + LINK.back]
      )
        visit(entries[n], true);
    }
    this.count += Math.sign(length) - Math.sign(end - start);
    if (node * 3 >= this.spans.length) this.spans = enlarged(this.spans, 3 * Math.ceil(node * 1.25 + 1024));
    if (start + length > this.spans[node * 3 + 2]) {
      start = this.used;
      this.used += Math.ceil(length / BATCH) * BATCH;
      if (this.used > this.data.length) this.data = enlarged(this.data, Math.ceil(this.used * 1.5));
      this.spans[node * 3] = start;
      this.spans[node * 3 + 2] = this.used;
    }
    for (let n = 0; n < length; n++) this.data[start + n] = entries[n];
    this.spans[node * 3 + 1] = start + length;
  }
}
