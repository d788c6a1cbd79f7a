import { chance } from '../core/base/chance.ts';
import { CHUNK } from '../core/base/limits.ts';
import { areaOf, eachCell } from '../core/geometry/plane.ts';
import { mixed } from './colours.ts';
import type { Patch } from './patch.ts';
import { COLUMNS, Row } from './sheet.ts';
import type { Cell, Cover, Deposit } from './surface.ts';
import { EMPTY, type Paint, type TilePart, type Tileset } from './tileset.ts';

// Which tile goes where.

/**
 * The layers, the lowest first, each with the metres by which it lies to the north-west of the cells. `ground` is turf and rock,
 * `cover` is roads, rubble and survey tape, and `stones` is ore and boulders. A tile of the first two has its corners on the middles of
 * four cells, so that it can show where they differ.
 */
export const LAYERS = { ground: 0.5, cover: 0.5, stones: 0 } as const;
export type LayerName = keyof typeof LAYERS;

const ALL_CORNERS = 15;
/** The corners of a tile's north, west, east and south halves. */
const STRAIGHT = [3, 5, 10, 12];
/** The colour of the waste that lies among broken ore. */
export const GANGUE = 0x94867a;
/** The share of a full pile from which no ground shows between the stones. */
const HEAPED = 0.5;
/** What a tile shows, as the first part of its key. */
const Kind = { ground: 0, paving: 1, heap: 2, ore: 3, boulders: 4, tape: 5, ruling: 6 };
const KINDS = 7;
const TAPE = [0xfffbe8, 0xff5c38];

/** Chooses the tiles of one patch. */
class Tiler {
  private readonly patch: Patch;
  private readonly tileset: Tileset;

  constructor(patch: Patch, tileset: Tileset) {
    this.patch = patch;
    this.tileset = tileset;
  }

  ground(x: number, y: number): number {
    const cells = this.corners(x, y);
    let [under, over] = [cells[0].ground, cells[0].ground];
    for (const { ground } of cells) {
      if (ground.rank < under.rank) under = ground;
      if (ground.rank > over.rank) over = ground;
    }
    const luck = this.luck(x, y, 0);
    if (under === over) return this.plain(over, luck);
    // A third cover goes with whichever of those two it is nearer to.
    const corners = bitsOf(cells.map(({ ground: { rank } }) => over.rank - rank <= rank - under.rank));
    const isSoft = under.family === over.family && over.family !== 'grass';
    // One shape would repeat along a straight edge, and along the long edges of grass.
    const isVaried = STRAIGHT.includes(corners) || (over.family === 'grass' && under.family !== 'rock');
    const shapes = Row.soft - Row.ragged;
    const row = isSoft ? Row.soft : Row.ragged + (isVaried ? Math.floor(shapes * luck) : corners % shapes);
    const column = (5 * corners + row) % COLUMNS;
    const variant = COLUMNS * (4 * (under.rank + 1) + row - Row.ragged) + corners;
    const parts = (): TilePart[] => [
      { ...under, column },
      { ...over, column, mask: [row, corners] },
    ];
    return this.tile(Kind.ground, over.rank, variant, parts, () => this.plain(cells[0].ground, luck));
  }

  cover(x: number, y: number): number {
    const cells = this.corners(x, y);
    if (!cells.every(({ isClaimed }) => isClaimed))
      return this.survey(x, y, bitsOf(cells.map(({ isClaimed }) => isClaimed)));
    if (!cells.some(({ paving, rubble }) => paving || rubble)) return EMPTY;
    const heaps = cells.map(({ rubble }) => (rubble && rubble.amount > HEAPED ? rubble : undefined));
    const pavings = cells.map(({ paving }) => paving);
    const [heaped, paved] = [bitsOf(heaps), bitsOf(pavings)];
    const heap = heaps.find(Boolean);
    const paving = pavings.find((cover) => cover?.row === Row.road) ?? pavings.find(Boolean);
    if (heap && heaped === ALL_CORNERS) {
      const column = (x & 3) + 4 * (y & 3);
      return this.tile(Kind.heap, heap.rank, column, () => [{ ...heapPaint(heap), column }]);
    }
    const column = paved === ALL_CORNERS && !heap ? Math.floor(COLUMNS * this.luck(x, y, 1)) : paved;
    const road: TilePart[] = paving
      ? [{ ...paving, column, mask: [paving.row === Row.road ? Row.soft : Row.kerb, paved] }]
      : [];
    if (!heap)
      return paving ? this.tile(Kind.paving, paving.rank, COLUMNS * paved + column, () => road) : EMPTY;
    const variant = COLUMNS * (1 + 2 * paved + Number(paving?.row === Row.road)) + heaped;
    const parts = (): TilePart[] => [
      ...road,
      { ...heapPaint(heap), column: heaped, mask: [Row.ragged, heaped] },
    ];
    return this.tile(Kind.heap, heap.rank, variant, parts, () => EMPTY);
  }

  stones(x: number, y: number): number {
    const { ore, rubble } = this.patch.at(x, y);
    if (rubble && (!ore || rubble.amount > HEAPED / 2)) {
      const tint = rubble.look.ore ? mixed(rubble.look.colour, 0xffffff, 0.12) : rubble.look.colour;
      const column = Math.floor(COLUMNS * Math.sqrt(this.luck(x, y, 2)) * Math.min(1, 1.4 * rubble.amount));
      return this.tile(Kind.boulders, rubble.rank, column, () => [{ row: Row.stones, column, tint }]);
    }
    if (!ore) return EMPTY;
    const row = Row.veins + (ore.look.ore?.family ?? 0);
    const thickness = Math.floor(ore.amount * (COLUMNS - 1) - 6 * this.luck(x, y, 5) + 1);
    const column = row === Row.veins || row === Row.net ? this.gatesOf(x, y) : Math.max(0, thickness);
    if (column === 0 && this.luck(x, y, 3) > 4 * ore.amount) return EMPTY;
    return this.tile(Kind.ore, ore.rank, column, () => [{ row, column, tint: ore.look.colour }]);
  }

  /** Tape along the edge of the claim, and beyond it, the lines between the chunks that can be bought. */
  private survey(x: number, y: number, claimed: number): number {
    if (claimed) {
      const stripe = ((x + y) >> 1) & 1;
      return this.tile(Kind.tape, stripe, claimed, () => [
        { row: Row.tape, column: claimed, tint: TAPE[stripe] },
      ]);
    }
    const columns = [...(x % CHUNK ? [] : [0]), ...(y % CHUNK ? [] : [ALL_CORNERS])];
    if (columns.length === 0) return EMPTY;
    return this.tile(Kind.ruling, columns.length, columns[0], () =>
      columns.map((column) => ({ row: Row.tape, column })),
    );
  }

  private plain(cover: Cover, luck: number): number {
    const column = Math.floor(COLUMNS * luck);
    return this.tile(Kind.ground, cover.rank, column, () => [{ ...cover, column }]);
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

  /** The sides by which veins leave a cell, as bits. Two neighbours always agree about the side that they share. */
  private gatesOf(x: number, y: number): number {
    const { noise } = this.patch.surface;
    const own = this.patch.at(x, y).ore as Deposit;
    return bitsOf(
      this.sides(x, y).map(({ ore }, side) => {
        if (!ore || ore.look.ore?.family !== own.look.ore?.family) return false;
        // Twice the place of the side's middle. Noise changes slowly along a vein, and quickly from one to the next.
        const [u, v] = [2 * x + [0, 1, 2, 1][side], 2 * y + [1, 0, 1, 2][side]];
        return (
          0.5 + 0.6 * noise((u - v) / 13, (u + v) * 0.83) < 0.14 + 0.76 * Math.min(own.amount, ore.amount)
        );
      }),
    );
  }

  private tile(
    kind: number,
    rank: number,
    variant: number,
    parts: () => TilePart[],
    standIn?: () => number,
  ): number {
    return this.tileset.tile((variant * this.patch.surface.ranks + rank) * KINDS + kind, parts, standIn);
  }
}

function bitsOf(flags: readonly unknown[]): number {
  return flags.reduce<number>((bits, flag, n) => (flag ? bits | (1 << n) : bits), 0);
}

/** In broken ore, boulders of the mineral lie on a heap that is mostly waste. */
export function heapPaint({ look }: Deposit): Paint {
  return { row: Row.heap, tint: look.ore ? mixed(GANGUE, look.colour, 0.3) : look.colour };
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
