/** A page is 2 to this power squares a side. */
const BITS = 4;
const MASK = (1 << BITS) - 1;
/** More pages than any grid has in a row. */
const ROW = 1 << 14;

/** Values on a few squares of an endless grid. One look is nearly always near the last, so the last page is kept at hand. */
export class SparseGrid<T> {
  readonly pages = new Map<number, (T | undefined)[]>();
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

/** Visits a grid's values in reading order, until `visit` returns true. */
export function someIn<T>({ pages }: SparseGrid<T>, visit: (value: T) => boolean): boolean {
  const keys = Int32Array.from(pages.keys()).sort();
  for (let first = 0, end = 0; first < keys.length; first = end) {
    const band: (T | undefined)[][] = [];
    for (; end < keys.length && Math.round(keys[end] / ROW) === Math.round(keys[first] / ROW); end++)
      band.push(pages.get(keys[end]) ?? []);
    for (let row = 0; row <= MASK << BITS; row += 1 << BITS)
      for (const page of band)
        for (let n = row; n <= row + MASK; n++) if (page[n] !== undefined && visit(page[n] as T)) return true;
  }
  return false;
}
