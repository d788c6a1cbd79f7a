/** A page is 2 to this power squares a side. */
const BITS = 4;
const MASK = (1 << BITS) - 1;
/** More pages than any grid has in a row. */
const ROW = 1 << 14;

/** Values on a few squares of an endless grid. One look is nearly always near the last, so the last page is kept at hand. */
export class SparseGrid<T> {
  private readonly pages = new Map<number, (T | undefined)[]>();
  private key = 0;
  private page?: (T | undefined)[];

  get(i: number, j: number): T | undefined {
    const key = (j >> BITS) * ROW + (i >> BITS);
    if (key !== this.key) {
      this.key = key;
      this.page = this.pages.get(key);
    }
    return this.page?.[((j & MASK) << BITS) | (i & MASK)];
  }

  set(i: number, j: number, value: T | undefined): void {
    if (this.get(i, j) === value) return;
    if (!this.page) {
      this.page = new Array<T | undefined>(1 << (2 * BITS)).fill(undefined);
      this.pages.set(this.key, this.page);
    }
    this.page[((j & MASK) << BITS) | (i & MASK)] = value;
  }
}
