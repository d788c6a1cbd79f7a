import { columnIndex } from '../core/state/terrain.ts';
import type { Cell, Surface } from './surface.ts';

/** The cells around rubble that is being dug. Only their rubble is looked at again, since finding the rock under it takes far longer. */
export class HeapCells {
  private readonly surface: Surface;
  private readonly known = new Map<number, Cell>();

  constructor(surface: Surface) {
    this.surface = surface;
  }

  at(x: number, y: number): Cell {
    const { surface, known } = this;
    const index = columnIndex(surface.terrain, x, y);
    let cell = known.get(index);
    if (cell) cell.rubble = surface.rubbleAt(x, y);
    else {
      cell = surface.at(x, y);
      if (cell.isClaimed) known.set(index, cell);
    }
    return cell;
  }

  /** To be called when anything but rubble has changed. */
  forget(): void {
    this.known.clear();
  }
}
