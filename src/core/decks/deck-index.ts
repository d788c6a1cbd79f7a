import { SparseGrid } from '../base/sparse-grid.ts';
import { areaOf, cover, eachCell, grow, overlaps } from '../geometry/plane.ts';
import type { Content } from '../state/content.ts';
import { columnIndex, Ground, type Terrain } from '../state/terrain.ts';
import type { Piece, PieceOf, World } from '../state/world.ts';
import { type Fit, Hull } from './hull.ts';
import {
  type Band,
  type Extent,
  eachBand,
  edgeBand,
  edgesAlong,
  extentOf,
  isEdgePiece,
  outlineOf,
} from './pieces.ts';

/** What stands on one edge, and the heights at which it stops a body, as pairs of bottom and top. */
interface EdgeEntry {
  bands: Band[];
  barriers: number[];
}

const NONE: readonly never[] = [];

/** A door takes the place of any wall over its own height. Unless it is locked, only its lintel is in the way. */
function barriersOf(bands: readonly Band[]): number[] {
  const doors = bands.filter(({ role }) => role === 'door').sort((a, b) => a.bottom - b.bottom);
  return bands.flatMap(({ piece, bottom, top }) => {
    if (piece.kind === 'door') return [piece.locked ? bottom : top, top];
    const parts: number[] = [];
    let from = bottom;
    for (const door of doors.filter((each) => each.bottom < top && bottom < each.top)) {
      if (door.bottom > from) parts.push(from, door.bottom);
      from = door.top;
    }
    return from < top ? [...parts, from, top] : parts;
  });
}

/** Pieces, looked up by sub-cell and by edge. Derived from the world, never saved. */
export class DeckIndex {
  readonly content: Content;
  readonly lifts = new Set<PieceOf<'lift'>>();
  /** Square metres. */
  floorArea = 0;
  private readonly world: Pick<World, 'terrain' | 'hull'>;
  private readonly cells = new SparseGrid<Band[]>();
  private readonly edges = [new SparseGrid<EdgeEntry>(), new SparseGrid<EdgeEntry>()];
  /** By terrain cell: how many pieces are over it or beside it. */
  private readonly near = new SparseGrid<number>();
  private count = 0;
  private hull?: Hull;

  constructor(content: Content, world: Pick<World, 'terrain' | 'hull'>, pieces: readonly Piece[]) {
    this.content = content;
    this.world = world;
    for (const piece of pieces) this.set(piece, true);
  }

  get terrain(): Terrain {
    return this.world.terrain;
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  get outline(): World['hull'] {
    return this.world.hull;
  }

  private set(piece: Piece, present: boolean): void {
    const { cells } = this;
    const changed = (bands: readonly Band[], band: Band): Band[] =>
      present ? bands.concat(band) : bands.filter((each) => each.piece !== piece);
    // Neighbours that held the same bands before and get the same one share a list, which saves time and memory.
    let last: { old: readonly Band[]; band: Band; bands: Band[] } | undefined;
    eachBand(this.content, piece, (i, j, band) => {
      const old = this.bandsAt(i, j);
      if (last?.old !== old || last.band !== band) last = { old, band, bands: changed(old, band) };
      cells.set(i, j, last.bands.length > 0 ? last.bands : undefined);
    });
    for (const { rect } of outlineOf(this.content, piece))
      eachCell(cover(grow(rect, 0.5)), (x, y) =>
        this.near.set(x, y, Math.max(0, (this.near.get(x, y) ?? 0) + (present ? 1 : -1))),
      );
    this.count += present ? 1 : -1;
    if (piece.kind === 'floor') this.floorArea += present ? areaOf(piece.rect) : -areaOf(piece.rect);
    if (piece.kind === 'lift') this.lifts[present ? 'add' : 'delete'](piece);
    if (!isEdgePiece(piece)) return;
    let before: readonly Band[] | undefined;
    let entry: EdgeEntry | undefined;
    for (const [axis, i, j] of edgesAlong(piece.rect)) {
      if (before !== this.bandsOn(axis, i, j)) {
        before = this.bandsOn(axis, i, j);
        const bands = changed(before, edgeBand(piece));
        entry = bands.length > 0 ? { bands, barriers: barriersOf(bands) } : undefined;
      }
      this.edges[axis].set(i, j, entry);
    }
  }

  /** Takes some pieces out and puts others in. */
  swap(remove: readonly Piece[], add: readonly Piece[]): void {
    for (const piece of remove) this.set(piece, false);
    for (const piece of add) this.set(piece, true);
  }

  /** These extents, and the shaft of each lift whose stops they could change. */
  withShafts(changed: readonly Extent[]): Extent[] {
    const shafts = [...this.lifts].map((lift) => extentOf(this.content, lift));
    const isNear = (shaft: Extent): boolean =>
      changed.some(
        ({ rect, bottom, top }) =>
          overlaps(grow(shaft.rect, 1), grow(rect, 0.25)) && bottom <= shaft.top && top >= shaft.bottom,
      );
    return [...changed, ...shafts.filter(isNear)];
  }

  /** Whether a piece is over a terrain cell or beside it. */
  isNear(x: number, y: number): boolean {
    return (this.near.get(x, y) ?? 0) > 0;
  }

  bandsAt(i: number, j: number): readonly Band[] {
    return this.cells.get(i, j) ?? NONE;
  }

  bandsOn(axis: number, i: number, j: number): readonly Band[] {
    return this.edges[axis].get(i, j)?.bands ?? NONE;
  }

  barriersOn(axis: number, i: number, j: number): readonly number[] {
    return this.edges[axis].get(i, j)?.barriers ?? NONE;
  }

  /** Whether anything on this edge stops a body between two heights. */
  isWalled(axis: number, i: number, j: number, bottom: number, top: number): boolean {
    const barriers = this.barriersOn(axis, i, j);
    for (let n = 0; n < barriers.length; n += 2)
      if (barriers[n] < top && bottom < barriers[n + 1]) return true;
    return false;
  }

  /** Whether a wall runs through, or ends at, this vertex. */
  isVertexWalled(i: number, j: number, bottom: number, top: number): boolean {
    return (
      this.isWalled(0, i, j, bottom, top) ||
      this.isWalled(0, i - 1, j, bottom, top) ||
      this.isWalled(1, i, j, bottom, top) ||
      this.isWalled(1, i, j - 1, bottom, top)
    );
  }

  /** The height of the rock under a sub-cell; minus infinity where there is none. */
  groundAt(i: number, j: number): number {
    const { terrain } = this.world;
    const index = columnIndex(terrain, i >> 1, j >> 1);
    return index >= 0 && terrain.ground[index] > Ground.Hollow ? terrain.heights[index] : -Infinity;
  }

  fitAt(i: number, j: number): Fit {
    const { hull } = this.world;
    if (!hull) return 'whole';
    if (this.hull?.corners !== hull) this.hull = new Hull(hull);
    return this.hull.fitOf(i, j);
  }
}
