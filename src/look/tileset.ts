import { COLUMNS, type Sheet } from './sheet.ts';

/** A place in a layer with no tile. */
export const EMPTY = -1;
export const TILESET_COLUMNS = 32;
/** As many as fill a texture of 2048 by 4096, which every device has room for. */
const MOST_TILES = 2048;
/** Past this many tiles, new ones are made only if no other can stand in for them. */
const CROWDED = 1500;
/** The grey in the sheet that a tint turns into exactly its own colour. */
export const NEUTRAL = 180;
const UNTINTED = NEUTRAL * 0x010101;

/** A row of the sheet, in a rock's colour or as it was drawn. */
export interface Paint {
  row: number;
  tint?: number;
}

/** One drawing of the sheet, and the row and column of the mask that it shows through. */
export interface TilePart extends Paint {
  column: number;
  mask?: readonly [row: number, column: number];
}

/** The tiles that a site uses, each put together from the sheet when it is first asked for. */
export class Tileset {
  readonly sheet: Sheet;
  private readonly tiles: (readonly TilePart[])[] = [];
  private readonly indices = new Map<number, number>();

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  get count(): number {
    return this.tiles.length;
  }

  /**
   * The index of the tile that the caller knows by `key`. Its parts, the lowest first, are asked for only once.
   * If the set is crowded, a new tile gives way to its `standIn`.
   */
  tile(key: number, parts: () => readonly TilePart[], standIn?: () => number): number {
    let index = this.indices.get(key);
    if (index === undefined) {
      if (standIn && this.count >= CROWDED) return standIn();
      index = this.count < MOST_TILES ? this.tiles.push(parts()) - 1 : 0;
      this.indices.set(key, index);
    }
    return index;
  }

  /** Draws a tile, `side` pixels across, into RGBA rows of `width` pixels, from the pixel numbered `corner`. */
  draw(index: number, side: number, into: Uint8Array | Uint8ClampedArray, corner = 0, width = side): void {
    const pixels = this.sheet.pixelsAt(side);
    const stride = 4 * COLUMNS * side;
    const startOf = (row: number, column: number): number => side * (row * stride + 4 * column);
    for (const { row, column, tint = UNTINTED, mask } of this.tiles[index]) {
      const [red, green, blue] = [16, 8, 0].map((shift) => ((tint >> shift) & 255) / NEUTRAL);
      const first = startOf(row, column);
      const toMask = mask ? startOf(...mask) - first : 0;
      for (let y = 0; y < side; y++) {
        let to = 4 * (corner + y * width);
        for (let from = first + y * stride, end = from + 4 * side; from < end; from += 4, to += 4) {
          const share = mask ? pixels[from + toMask + 3] / 255 : 1;
          const alpha = pixels[from + 3] * share;
          if (alpha === 0) continue;
          const left = 1 - alpha / 255;
          into[to] = Math.min(alpha, pixels[from] * red * share) + into[to] * left + 0.4;
          into[to + 1] = Math.min(alpha, pixels[from + 1] * green * share) + into[to + 1] * left + 0.4;
          into[to + 2] = Math.min(alpha, pixels[from + 2] * blue * share) + into[to + 2] * left + 0.4;
          into[to + 3] = alpha + into[to + 3] * left + 0.4;
        }
      }
    }
  }
}
