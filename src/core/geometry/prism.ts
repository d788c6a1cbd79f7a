import { type Box, type Segment, sideOf } from './segment.ts';
import { emptyLinear, keepBetween, keepPositive, type Span } from './span.ts';

/** A cell: a convex footprint between two heights. As a box, it is the cell's bounds. */
export interface Prism extends Box {
  /** Four for a square, which is its own box; six for a hexagon. */
  corners: number;
  /** Clockwise from above, so the inside is to the right of each edge. The first corner follows the last again. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  inradius: number;
}

export function emptyPrism(): Prism {
  const [xs, ys] = [new Int32Array(7), new Int32Array(7)];
  return { x0: 0, y0: 0, x1: 0, y1: 0, bottom: 0, top: 0, corners: 0, xs, ys, inradius: 0 };
}

function setBounds(out: Prism, x0: number, y0: number, width: number, depth: number): void {
  out.x0 = x0;
  out.y0 = y0;
  out.x1 = x0 + width;
  out.y1 = y0 + depth;
  out.inradius = width >> 1;
}

/** The corners are kept as 32-bit integers, which would round any other number without a word. */
function checkWhole(x0: number, y0: number, bottom: number, top: number): void {
  if (x0 !== (x0 | 0) || y0 !== (y0 | 0) || bottom !== (bottom | 0) || top !== (top | 0))
    throw new RangeError(`A cell at ${x0},${y0} from ${bottom} to ${top} is not on whole millimetres.`);
}

function setHeights(out: Prism, bottom: number, top: number): Prism {
  if (!(top > bottom))
    throw new RangeError(`A cell's top (${top} mm) must be above its bottom (${bottom} mm).`);
  out.bottom = bottom;
  out.top = top;
  return out;
}

/** (x0, y0) is the low corner. */
export function setSquare(
  out: Prism,
  x0: number,
  y0: number,
  side: number,
  bottom: number,
  top: number,
): Prism {
  if (!(side > 0 && side % 2 === 0))
    throw new RangeError(`A square's side must be a positive, even number of millimetres, not ${side}.`);
  checkWhole(x0, y0, bottom, top);
  const { xs, ys } = out;
  out.corners = 4;
  xs[0] = xs[3] = xs[4] = x0;
  xs[1] = xs[2] = x0 + side;
  ys[0] = ys[1] = ys[4] = y0;
  ys[2] = ys[3] = y0 + side;
  setBounds(out, x0, y0, side, side);
  return setHeights(out, bottom, top);
}

/**
 * How far a hexagon's tip stands beyond its shoulders. A regular one's is irrational. Rounding it up keeps
 * the inradius at half the width, and making it even puts the middle of every edge on a whole millimetre.
 */
export function hexagonTip(width: number): number {
  return 2 * Math.ceil(width / Math.sqrt(48));
}

/** Its tips point north and south; (x0, y0) is the low corner of its box. It is four tips deep. */
export function setHexagon(
  out: Prism,
  x0: number,
  y0: number,
  width: number,
  bottom: number,
  top: number,
): Prism {
  if (!(width > 0 && width % 4 === 0))
    throw new RangeError(`A hexagon's width must be a positive multiple of 4 mm, not ${width}.`);
  checkWhole(x0, y0, bottom, top);
  const { xs, ys } = out;
  const tip = hexagonTip(width);
  out.corners = 6;
  xs[0] = xs[3] = xs[6] = x0 + width / 2;
  xs[1] = xs[2] = x0 + width;
  xs[4] = xs[5] = x0;
  ys[0] = ys[6] = y0;
  ys[1] = ys[5] = y0 + tip;
  ys[2] = ys[4] = y0 + 3 * tip;
  ys[3] = y0 + 4 * tip;
  setBounds(out, x0, y0, width, 4 * tip);
  return setHeights(out, bottom, top);
}

/** 1 if (x, y) is on the inner side of an edge, 0 if on its line, -1 if beyond. */
export function sideOfEdge(prism: Prism, edge: number, x: number, y: number): number {
  const { xs, ys } = prism;
  const side = (xs[edge + 1] - xs[edge]) * (y - ys[edge]) - (ys[edge + 1] - ys[edge]) * (x - xs[edge]);
  return side > 0 ? 1 : side < 0 ? -1 : 0;
}

const side = emptyLinear();

/** Narrows a span to where a segment is over a footprint, outline included; false if it never is. */
export function keepOver(span: Span, segment: Segment, prism: Prism): boolean {
  const { xs, ys, corners } = prism;
  if (corners === 4) {
    return (
      keepBetween(span, segment.x0, segment.x1, prism.x0, prism.x1, false) &&
      keepBetween(span, segment.y0, segment.y1, prism.y0, prism.y1, false)
    );
  }
  for (let n = 0; n < corners; n++) {
    sideOf(side, segment, xs[n], ys[n], xs[n + 1] - xs[n], ys[n + 1] - ys[n]);
    if (!keepPositive(span, side, false)) return false;
  }
  return true;
}
