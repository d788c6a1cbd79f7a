import { apronOf } from '../../decks/pad.ts';
import { areaOf, clip, eachCell, grow, type Plan, type Rect, toMm } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, Ground } from '../../state/terrain.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { type Beds, bedsOf } from './beds.ts';

/** Metres across the widest wall that is judged. */
export const WIDEST_WALL = 128;

/** What is known of a cell, as bits. */
export const Cell = { Solid: 1, Bolted: 2, Built: 4 } as const;

/** A copy of the ground in a rect, on which changes can be tried. Its cells are numbered row by row. */
export class GroundWindow {
  readonly rect: Rect;
  readonly width: number;
  readonly heights: Int32Array;
  /** The top of the undisturbed rock. */
  readonly intact: Int32Array;
  readonly natural: Int32Array;
  /** The place of each in the terrain. */
  readonly columns: Int32Array;
  readonly flags: Uint8Array;
  readonly beds: Beds;
  /** Millimetres. */
  readonly face: number;
  readonly bench: number;

  constructor(mine: Mine, wanted: Rect) {
    const { terrain, walls } = mine.world;
    const { rules } = mine.content;
    const rect = clip(wanted, terrain.box);
    this.rect = rect;
    this.width = rect.x1 - rect.x0;
    this.heights = new Int32Array(areaOf(rect));
    this.intact = new Int32Array(areaOf(rect));
    this.natural = new Int32Array(areaOf(rect));
    this.columns = new Int32Array(areaOf(rect));
    this.flags = new Uint8Array(areaOf(rect));
    this.beds = bedsOf(mine);
    this.face = toMm(rules.walls.face);
    this.bench = Math.min(this.face, toMm(rules.bench));
    for (let y = rect.y0, cell = 0; y < rect.y1; y++) {
      for (
        let index = columnIndex(terrain, rect.x0, y), end = cell + this.width;
        cell < end;
        cell++, index++
      ) {
        this.columns[cell] = index;
        this.heights[cell] = terrain.heights[index];
        this.intact[cell] = terrain.heights[index] - terrain.fill[index];
        this.natural[cell] = terrain.natural[index];
        this.flags[cell] = terrain.ground[index] > Ground.Hollow ? Cell.Solid : 0;
      }
    }
    for (const bolted of walls.bolts) this.mark(bolted, Cell.Bolted);
    for (const { cells } of mine.structures.plots) this.mark(apronOf(cells), Cell.Built);
  }

  /** One whose heights can be changed without changing these. */
  copy(): GroundWindow {
    return Object.assign(Object.create(GroundWindow.prototype), this, {
      heights: this.heights.slice(),
      intact: this.intact.slice(),
    });
  }

  isSameAs(other: GroundWindow): boolean {
    return (
      JSON.stringify(this.rect) === JSON.stringify(other.rect) &&
      this.heights.every(
        (height, cell) =>
          height === other.heights[cell] &&
          this.intact[cell] === other.intact[cell] &&
          this.natural[cell] === other.natural[cell] &&
          this.flags[cell] === other.flags[cell],
      )
    );
  }

  mark(cells: Rect, flag: number): void {
    eachCell(clip(cells, this.rect), (x, y) => {
      this.flags[this.cellAt(x, y)] |= flag;
    });
  }

  /** -1 outside it. */
  cellAt(x: number, y: number): number {
    const { x0, y0, x1, y1 } = this.rect;
    return x < x0 || y < y0 || x >= x1 || y >= y1 ? -1 : (y - y0) * this.width + x - x0;
  }

  xOf(cell: number): number {
    return this.rect.x0 + (cell % this.width);
  }

  yOf(cell: number): number {
    return this.rect.y0 + ((cell / this.width) | 0);
  }

  placeOf(cell: number): Plan {
    return [this.xOf(cell), this.yOf(cell)];
  }

  isSolid(cell: number): boolean {
    return cell >= 0 && (this.flags[cell] & Cell.Solid) !== 0;
  }

  setHeight(cell: number, height: number): void {
    this.heights[cell] = height;
    this.intact[cell] = Math.min(this.intact[cell], height);
  }

  suppose(levels: readonly Level[]): this {
    for (const { x, y, height } of levels)
      if (this.isSolid(this.cellAt(x, y))) this.setHeight(this.cellAt(x, y), height);
    return this;
  }

  /** One of the figures of `beds`, summed over a column between two heights. */
  sum(figures: Int32Array, cell: number, top: number, bottom: number): number {
    return this.beds.sum(figures, this.columns[cell], this.intact[cell], top, bottom);
  }

  /** The micrometres that a column's rock between two heights must be stepped back. */
  runBetween(cell: number, top: number, bottom: number): number {
    const { run, boltedRun } = this.beds;
    return this.sum(this.flags[cell] & Cell.Bolted ? boltedRun : run, cell, top, bottom);
  }

  /** The metres that must lie between a cell and any ground at the height of a toe. A wall is measured from the toe of its top bench. */
  setback(crest: number, toe: number): number {
    return this.runBetween(crest, this.heights[crest] - this.bench, toe) / 1e6;
  }
}

/** The metres around a rect within which ground can bear on its walls, if these changes were made. */
export function reachAround(mine: Mine, rect: Rect, levels: readonly Level[] = []): number {
  const { terrain } = mine.world;
  const { x0, y0, x1, y1 } = clip(grow(rect, WIDEST_WALL), terrain.box);
  const { heights, ground } = terrain;
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let y = y0; y < y1; y++) {
    for (let index = columnIndex(terrain, x0, y), end = index + x1 - x0; index < end; index++) {
      if (ground[index] <= Ground.Hollow) continue;
      if (heights[index] < low) low = heights[index];
      if (heights[index] > high) high = heights[index];
    }
  }
  for (const { height } of levels) {
    low = Math.min(low, height);
    high = Math.max(high, height);
  }
  if (high - low <= toMm(mine.content.rules.walls.face)) return 0;
  return Math.min(WIDEST_WALL, Math.ceil(((high - low) * bedsOf(mine).longestRun) / 1e6));
}
