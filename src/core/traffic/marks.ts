const SIEVE_WORDS = 2048;

function wordOf(node: number): number {
  return (node >> 5) & (SIEVE_WORDS - 1);
}

/** A whole number for each of a few nodes, and 0 for the rest. It is a small hash table, which stays in the processor's cache as a table of every node would not. */
export class Marks {
  /** A bit for each node, shared with nodes far off. Most questions are about unmarked nodes, and end here. */
  private readonly sieve = new Int32Array(SIEVE_WORDS);
  /** Two numbers for each entry: one more than its node, and its value. */
  private entries = new Int32Array(2 * 256);
  /** Where the entries in use are. */
  private used = new Int32Array(256 / 4);
  private count = 0;
  private shift = 32 - 8;

  get isEmpty(): boolean {
    return this.count === 0;
  }

  /** Forgets them all, which costs only as much as setting them did. */
  reset(): this {
    const { entries, used, count, sieve } = this;
    for (let n = 0; n < count; n++) {
      sieve[wordOf(entries[used[n]] - 1)] = 0;
      entries[used[n]] = entries[used[n] + 1] = 0;
    }
    this.count = 0;
    return this;
  }

  get(node: number): number {
    return (this.sieve[wordOf(node)] >> node) & 1 ? this.entries[this.placeOf(node) + 1] : 0;
  }

  set(node: number, value: number): void {
    if (this.count === this.used.length) this.grow();
    const { entries } = this;
    const place = this.placeOf(node);
    if (entries[place] === 0) this.used[this.count++] = place;
    this.sieve[wordOf(node)] |= 1 << node;
    entries[place] = node + 1;
    entries[place + 1] = value;
  }

  private placeOf(node: number): number {
    const { entries } = this;
    let place = (Math.imul(node, 0x9e3779b1) >>> this.shift) << 1;
    while (entries[place] !== 0 && entries[place] !== node + 1) place = (place + 2) & (entries.length - 1);
    return place;
  }

  private grow(): void {
    const { entries, used } = this;
    this.entries = new Int32Array(2 * entries.length);
    this.used = new Int32Array(2 * used.length);
    this.count = 0;
    this.shift--;
    for (const place of used) this.set(entries[place] - 1, entries[place + 1]);
  }
}
