import type { Extent } from '../decks/pieces.ts';
import { cover, grow, type Point, toMm } from '../geometry/plane.ts';
import { heightOf, quarterXOf, quarterYOf, type Waypoint } from '../geometry/waypoint.ts';
import type { Agent } from '../state/world.ts';

/** Millimetres above and below a change within which a body's steps can be affected. */
const HEADROOM = 4000;
/** No step is longer than this many millimetres each way. */
const STEP = 1000;

/** The space around a change, in millimetres. Every route is held against it, so most are ruled out by their length alone. */
export class Vicinity {
  private readonly x0: number;
  private readonly y0: number;
  private readonly x1: number;
  private readonly y1: number;
  private readonly extent: Extent;

  constructor(extent: Extent, metres: number) {
    const { x0, y0, x1, y1 } = grow(cover(extent.rect), metres);
    this.x0 = toMm(x0);
    this.y0 = toMm(y0);
    this.x1 = toMm(x1);
    this.y1 = toMm(y1);
    this.extent = extent;
  }

  holds(point: Point): boolean {
    return this.gapTo(point[0], point[1]) <= 0 && this.spans(point[2]);
  }

  /** False if an agent, its route and its goal are all sure to be outside. */
  mayConcern({ at, trip }: Agent): boolean {
    return (
      this.gapTo(at[0], at[1]) <= (trip?.ahead.length ?? 0) * STEP || (trip !== null && this.holds(trip.goal))
    );
  }

  isCrossedBy(route: readonly Waypoint[]): boolean {
    for (let n = 0; n < route.length; ) {
      const gap = this.gapTo(quarterXOf(route[n]) * 250, quarterYOf(route[n]) * 250);
      if (gap <= 0 && this.spans(heightOf(route[n]))) return true;
      n += Math.max(1, Math.floor(gap / STEP));
    }
    return false;
  }

  private spans(z: number): boolean {
    return z >= this.extent.bottom - HEADROOM && z <= this.extent.top + HEADROOM;
  }

  private gapTo(x: number, y: number): number {
    return Math.max(this.x0 - x, x - this.x1, this.y0 - y, y - this.y1);
  }
}
