import { grow, type Rect } from '../../src/core/geometry/plane.ts';
import { EDGE_ALPHA } from './pen.ts';
import type { Quads } from './quads.ts';
import { INK } from './units.ts';

// What a pen draws, for shapes that are square to the map. As quads, they need no draw call of their own.

export function plainRect(quads: Quads, { x0, y0, x1, y1 }: Rect, colour: number, alpha: number): void {
  quads.plain(x0, y0, x1 - x0, y1 - y0, colour, alpha);
}

/** A line with a dark edge, along a rect that has no area. */
export function plainLine(quads: Quads, line: Rect, colour: number, width: number): void {
  const widened = (by: number): Rect =>
    line.y0 === line.y1
      ? { ...line, y0: line.y0 - by, y1: line.y1 + by }
      : { ...line, x0: line.x0 - by, x1: line.x1 + by };
  plainRect(quads, widened(width), INK, EDGE_ALPHA);
  plainRect(quads, widened(width / 2), colour, 1);
}

/** The same all round a rect. */
export function plainRing(quads: Quads, rect: Rect, colour: number, width: number): void {
  const ring = (half: number, ink: number, alpha: number): void => {
    const [outer, inner] = [grow(rect, half), grow(rect, -half)];
    // Where opaque sides overlap they leave no seam, and others would be darker.
    const { y0, y1 } = alpha === 1 ? outer : inner;
    plainRect(quads, { ...outer, y1: inner.y0 }, ink, alpha);
    plainRect(quads, { ...outer, y0: inner.y1 }, ink, alpha);
    plainRect(quads, { x0: outer.x0, y0, x1: inner.x0, y1 }, ink, alpha);
    plainRect(quads, { x0: inner.x1, y0, x1: outer.x1, y1 }, ink, alpha);
  };
  ring(width, INK, EDGE_ALPHA);
  ring(width / 2, colour, 1);
}
