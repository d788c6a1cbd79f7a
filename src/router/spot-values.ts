/** A cell of the map at one height, in millimetres. */
export interface Spot {
  cell: number;
  z: number;
}

const NONE = -1;

/** Numbers of 0 or more that are set at some spots. One that is set on the ground stays on it when the ground's height changes. */
export class SpotValues {
  private readonly heights: Int32Array;
  private readonly onChange: (cell: number) => void;
  private ground?: Int32Array;
  /** By cell, then by height. */
  private readonly above = new Map<number, Map<number, number>>();

  constructor(heights: Int32Array, onChange: (cell: number) => void) {
    this.heights = heights;
    this.onChange = onChange;
  }

  get(cell: number, z: number): number | undefined {
    const value = this.ground && z === this.heights[cell] ? this.ground[cell] : NONE;
    if (value !== NONE) return value;
    return this.above.size > 0 ? this.above.get(cell)?.get(z) : undefined;
  }

  set({ cell, z }: Spot, value: number | undefined): void {
    if (this.get(cell, z) !== value) this.onChange(cell);
    const column = this.above.get(cell) ?? new Map<number, number>();
    column.delete(z);
    if (z === this.heights[cell]) {
      this.ground ??= new Int32Array(this.heights.length).fill(NONE);
      this.ground[cell] = value ?? NONE;
    } else if (value !== undefined) column.set(z, value);
    if (column.size > 0) this.above.set(cell, column);
    else this.above.delete(cell);
  }

  clear(): void {
    const { ground = [] } = this;
    for (let cell = 0; cell < ground.length; cell++) if (ground[cell] !== NONE) this.onChange(cell);
    for (const cell of this.above.keys()) this.onChange(cell);
    this.ground?.fill(NONE);
    this.above.clear();
  }
}
