import { nearsEdge } from './distance.ts';
import { HEIGHT_LIMIT, isSegment, PLAN_LIMIT, type Segment } from './segment.ts';
import { copySpan, emptySpan, keepBetween, type Span, WHOLE } from './span.ts';

/** An upright cylinder, the centre of whose foot moves along a segment. */
export interface Sweep extends Segment {
  radius: number;
  height: number;
}

export function emptySweep(): Sweep {
  return { x0: 0, y0: 0, z0: 0, x1: 0, y1: 0, z1: 0, radius: 0, height: 0 };
}

/** Whether all its numbers are whole, it is on the site, and the body has size but is no larger than the site. */
export function isSweep(sweep: Sweep): boolean {
  const { radius, height } = sweep;
  if (!(Number.isInteger(radius) && radius > 0 && radius <= 4 * PLAN_LIMIT)) return false;
  return Number.isInteger(height) && height > 0 && height <= 2 * HEIGHT_LIMIT && isSegment(sweep);
}

/** Narrows a span to when the body reaches between two heights; false if it only touches them, or less. */
function keepAtHeight(span: Span, sweep: Sweep, bottom: number, top: number): boolean {
  return keepBetween(span, sweep.z0, sweep.z1, bottom - sweep.height, top, true);
}

const during = emptySpan();

/**
 * Whether the body penetrates a box, in plan and in height at the same moment; touching is no hit. The box
 * may be flat, as a wall or a floor is. A body without radius, height or place hits everything.
 */
export function sweepHitsBox(
  sweep: Sweep,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  bottom: number,
  top: number,
): boolean {
  const { radius, height } = sweep;
  if (!(radius > 0 && height > 0)) return true;
  if (!Number.isFinite(sweep.x0 + sweep.y0 + sweep.z0 + sweep.x1 + sweep.y1 + sweep.z1)) return true;
  if (Math.min(sweep.x0, sweep.x1) - radius >= x1 || Math.max(sweep.x0, sweep.x1) + radius <= x0)
    return false;
  if (Math.min(sweep.y0, sweep.y1) - radius >= y1 || Math.max(sweep.y0, sweep.y1) + radius <= y0)
    return false;
  if (Math.min(sweep.z0, sweep.z1) >= top || Math.max(sweep.z0, sweep.z1) + height <= bottom) return false;
  if (!keepAtHeight(copySpan(during, WHOLE), sweep, bottom, top)) return false;
  if (x0 === x1 || y0 === y1) return nearsEdge(sweep, during, x0, y0, x1, y1, radius);
  return (
    nearsEdge(sweep, during, x0, y0, x1, y0, radius) ||
    nearsEdge(sweep, during, x1, y0, x1, y1, radius) ||
    nearsEdge(sweep, during, x0, y1, x1, y1, radius) ||
    nearsEdge(sweep, during, x0, y0, x0, y1, radius) ||
    (keepBetween(during, sweep.x0, sweep.x1, x0, x1, false) &&
      keepBetween(during, sweep.y0, sweep.y1, y0, y1, false))
  );
}

/** Beyond every height, yet small enough that the engine does not box it. */
const FAR = 1 << 28;

/** Sets `out` to the part of a span in which the feet are below `z`; false if there is none. */
export function dipsBelow(out: Span, span: Span, sweep: Sweep, z: number): boolean {
  return keepAtHeight(copySpan(out, span), sweep, -FAR, z);
}

/** Sets `out` to the part of a span in which the head is above `z`; false if there is none. */
export function risesAbove(out: Span, span: Span, sweep: Sweep, z: number): boolean {
  return keepAtHeight(copySpan(out, span), sweep, z, FAR);
}
