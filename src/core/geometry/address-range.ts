import type { Address, Grid } from './grid.ts';
import type { Box } from './segment.ts';

/** The first of some intervals, `pitch` apart and starting from 0, that reaches `low`. */
function firstReaching(low: number, length: number, pitch: number): number {
  return low <= length ? 0 : Math.ceil((low - length) / pitch);
}

function lastReaching(high: number, pitch: number, count: number): number {
  return high < 0 ? -1 : Math.min(count - 1, Math.floor(high / pitch));
}

/** A block of addresses and a place in it, which moves by column, then row, then layer. */
export class AddressRange implements Address {
  column = 0;
  row = 0;
  layer = 0;
  private firstColumn = 0;
  lastColumn = -1;
  private firstRow = 0;
  lastRow = -1;
  lastLayer = -1;

  get isDone(): boolean {
    return this.layer > this.lastLayer;
  }

  clear(): void {
    this.layer = 0;
    this.lastLayer = -1;
  }

  /** Every cell whose bounds meet the box, and for hexagons up to one more in a row. */
  cover(grid: Grid, box: Box): void {
    const { cellWidth, cellHeight, columns, rows, layers } = grid.spec;
    this.column = this.firstColumn = firstReaching(box.x0 - grid.x0, cellWidth + grid.stagger, cellWidth);
    this.lastColumn = lastReaching(box.x1 - grid.x0, cellWidth, columns);
    this.row = this.firstRow = firstReaching(box.y0 - grid.y0, grid.cellDepth, grid.pitch);
    this.lastRow = lastReaching(box.y1 - grid.y0, grid.pitch, rows);
    this.layer = firstReaching(box.bottom - grid.bottom, cellHeight, cellHeight);
    this.lastLayer = lastReaching(box.top - grid.bottom, cellHeight, layers);
    if (this.column > this.lastColumn || this.row > this.lastRow) this.clear();
  }

  step(): void {
    if (++this.column <= this.lastColumn) return;
    this.column = this.firstColumn;
    if (++this.row <= this.lastRow) return;
    this.row = this.firstRow;
    this.layer++;
  }
}
