import { nearsEdge } from './distance.ts';
import type { Portal } from './portal.ts';
import { type Prism, sideOfEdge } from './prism.ts';
import { emptySpan, type Span } from './span.ts';
import { dipsBelow, risesAbove, type Sweep } from './sweep.ts';

/** The portals chosen as open; the first `count` of the list. */
export interface Openings {
  readonly portals: Portal[];
  count: number;
}

export const NO_EDGE = -1;

export function isOnEdge(portal: Portal, prism: Prism, edge: number): boolean {
  return (
    portal.kind === 'upright' &&
    sideOfEdge(prism, edge, portal.x0, portal.y0) === 0 &&
    sideOfEdge(prism, edge, portal.x1, portal.y1) === 0
  );
}

/** A stretch of a wall with no jamb inside it. Its ends are in the same order as an aperture's. */
const piece = { ax: 0, ay: 0, bx: 0, by: 0 };
const outOfBand = emptySpan();

function nearsPiece(sweep: Sweep, span: Span): boolean {
  return nearsEdge(sweep, span, piece.ax, piece.ay, piece.bx, piece.by, sweep.radius);
}

/** Ends the piece at a point of its line, if that lies inside it. */
function cutPiece(x: number, y: number): void {
  if (x === piece.ax ? y <= piece.ay || y >= piece.by : x < piece.ax || x >= piece.bx) return;
  piece.bx = x;
  piece.by = y;
}

function opensPiece(portal: Portal, sweep: Sweep, span: Span): boolean {
  const covers =
    piece.ax === piece.bx
      ? portal.y0 <= piece.ay && portal.y1 >= piece.by
      : portal.x0 <= piece.ax && portal.x1 >= piece.bx;
  if (!covers) return false;
  if (dipsBelow(outOfBand, span, sweep, portal.bottom) && nearsPiece(sweep, outOfBand)) return false;
  return !(risesAbove(outOfBand, span, sweep, portal.top) && nearsPiece(sweep, outOfBand));
}

function clearsWall(prism: Prism, edge: number, sweep: Sweep, span: Span, openings: Openings): boolean {
  const { xs, ys } = prism;
  const { portals, count } = openings;
  const isInOrder = xs[edge] === xs[edge + 1] ? ys[edge] < ys[edge + 1] : xs[edge] < xs[edge + 1];
  const first = isInOrder ? edge : edge + 1;
  const last = isInOrder ? edge + 1 : edge;
  piece.bx = xs[first];
  piece.by = ys[first];
  while (piece.bx !== xs[last] || piece.by !== ys[last]) {
    piece.ax = piece.bx;
    piece.ay = piece.by;
    piece.bx = xs[last];
    piece.by = ys[last];
    for (let n = 0; n < count; n++) {
      if (!isOnEdge(portals[n], prism, edge)) continue;
      cutPiece(portals[n].x0, portals[n].y0);
      cutPiece(portals[n].x1, portals[n].y1);
    }
    // One opening must answer for the whole time the body is in the piece: bands are never joined.
    let isClear = !nearsPiece(sweep, span);
    for (let n = 0; n < count && !isClear; n++) {
      isClear = isOnEdge(portals[n], prism, edge) && opensPiece(portals[n], sweep, span);
    }
    if (!isClear) return false;
  }
  return true;
}

/** Whether, over a span, the body passes a prism's walls only through the openings or the one open edge. */
export function clearsWalls(
  prism: Prism,
  sweep: Sweep,
  span: Span,
  openings: Openings,
  openEdge: number,
): boolean {
  for (let edge = 0; edge < prism.corners; edge++) {
    if (edge !== openEdge && !clearsWall(prism, edge, sweep, span, openings)) return false;
  }
  return true;
}

/**
 * `clearsWalls` for a cell on its own. Nothing is known of what lies past a corner, so a corner is solid even
 * where two openings meet at it and leave no wall between them.
 */
export function clearsCell(
  prism: Prism,
  sweep: Sweep,
  span: Span,
  openings: Openings,
  openEdge: number,
): boolean {
  const { xs, ys } = prism;
  for (let n = 0; n < prism.corners; n++) {
    if (nearsEdge(sweep, span, xs[n], ys[n], xs[n], ys[n], sweep.radius)) return false;
  }
  return clearsWalls(prism, sweep, span, openings, openEdge);
}
