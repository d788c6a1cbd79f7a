import type { Plan, Rect } from '../geometry/plane.ts';

/** Something to work on, and how a body has to stand to do it. */
export interface WorkSite {
  rect: Rect;
  z: number;
  /** The least and most clear cells between the body and `rect`. */
  gap: readonly [number, number];
  /** The most millimetres that the body may stand above or below `z`. */
  reach: number;
  /** Ground that the body must keep off. */
  keepOff?: readonly Rect[];
  /** The best place to stand; without one, the nearer to the worker the better. */
  ideal?: Plan;
}
