import { grow, type Rect, ringOf } from '../../src/core/geometry/plane.ts';
import { EDGE_ALPHA } from './pen.ts';
import type { Cutout, Quads } from './quads.ts';
import { INK } from './units.ts';

/** Draws as a `Pen` does, for shapes that are square to the map. They are quads, so they need no draw call of their own. */
export class SquarePen {
  private readonly quads: Quads;
  private readonly blank: Cutout;

  /** `blank` is a white part of the atlas. */
  constructor(quads: Quads, blank: Cutout) {
    this.quads = quads;
    this.blank = blank;
  }

  fill(rect: Rect, colour: number, alpha: number): void {
    this.quads.shape(this.blank, ringOf(rect), colour, alpha);
  }

  /** A line with a dark edge, along a rect that has no area. */
  line(rect: Rect, colour: number, width: number): void {
    const { x0, y0, x1, y1 } = rect;
    const widened = (by: number): Rect =>
      y0 === y1 ? { x0, y0: y0 - by, x1, y1: y1 + by } : { x0: x0 - by, y0, x1: x1 + by, y1 };
    this.fill(widened(width), INK, EDGE_ALPHA);
    this.fill(widened(width / 2), colour, 1);
  }

  /** The same all round a rect. */
  ring(rect: Rect, colour: number, width: number): void {
    for (const [half, ink, alpha] of [
      [width, INK, EDGE_ALPHA],
      [width / 2, colour, 1],
    ]) {
      const [outer, inner] = [grow(rect, half), grow(rect, -half)];
      this.fill({ ...outer, y1: inner.y0 }, ink, alpha);
      this.fill({ ...outer, y0: inner.y1 }, ink, alpha);
      this.fill({ ...inner, x0: outer.x0, x1: inner.x0 }, ink, alpha);
      this.fill({ ...inner, x0: inner.x1, x1: outer.x1 }, ink, alpha);
    }
  }
}
