import { staysIn } from './containment.ts';
import { compareMoments, copyMoment, END, START } from './moment.ts';
import type { Point } from './plane.ts';
import { admits, compilePortal, emptyPortal, type Portal } from './portal.ts';
import type { Prism } from './prism.ts';
import { Room } from './room.ts';
import { emptySpan } from './span.ts';
import { emptySweep, isSweep } from './sweep.ts';
import { cross } from './traversal.ts';
import { clearsCell, NO_EDGE, type Openings } from './walls.ts';

/** It must not change while a cursor is working on it. */
export interface Corridor {
  /** The cells that the foot passes through, in order. Each shares a face with the next. */
  readonly cells: readonly Prism[];
  /** At least two, from the first cell to the last. A leg between two of them may cross many cells. */
  readonly waypoints: readonly Point[];
  readonly radius: number;
  readonly height: number;
  /**
   * Further open cells that the body may overhang. If given, even empty, every upright face shared among
   * these and `cells` is open; if not, only the portals into and out of the cell that the foot is in.
   */
  readonly flanks?: readonly Prism[];
  /** Millimetres. The default is the most that a 32-bit integer holds. */
  readonly maxCost?: number;
}

export type CorridorStatus = 'working' | 'complete' | 'invalid' | 'overflow';

const MAX_COST = 0x7fffffff;
const NO_CORRIDOR: Corridor = { cells: [], waypoints: [], radius: 0, height: 0 };

/** Certifies that a body can follow a line through a list of cells. A unit of work is one leg in one cell. */
export class CorridorCursor {
  status: CorridorStatus = 'invalid';
  /** Millimetres: the lengths in space of the legs certified so far, each rounded up. */
  cost = 0;
  /** Where the work has got to, or where it failed. */
  cell = 0;
  leg = 0;
  /** The portal into `cell`, if the last unit of work certified the way to it. Copy it to keep it. */
  portal: Portal | null = null;
  private corridor = NO_CORRIDOR;
  /** The way into cell n is kept at n % 2, and so the way out of it at the other place. */
  private readonly ways = [emptyPortal(), emptyPortal()];
  private readonly openings: Openings = { portals: [...this.ways], count: 0 };
  private readonly sweep = emptySweep();
  private readonly span = emptySpan();
  private readonly crossing = emptySpan();
  private readonly room = new Room();

  begin(corridor: Corridor): void {
    this.corridor = corridor;
    this.status = corridor.cells.length > 0 && corridor.waypoints.length > 1 ? 'working' : 'invalid';
    this.cost = this.cell = this.leg = 0;
    this.portal = null;
    copyMoment(this.span.first, START);
  }

  /** Does up to `budget` units of work. */
  advance(budget: number): CorridorStatus {
    for (let done = 0; done < budget && this.status === 'working'; done++) this.status = this.work();
    return this.status;
  }

  private work(): CorridorStatus {
    const { sweep, span, crossing, openings } = this;
    const { cells } = this.corridor;
    const exit = this.ways[(this.cell + 1) % 2];
    const isLast = this.cell === cells.length - 1;
    this.portal = null;
    if (!this.loadLeg()) return 'invalid';
    openings.count = 0;
    if (this.cell > 0) openings.portals[openings.count++] = this.ways[this.cell % 2];
    if (!isLast) {
      if (!compilePortal(cells[this.cell], cells[this.cell + 1], exit)) return 'invalid';
      if (!admits(exit, sweep.radius, sweep.height)) return 'invalid';
      openings.portals[openings.count++] = exit;
    }
    const leaves = !isLast && cross(exit, sweep, crossing) && compareMoments(crossing.first, span.first) >= 0;
    copyMoment(span.last, leaves ? crossing.last : END);
    if (!this.fits(cells[this.cell])) return 'invalid';
    if (!leaves) return this.finishLeg(isLast);
    copyMoment(span.first, span.last);
    this.portal = exit;
    this.cell++;
    return 'working';
  }

  private loadLeg(): boolean {
    const { sweep, corridor } = this;
    const from = corridor.waypoints[this.leg];
    const to = corridor.waypoints[this.leg + 1];
    sweep.x0 = from[0];
    sweep.y0 = from[1];
    sweep.z0 = from[2];
    sweep.x1 = to[0];
    sweep.y1 = to[1];
    sweep.z1 = to[2];
    sweep.radius = corridor.radius;
    sweep.height = corridor.height;
    return isSweep(sweep);
  }

  private fits(cell: Prism): boolean {
    const { sweep, span, openings, room } = this;
    const { cells, flanks } = this.corridor;
    if (!staysIn(cell, sweep, span, openings)) return false;
    if (clearsCell(cell, sweep, span, openings, NO_EDGE)) return true;
    if (flanks === undefined) return false;
    room.reset(cell, sweep);
    room.add(cells);
    room.add(flanks);
    return room.clears(sweep, span);
  }

  private finishLeg(isInLastCell: boolean): CorridorStatus {
    const { sweep, corridor } = this;
    const dx = sweep.x1 - sweep.x0;
    const dy = sweep.y1 - sweep.y0;
    const dz = sweep.z1 - sweep.z0;
    // The square is below 2^52, where a root rounds to a whole number only if it is one.
    const length = Math.ceil(Math.sqrt(dx * dx + dy * dy + dz * dz));
    if (!(length <= (corridor.maxCost ?? MAX_COST) - this.cost)) return 'overflow';
    this.cost += length;
    if (this.leg === corridor.waypoints.length - 2) return isInLastCell ? 'complete' : 'invalid';
    this.leg++;
    copyMoment(this.span.first, START);
    return 'working';
  }
}
