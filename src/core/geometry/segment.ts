import { keepBetween, type Linear, type Span } from './span.ts';

/** A straight line in whole millimetres. It may slope, stand upright or have no length. */
export interface Segment {
  x0: number;
  y0: number;
  z0: number;
  x1: number;
  y1: number;
  z1: number;
}

/** A box along the axes, in whole millimetres. Its faces belong to it. */
export interface Box {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  bottom: number;
  top: number;
}

/** Millimetres either side of the origin. Within these a product of two differences fits in a double. */
export const PLAN_LIMIT = 1_024_000;
export const HEIGHT_LIMIT = 20_000_000;

export function isOnSite(x: number, y: number, z: number): boolean {
  const isWhole = Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(z);
  return isWhole && Math.abs(x) <= PLAN_LIMIT && Math.abs(y) <= PLAN_LIMIT && Math.abs(z) <= HEIGHT_LIMIT;
}

export function isSegment(segment: Segment): boolean {
  return isOnSite(segment.x0, segment.y0, segment.z0) && isOnSite(segment.x1, segment.y1, segment.z1);
}

export function emptySegment(): Segment {
  return { x0: 0, y0: 0, z0: 0, x1: 0, y1: 0, z1: 0 };
}

export function emptyBox(): Box {
  return { x0: 0, y0: 0, x1: 0, y1: 0, bottom: 0, top: 0 };
}

export function boxesMeet(a: Box, b: Box): boolean {
  return (
    a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1 && a.bottom <= b.top && b.bottom <= a.top
  );
}

/** How far a segment is to the right of a line through (x, y) along (ex, ey), times the length of (ex, ey). */
export function sideOf(out: Linear, segment: Segment, x: number, y: number, ex: number, ey: number): Linear {
  out.start = ex * (segment.y0 - y) - ey * (segment.x0 - x);
  out.change = ex * (segment.y1 - segment.y0) - ey * (segment.x1 - segment.x0);
  return out;
}

/** How far a segment is ahead of (x, y) along (ex, ey), times the length of (ex, ey). */
export function aheadOf(out: Linear, segment: Segment, x: number, y: number, ex: number, ey: number): Linear {
  return sideOf(out, segment, x, y, ey, 0 - ex);
}

export function keepInBox(span: Span, segment: Segment, box: Box): boolean {
  return (
    keepBetween(span, segment.z0, segment.z1, box.bottom, box.top, false) &&
    keepBetween(span, segment.y0, segment.y1, box.y0, box.y1, false) &&
    keepBetween(span, segment.x0, segment.x1, box.x0, box.x1, false)
  );
}

/** Rounded down. */
function leastOver(span: Span, from: number, to: number): number {
  const at = to < from ? span.last : span.first;
  return (from + Math.floor(((to - from) * at.n) / at.d)) | 0;
}

/** A box around a span that was cut only along the axes, which keeps the products here below 2^53. */
export function boundsOver(out: Box, span: Span, segment: Segment): Box {
  const { x0, y0, z0, x1, y1, z1 } = segment;
  out.x0 = leastOver(span, x0, x1);
  out.y0 = leastOver(span, y0, y1);
  out.bottom = leastOver(span, z0, z1);
  out.x1 = 0 - leastOver(span, 0 - x0, 0 - x1);
  out.y1 = 0 - leastOver(span, 0 - y0, 0 - y1);
  out.top = 0 - leastOver(span, 0 - z0, 0 - z1);
  return out;
}
