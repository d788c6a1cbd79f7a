import type Phaser from 'phaser';
import { centreOf, type Plan, type Rect, rectAt, ringOf } from '../../src/core/geometry/plane.ts';
import { sidesOf } from '../../src/core/geometry/polygon.ts';
import { legCell, legsOfPath } from '../../src/core/terrain/ramp-path.ts';
import { INK, UNIT } from './units.ts';

// Drawing in metres.

/** The opacity of a line's dark edge. */
export const EDGE_ALPHA = 0.45;

export type Pen = Phaser.GameObjects.Graphics;

/** Begins a path through some points, which the caller then fills or strokes. */
export function trace(pen: Pen, points: readonly Plan[]): Pen {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x * UNIT, y * UNIT);
  return pen;
}

export function fillRect(pen: Pen, { x0, y0, x1, y1 }: Rect, colour: number, alpha: number): void {
  pen.fillStyle(colour, alpha).fillRect(x0 * UNIT, y0 * UNIT, (x1 - x0) * UNIT, (y1 - y0) * UNIT);
}

export function fillShape(pen: Pen, corners: readonly Plan[], colour: number, alpha: number): void {
  if (corners.length < 3) return;
  trace(pen.fillStyle(colour, alpha), corners).closePath().fillPath();
}

/** Cells that follow one another along a row, as one rect. */
export function rowsOf(cells: readonly Plan[]): Rect[] {
  const rows: Rect[] = [];
  for (let first = 0, end = 1; first < cells.length; first = end++) {
    const [x, y] = cells[first];
    while (cells[end]?.[1] === y && cells[end][0] === x + end - first) end++;
    rows.push(rectAt([x, y], end - first, 1));
  }
  return rows;
}

export function fillCells(pen: Pen, cells: readonly Plan[], colour: number, alpha: number): void {
  for (const row of rowsOf(cells)) fillRect(pen, row, colour, alpha);
}

/** A line with a dark edge, so that it shows on any ground. */
export function strokeLine(
  pen: Pen,
  points: readonly Plan[],
  colour: number,
  width: number,
  closed = false,
): void {
  for (const [ink, alpha, metres] of [
    [INK, EDGE_ALPHA, width * 2],
    [colour, 1, width],
  ]) {
    trace(pen.lineStyle(metres * UNIT, ink, alpha), points);
    if (closed) pen.closePath();
    pen.strokePath();
  }
}

export function strokeRect(pen: Pen, rect: Rect, colour: number, width: number): void {
  strokeLine(pen, ringOf(rect), colour, width, true);
}

/** A broken line all round an outline, in dashes of about `length` metres. */
export function dashes(
  pen: Pen,
  corners: readonly Plan[],
  colour: number,
  width: number,
  length: number,
): void {
  let along = 0;
  for (const [[x, y], to] of sidesOf(corners)) {
    const side = Math.hypot(to[0] - x, to[1] - y);
    const at = (metres: number): Plan => {
      const share = Math.max(0, Math.min(1, metres / side));
      return [x + (to[0] - x) * share, y + (to[1] - y) * share];
    };
    for (let start = -(along % (2 * length)); start < side; start += 2 * length)
      if (start + length > 0) strokeLine(pen, [at(start), at(start + length)], colour, width);
    along += side;
  }
}

export function dot(pen: Pen, [x, y]: Plan, radius: number, colour: number): void {
  pen.fillStyle(INK, 0.6).fillCircle(x * UNIT, y * UNIT, radius * 1.4 * UNIT);
  pen.fillStyle(colour, 1).fillCircle(x * UNIT, y * UNIT, radius * UNIT);
}

/** Chevrons down the middle of a path of cells, pointing along it. */
export function chevrons(pen: Pen, path: readonly Plan[], colour: number, width: number): void {
  path.slice(1).forEach(([toX, toY], leg) => {
    const [x, y] = path[leg];
    const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
    for (let along = 1.5; along < Math.abs(toX - x + toY - y) - 0.5; along += 3) {
      const [tipX, tipY] = [x + 0.5 + dx * along, y + 0.5 + dy * along];
      const wing = (side: number): Plan => [tipX - 0.8 * (dx + dy * side), tipY - 0.8 * (dy + dx * side)];
      strokeLine(pen, [wing(-1), [tipX, tipY], wing(1)], colour, width);
    }
  });
}

/** The same along points that are a metre apart. */
export function chevronsAlong(pen: Pen, points: readonly Plan[], colour: number, width: number): void {
  for (let n = 3; n < points.length; n += 5) {
    const [[x, y], before] = [points[n], points[n - 1]];
    const [dx, dy] = [x - before[0], y - before[1]];
    const wing = (side: number): Plan => [x - 0.8 * (dx - dy * side), y - 0.8 * (dy + dx * side)];
    strokeLine(pen, [wing(-1), [x, y], wing(1)], colour, width);
  }
}

/** One arrow down each leg of a path of cells. */
export function arrows(pen: Pen, path: readonly Plan[], colour: number, width: number): void {
  for (const leg of legsOfPath(path).filter(({ length }) => length > 2)) {
    const at = (along: number, across = 0): Plan => centreOf(rectAt(legCell(leg, along, across)));
    const tip = leg.length - 1.2;
    strokeLine(pen, [at(0.6), at(tip)], colour, width);
    strokeLine(pen, [at(tip - 1, -0.8), at(tip), at(tip - 1, 0.8)], colour, width);
  }
}

/** A line without the points at which it runs straight on, so that it draws cleanly and quickly. */
export function bendsOf(points: readonly Plan[]): Plan[] {
  return points.filter(([x, y], n) => {
    const [before, after] = [points[n - 1], points[n + 1]];
    return !before || !after || (x - before[0]) * (after[1] - y) !== (y - before[1]) * (after[0] - x);
  });
}
