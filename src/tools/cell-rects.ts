import { cellOf, type Plan, type Rect, rectAt, union } from '../core/geometry/plane.ts';

// The rects of whole cells that a tap and a drag mark out.

/** A rect of some size, as near as can be to centred on a place. */
export function cellsAround([x, y]: Plan, [width, depth]: Plan): Rect {
  return rectAt([Math.round(x - width / 2), Math.round(y - depth / 2)], width, depth);
}

/** The cells under two places, and all between them. */
export function cellsBetween(from: Plan, to: Plan): Rect {
  return union(rectAt(cellOf(from)), rectAt(cellOf(to)));
}
