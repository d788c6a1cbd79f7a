/** A place in plan, in metres: x east, y south. Whole numbers name the cell whose low corner is there. */
export type Plan = readonly [x: number, y: number];

/** A place in space, in whole millimetres. */
export type Point = readonly [x: number, y: number, z: number];

/** Metres; the low edges are inside, the high edges are not. */
export interface Rect {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
}

/** Degrees clockwise as seen from above. As a heading, 0 is east. */
export type Turn = 0 | 90 | 180 | 270;
export const TURNS = [0, 90, 180, 270] as const;

/** The eight directions, clockwise from east. Odd ones are diagonal. */
export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const CARDINALS: readonly number[] = [0, 2, 4, 6];

const DIRECTION_BY_SIGNS: readonly number[] = [5, 6, 7, 4, -1, 0, 3, 2, 1];

/** The direction with the same signs as an offset; -1 for no offset. */
export function directionOf(dx: number, dy: number): number {
  return DIRECTION_BY_SIGNS[(dy > 0 ? 6 : dy < 0 ? 0 : 3) + (dx > 0 ? 2 : dx < 0 ? 0 : 1)];
}

export function heading(turn: Turn): Plan {
  return [DX[turn / 45], DY[turn / 45]];
}

/** Adding zero turns -0, which a save cannot hold, into 0. */
export function toMm(metres: number): number {
  return Math.round(metres * 1000) + 0;
}

export function toMetres(mm: number): number {
  return mm / 1000;
}

export function inMetres(point: Point): [number, number, number] {
  return [toMetres(point[0]), toMetres(point[1]), toMetres(point[2])];
}

/** The one mapping from a position to its cell. */
export function cellOf(at: Plan): Plan {
  return [Math.floor(at[0]) + 0, Math.floor(at[1]) + 0];
}

export function planOf(point: Point): Plan {
  return [toMetres(point[0]), toMetres(point[1])];
}

export function cellUnder(point: Point): Plan {
  return cellOf(planOf(point));
}

export function rectAt(at: Plan, width = 1, height = width): Rect {
  return { x0: at[0], y0: at[1], x1: at[0] + width, y1: at[1] + height };
}

export function rectBetween(a: Plan, b: Plan): Rect {
  return {
    x0: Math.min(a[0], b[0]),
    y0: Math.min(a[1], b[1]),
    x1: Math.max(a[0], b[0]),
    y1: Math.max(a[1], b[1]),
  };
}

export function grow(rect: Rect, by: number): Rect {
  return { x0: rect.x0 - by, y0: rect.y0 - by, x1: rect.x1 + by, y1: rect.y1 + by };
}

export function union(a: Rect, b: Rect): Rect {
  return {
    x0: Math.min(a.x0, b.x0),
    y0: Math.min(a.y0, b.y0),
    x1: Math.max(a.x1, b.x1),
    y1: Math.max(a.y1, b.y1),
  };
}

/** The part of `a` inside `b`; its high edges fall at or below its low ones if there is none. */
export function clip(a: Rect, b: Rect): Rect {
  return {
    x0: Math.max(a.x0, b.x0),
    y0: Math.max(a.y0, b.y0),
    x1: Math.min(a.x1, b.x1),
    y1: Math.min(a.y1, b.y1),
  };
}

/** The smallest rect on a lattice of `size` metres that holds this one. */
export function cover(rect: Rect, size = 1): Rect {
  return {
    x0: Math.floor(rect.x0 / size) * size + 0,
    y0: Math.floor(rect.y0 / size) * size + 0,
    x1: Math.ceil(rect.x1 / size) * size + 0,
    y1: Math.ceil(rect.y1 / size) * size + 0,
  };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x0 && x < rect.x1 && y >= rect.y0 && y < rect.y1;
}

export function centreOf(rect: Rect): Plan {
  return [(rect.x0 + rect.x1) / 2, (rect.y0 + rect.y1) / 2];
}

export function squaredDistance(a: Plan, b: Plan): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return dx * dx + dy * dy;
}

/** The clear distance between two rects along the axis on which they are farthest apart. */
export function gapBetween(a: Rect, b: Rect): number {
  return Math.max(a.x0 - b.x1, b.x0 - a.x1, a.y0 - b.y1, b.y0 - a.y1);
}

/** Visits the cells of a whole-metre rect row by row. */
export function eachCell(rect: Rect, visit: (x: number, y: number) => void): void {
  for (let y = rect.y0; y < rect.y1; y++) {
    for (let x = rect.x0; x < rect.x1; x++) visit(x, y);
  }
}

/** Where a rect inside a box of `size` lies once the box is turned and its low corner is back at the origin. */
export function turnWithin(rect: Rect, size: Plan, turn: Turn): Rect {
  const [w, h] = size;
  const move = (x: number, y: number): Plan => {
    if (turn === 90) return [h - y, x];
    if (turn === 180) return [w - x, h - y];
    return turn === 270 ? [y, w - x] : [x, y];
  };
  return rectBetween(move(rect.x0, rect.y0), move(rect.x1, rect.y1));
}

export function turnedSize(size: Plan, turn: Turn): Plan {
  return turn % 180 === 0 ? size : [size[1], size[0]];
}

export function shift(rect: Rect, by: Plan): Rect {
  return { x0: rect.x0 + by[0], y0: rect.y0 + by[1], x1: rect.x1 + by[0], y1: rect.y1 + by[1] };
}

export function areaOf(rect: Rect): number {
  return (rect.x1 - rect.x0) * (rect.y1 - rect.y0);
}

export function sizeOf(rect: Rect): Plan {
  return [rect.x1 - rect.x0, rect.y1 - rect.y0];
}

export function cornersOf(rect: Rect): [Plan, Plan] {
  return [
    [rect.x0, rect.y0],
    [rect.x1, rect.y1],
  ];
}

/** All four corners, clockwise from the north-west. */
export function ringOf({ x0, y0, x1, y1 }: Rect): Plan[] {
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
}

export function turnedBy(turn: Turn, by: Turn): Turn {
  return ((turn + by) % 360) as Turn;
}

/** The strip of this depth that lies against one side of a rect. */
export function beside(rect: Rect, side: Turn, depth: number): Rect {
  if (side === 0) return { ...rect, x0: rect.x1, x1: rect.x1 + depth };
  if (side === 90) return { ...rect, y0: rect.y1, y1: rect.y1 + depth };
  return side === 180
    ? { ...rect, x0: rect.x0 - depth, x1: rect.x0 }
    : { ...rect, y0: rect.y0 - depth, y1: rect.y0 };
}
