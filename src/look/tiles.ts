import { chance } from '../core/base/chance.ts';
import { areaOf, eachCell } from '../core/geometry/plane.ts';
import type { Patch } from './patch.ts';
import { COLUMNS, Row } from './sheet.ts';
import type { Cell, Cover, Deposit } from './surface.ts';
import { type Coat, EMPTY, type Tileset } from './tileset.ts';

// Which tile goes where.

/**
 * The layers, the lowest first, each with the metres by which it lies to the north-west of the cells.
 * A tile of ground or road has its corners on the middles of four cells, so that it can show where they differ.
 */
export const LAYERS = { ground: 0.5, ore: 0, roads: 0.5, rubble: 0 } as const;
export type LayerName = keyof typeof LAYERS;

const ALL_CORNERS = 15;
/** The colour of the waste that lies among broken ore. */
export const GANGUE = 0x857a70;
/** The share of a full pile from which no ground shows between the stones. */
const HEAPED = 0.62;

/** Chooses the tiles of one patch. */
class Tiler {
  private readonly patch: Patch;
  private readonly tileset: Tileset;

  constructor(patch: Patch, tileset: Tileset) {
    this.patch = patch;
    this.tileset = tileset;
  }

  ground(x: number, y: number): number {
    const covers = this.corners(x, y).map(({ ground }) => ground);
    const under = covers.reduce((a, b) => (b.rank < a.rank ? b : a));
    const over = covers.reduce((a, b) => (b.rank > a.rank ? b : a));
    // A third cover goes with whichever of those two it is nearer to.
    return this.blend(
      x,
      y,
      under,
      over,
      bitsOf(covers.map(({ rank }) => over.rank - rank <= rank - under.rank)),
    );
  }

  roads(x: number, y: number): number {
    const covers = this.corners(x, y).map(({ paving }) => paving);
    const over = covers.find((cover) => cover?.row === Row.road) ?? covers.find(Boolean);
    return over ? this.blend(x, y, undefined, over, bitsOf(covers)) : EMPTY;
  }

  ore(x: number, y: number): number {
    const { ore } = this.patch.at(x, y);
    if (!ore) return EMPTY;
    const row = Row.veins + (ore.look.ore?.family ?? 0);
    const column =
      row === Row.veins || row === Row.net ? this.gatesOf(x, y) : this.thickness(x, y, ore.amount);
    if (column <= 0 && this.luck(x, y, 3) > 4 * ore.amount) return EMPTY;
    return this.tile(0, ore.cover, Math.max(0, column), () => [
      { row, column: Math.max(0, column), tint: ore.look.colour },
    ]);
  }

  rubble(x: number, y: number): number {
    const { rubble } = this.patch.at(x, y);
    if (!rubble) return EMPTY;
    // The square edge of a heap's tile would show beside bare ground.
    const isHeaped = (cell: Cell): boolean => (cell.rubble?.amount ?? 0) > HEAPED;
    const isHeap = isHeaped(this.patch.at(x, y)) && this.sides(x, y).every(({ rubble }) => rubble);
    const column = isHeap
      ? Math.floor(COLUMNS * this.luck(x, y, 4))
      : Math.max(0, this.thickness(x, y, rubble.amount / HEAPED));
    return this.tile(isHeap ? 1 : 2, rubble.cover, column, () => rubbleCoats(rubble, isHeap, column));
  }

  private luck(x: number, y: number, salt: number): number {
    return chance(this.patch.surface.terrain.seed, x, y, 110 + salt);
  }

  private corners(x: number, y: number): Cell[] {
    const { patch } = this;
    return [patch.at(x - 1, y - 1), patch.at(x, y - 1), patch.at(x - 1, y), patch.at(x, y)];
  }

  /** West, north, east and south. */
  private sides(x: number, y: number): Cell[] {
    const { patch } = this;
    return [patch.at(x - 1, y), patch.at(x, y - 1), patch.at(x + 1, y), patch.at(x, y + 1)];
  }

  /** A column in a row that thickens from left to right. It may be under 0. */
  private thickness(x: number, y: number, share: number): number {
    return Math.floor(Math.min(1, share) * (COLUMNS - 1) - 6 * this.luck(x, y, 5) + 1);
  }

  /** The sides by which veins leave a cell. The cell beyond each comes to the same answer. */
  private gatesOf(x: number, y: number): number {
    const { noise } = this.patch.surface;
    const own = this.patch.at(x, y).ore as Deposit;
    return bitsOf(
      this.sides(x, y).map(({ ore }, side) => {
        if (!ore || ore.look.ore?.family !== own.look.ore?.family) return false;
        // Twice the place of the side's middle. Noise changes slowly along a vein, and quickly from one to the next.
        const [u, v] = [2 * x + [0, 1, 2, 1][side], 2 * y + [1, 0, 1, 2][side]];
        return (
          0.5 + 0.6 * noise((u - v) / 13, (u + v) * 0.83) < 0.08 + 0.72 * Math.min(own.amount, ore.amount)
        );
      }),
    );
  }

  private blend(x: number, y: number, under: Cover | undefined, over: Cover, corners: number): number {
    const luck = this.luck(x, y, 0);
    if (corners === ALL_CORNERS) {
      const column = Math.floor(COLUMNS * luck);
      return this.tile(3, over, column, () => [{ ...over, column }]);
    }
    const isSoft = under?.family === over.family || over.row === Row.road;
    const mask = [isSoft ? Row.soft : Row.ragged + Math.floor(2 * luck), corners] as const;
    const column = (5 * corners + mask[0]) % COLUMNS;
    const kind = 4 + 3 * ((under?.rank ?? -1) + 1) + mask[0] - Row.ragged;
    return this.tile(kind, over, corners, () => [
      ...(under ? [{ ...under, column }] : []),
      { ...over, column, mask },
    ]);
  }

  private tile(kind: number, { rank }: Cover, column: number, coats: () => Coat[]): number {
    return this.tileset.tile((kind * this.patch.surface.ranks + rank) * COLUMNS + column, coats);
  }
}

function bitsOf(flags: readonly unknown[]): number {
  return flags.reduce<number>((bits, flag, n) => (flag ? bits | (1 << n) : bits), 0);
}

/** In broken ore, the mineral lies among dark waste. */
function rubbleCoats({ look }: Deposit, isHeap: boolean, column: number): Coat[] {
  const row = isHeap ? Row.heap : Row.stones;
  if (!look.ore) return [{ row, column, tint: look.colour }];
  const lumps = isHeap ? 4 + 2 * look.ore.grade + (column >> 1) : (column >> 1) + 2 * look.ore.grade;
  return [
    { row, column, tint: GANGUE },
    { row: Row.stones, column: (lumps + (lumps === column ? 1 : 0)) % COLUMNS, tint: look.colour },
  ];
}

/** One layer's tiles in a patch, row by row. */
export function layTiles(patch: Patch, tileset: Tileset, layer: LayerName): Int16Array {
  const tiler = new Tiler(patch, tileset);
  const tiles = new Int16Array(areaOf(patch.rect));
  let n = 0;
  eachCell(patch.rect, (x, y) => {
    tiles[n++] = tiler[layer](x, y);
  });
  return tiles;
}
