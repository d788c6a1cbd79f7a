import FlatQueue from 'flatqueue';
import { enlarged } from './buffers.ts';

/**
 * A queue for searches whose keys only creep upwards: a ring of buckets, each a stack. Order is exact only
 * to a bucket's width, so whoever uses it must let a node be improved and queued again. What it does promise
 * is that no key inside is below `floor`. A key beyond the ring waits in a heap until the ring comes to it.
 */
export class BucketQueue {
  size = 0;
  /** The key of the node that came out last. */
  key = 0;
  private perUnit: number;
  private readonly mask: number;
  private readonly heads: Int32Array;
  /** Entries are numbered from 1, so that 0 can end a list. */
  private nodes = new Int32Array(256);
  private next = new Int32Array(256);
  private keys = new Float64Array(256);
  private readonly beyond = new FlatQueue<number>();
  private used = 1;
  private spare = 0;
  private origin = 0;
  private current = 0;

  /** Both must be powers of two. */
  constructor(bucketWidth: number, buckets: number) {
    this.perUnit = 1 / bucketWidth;
    this.mask = buckets - 1;
    this.heads = new Int32Array(buckets);
  }

  get floor(): number {
    return this.origin + this.current / this.perUnit;
  }

  /** Empties the queue, for keys from `origin` up. */
  reset(origin: number, bucketWidth = 1 / this.perUnit): void {
    if (this.size > 0) this.heads.fill(0);
    this.beyond.clear();
    this.perUnit = 1 / bucketWidth;
    this.size = 0;
    this.used = 1;
    this.spare = 0;
    this.origin = origin;
    this.current = 0;
  }

  /** Makes ready for keys as low as `key`. Without this they would all share one bucket, in no order. */
  admit(key: number): void {
    if (this.size > 0 && key >= this.floor) return;
    const held = Array.from({ length: this.size }, () => ({ node: this.pop(), key: this.key }));
    this.reset(key);
    for (const entry of held) this.push(entry.key, entry.node);
  }

  push(key: number, node: number): void {
    const place = (key - this.origin) * this.perUnit;
    this.size++;
    if (place >= this.current + this.mask + 1) {
      this.beyond.push(node, key);
      return;
    }
    let entry = this.spare;
    if (entry !== 0) this.spare = this.next[entry];
    else {
      entry = this.used++;
      if (entry === this.nodes.length) this.grow();
    }
    const bucket = Math.max(place | 0, this.current) & this.mask;
    this.nodes[entry] = node;
    this.keys[entry] = key;
    this.next[entry] = this.heads[bucket];
    this.heads[bucket] = entry;
  }

  /** The queue must not be empty. */
  pop(): number {
    if (this.beyond.length > 0) this.drawNear();
    const { heads, mask } = this;
    let { current } = this;
    while (heads[current & mask] === 0) current++;
    const entry = heads[current & mask];
    heads[current & mask] = this.next[entry];
    this.next[entry] = this.spare;
    this.spare = entry;
    this.current = current;
    this.key = this.keys[entry];
    this.size--;
    return this.nodes[entry];
  }

  /** Moves into the ring the keys that it now reaches. An empty ring first skips to the least of them. */
  private drawNear(): void {
    const { beyond } = this;
    if (beyond.length === this.size) {
      this.origin = beyond.values[0];
      this.current = 0;
    }
    while (
      beyond.length > 0 &&
      (beyond.values[0] - this.origin) * this.perUnit < this.current + this.mask + 1
    ) {
      this.size--;
      this.push(beyond.values[0], beyond.pop() as number);
    }
  }

  private grow(): void {
    this.nodes = enlarged(this.nodes, this.nodes.length * 2);
    this.next = enlarged(this.next, this.nodes.length);
    this.keys = enlarged(this.keys, this.nodes.length);
  }
}
