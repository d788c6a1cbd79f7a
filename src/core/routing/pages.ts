import { DX, DY } from '../geometry/plane.ts';

/** Nodes in a page. */
export const PAGE = 16;

/**
 * A second numbering of a graph's nodes, in which neighbours lie close together in memory. A page is a square of
 * 4 x 4 cells, or 16 of the 0.5 m nodes in their own order. A node's number in it is its place.
 */
export class Pages {
  /** By a cell's place in its page, and then by direction: the offset to the place of its neighbour. */
  readonly offsets: Int32Array;
  private readonly width: number;
  private readonly cellCount: number;

  constructor(width: number, cellCount: number) {
    this.width = width;
    this.cellCount = cellCount;
    this.offsets = Int32Array.from({ length: PAGE * 8 }, (_, n) => {
      const own = n >> 3;
      return this.placeAt((own & 3) + DX[n & 7], (own >> 2) + DY[n & 7]) - own;
    });
  }

  placeOf(node: number): number {
    if (node >= this.cellCount) return node;
    const row = (node / this.width) | 0;
    return this.placeAt(node - row * this.width, row);
  }

  nodeAt(place: number): number {
    if (place >= this.cellCount) return place;
    const { width } = this;
    const top = ((place / width) | 0) & ~3;
    return (top + ((place >> 2) & 3)) * width + (((place - top * width) >> 4) << 2) + (place & 3);
  }

  private placeAt(column: number, row: number): number {
    return (row & ~3) * this.width + ((column & ~3) << 2) + ((row & 3) << 2) + (column & 3);
  }
}

/** The pages that so many nodes take up. */
export function pagesFor(nodes: number): number {
  return Math.ceil(nodes / PAGE);
}
