import { compilePortal, emptyPortal } from './portal.ts';
import type { Prism } from './prism.ts';
import { emptyBox } from './segment.ts';
import type { Span } from './span.ts';
import type { Sweep } from './sweep.ts';
import { clearsWalls, NO_EDGE, type Openings } from './walls.ts';

/** The cells within a body's reach while its foot is in one of them, taken together as one open space. */
export class Room {
  private readonly reach = emptyBox();
  private readonly cells: Prism[] = [];
  private count = 0;
  private readonly openings: Openings = { portals: [], count: 0 };

  /** Starts again from the cell that the foot is in. */
  reset(cell: Prism, sweep: Sweep): void {
    const { reach } = this;
    reach.x0 = Math.max(cell.x0, Math.min(sweep.x0, sweep.x1)) - sweep.radius;
    reach.y0 = Math.max(cell.y0, Math.min(sweep.y0, sweep.y1)) - sweep.radius;
    reach.x1 = Math.min(cell.x1, Math.max(sweep.x0, sweep.x1)) + sweep.radius;
    reach.y1 = Math.min(cell.y1, Math.max(sweep.y0, sweep.y1)) + sweep.radius;
    reach.bottom = Math.max(cell.bottom, Math.min(sweep.z0, sweep.z1));
    reach.top = Math.min(cell.top, Math.max(sweep.z0, sweep.z1) + sweep.height);
    this.cells[0] = cell;
    this.count = 1;
  }

  /** Takes in those that are within reach. */
  add(prisms: readonly Prism[]): void {
    const { reach, cells } = this;
    for (let n = 0; n < prisms.length; n++) {
      const prism = prisms[n];
      if (prism.x0 >= reach.x1 || prism.x1 <= reach.x0 || prism.y0 >= reach.y1 || prism.y1 <= reach.y0)
        continue;
      if (prism !== cells[0] && prism.bottom < reach.top && prism.top > reach.bottom)
        cells[this.count++] = prism;
    }
  }

  /** Whether, over a span, the body passes no wall but the faces that these cells share. */
  clears(sweep: Sweep, span: Span): boolean {
    const { cells, count, openings } = this;
    while (openings.portals.length < count) openings.portals.push(emptyPortal());
    for (let n = 0; n < count; n++) {
      openings.count = 0;
      for (let other = 0; other < count; other++) {
        if (other !== n && compilePortal(cells[n], cells[other], openings.portals[openings.count]))
          openings.count++;
      }
      if (!clearsWalls(cells[n], sweep, span, openings, NO_EDGE)) return false;
    }
    return true;
  }
}
