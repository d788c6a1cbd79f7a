/** Nodes that differ only in so many low bits are kept side by side, since those beside a marked node are often marked or asked about too. */
const RUN_BITS = 3;
const RUN = 1 << RUN_BITS;

/** A whole number for each of a few nodes, and 0 for the rest. It is a small hash table, which stays in the processor's cache as a table of every node would not. */
export class Marks {
  /** By place: one more than the number of the run of nodes that has it, or 0. */
  private runs = new Int32Array(64);
  /** A run's worth for each place. */
  private values = new Int32Array(64 * RUN);
  /** The places in use. */
  private used = new Int32Array(64 / 2);
  private count = 0;
  private shift = 32 - 6;

  /** Forgets them all, which costs only as much as setting them did. */
  reset(): this {
    const { runs, used, count } = this;
    for (let n = 0; n < count; n++) runs[used[n]] = 0;
    this.count = 0;
    return this;
  }

  get(node: number): number {
    const place = this.placeOf(node >> RUN_BITS);
    return this.runs[place] === 0 ? 0 : this.values[place * RUN + (node & (RUN - 1))];
  }

  set(node: number, value: number): void {
    const first = this.open(node >> RUN_BITS);
    this.values[first + (node & (RUN - 1))] = value;
  }

  /** Sets a node's number, unless it has a lower one already. */
  lower(node: number, value: number): void {
    const at = this.open(node >> RUN_BITS) + (node & (RUN - 1));
    if (this.values[at] === 0 || this.values[at] > value) this.values[at] = value;
  }

  /** Where a run's values are. It is given a place if it has none. */
  private open(run: number): number {
    if (this.count === this.used.length) this.grow();
    const place = this.placeOf(run);
    if (this.runs[place] === 0) {
      this.runs[place] = run + 1;
      this.used[this.count++] = place;
      for (let n = 0; n < RUN; n++) this.values[place * RUN + n] = 0;
    }
    return place * RUN;
  }

  private placeOf(run: number): number {
    const { runs } = this;
    let place = Math.imul(run, 0x9e3779b1) >>> this.shift;
    while (runs[place] !== 0 && runs[place] !== run + 1) place = (place + 1) & (runs.length - 1);
    return place;
  }

  private grow(): void {
    const { runs, values, used } = this;
    this.runs = new Int32Array(2 * runs.length);
    this.values = new Int32Array(2 * values.length);
    this.used = new Int32Array(2 * used.length);
    this.count = 0;
    this.shift--;
    for (const place of used)
      this.values.set(values.subarray(place * RUN, (place + 1) * RUN), this.open(runs[place] - 1));
  }
}
