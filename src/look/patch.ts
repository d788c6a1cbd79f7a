import { eachCell, grow, type Rect } from '../core/geometry/plane.ts';
import type { Cell, Surface } from './surface.ts';

/** The cells of a rect and of a metre around it, each looked at once. */
export class Patch {
  readonly surface: Surface;
  readonly rect: Rect;
  private readonly cells: Cell[] = [];

  constructor(surface: Surface, rect: Rect, cells: Pick<Surface, 'at'> = surface) {
    this.surface = surface;
    this.rect = rect;
    eachCell(grow(rect, 1), (x, y) => this.cells.push(cells.at(x, y)));
  }

  at(x: number, y: number): Cell {
    const { x0, y0, x1 } = this.rect;
    return this.cells[(y - y0 + 1) * (x1 - x0 + 2) + x - x0 + 1];
  }
}
