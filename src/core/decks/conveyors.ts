import { MAX_CONVEYING, MAX_CONVEYOR_LENGTH } from '../base/limits.ts';
import {
  cover,
  grow,
  type Plan,
  type Point,
  planOf,
  type Rect,
  rectAt,
  rectBetween,
  sizeOf,
  type Turn,
  toMetres,
  toMm,
  turnWithin,
  union,
} from '../geometry/plane.ts';
import { slopeOf } from '../geometry/slope.ts';
import type { ConveyorId, ConveyorKind } from '../state/plant.ts';
import type { Piece, PieceOf } from '../state/world.ts';

// The shape of a belt or a chute: a strip 1 m wide along straight legs, which may run at any heading.

export type Conveyor = PieceOf<'conveyor'>;

/** Millimetres from its underside to the top of its load. */
export const CONVEYOR_DEPTH = 500;
/** Millimetres from its middle within which the middle of a sub-cell is under it. The spare one absorbs rounding. */
const HALF_WIDTH = 499;
/** Millimetres along it beyond which two places in one sub-cell are a crossing, and not a corner. */
const CORNER = 4000;
/** The most millimetres in a stretch. */
const STRETCH = 2000;
/** The sine of the least change of heading that needs a transfer. */
const TRANSFER = 0.02;

/** A conveyor's path in millimetres from the site's origin, and not from its own corner. */
export function pathOf({ rect, z, path }: Conveyor): Point[] {
  return path.map(([x, y, up]) => [toMm(rect.x0) + x, toMm(rect.y0) + y, z + up]);
}

function around(a: Point, b: Point): Rect {
  return cover(grow(rectBetween(planOf(a), planOf(b)), 0.5), 0.5);
}

export function conveyorThrough(style: ConveyorId, points: readonly Point[]): Conveyor {
  const rect = points.map((point) => around(point, point)).reduce(union);
  const z = Math.floor(Math.min(...points.map((point) => point[2])) / 500) * 500 + 0;
  const path = points.map(([x, y, up]): Point => [x - toMm(rect.x0), y - toMm(rect.y0), up - z]);
  return { kind: 'conveyor', building: 0, rect, z, style, path };
}

/** Its path once its rect has been turned. */
export function turnedPath({ rect, path }: Conveyor, turn: Turn): Point[] {
  const [width, depth] = sizeOf(rect).map(toMm);
  return path.map(([x, y, up]) => {
    const { x0, y0 } = turnWithin(rectAt([x, y], 0), [width, depth], turn);
    return [x0, y0, up];
  });
}

export function legsOf<T>(points: readonly T[]): [from: T, to: T][] {
  return points.slice(1).map((to, n) => [points[n], to]);
}

/** Millimetres in plan. */
export function runBetween(a: Point | Plan, b: Point | Plan): number {
  return Math.sqrt((b[0] - a[0]) * (b[0] - a[0]) + (b[1] - a[1]) * (b[1] - a[1]));
}

export function lengthBetween(a: Point, b: Point): number {
  const run = runBetween(a, b);
  return Math.sqrt(run * run + (b[2] - a[2]) * (b[2] - a[2]));
}

export function pointAlong(a: Point, b: Point, share: number): Point {
  const at = (axis: number): number => Math.round(a[axis] + (b[axis] - a[axis]) * share) + 0;
  return [at(0), at(1), at(2)];
}

/** The length of a path and all that it climbs, in metres, and the number of times that it turns. */
export function measure(path: readonly Point[]): { length: number; lift: number; transfers: number } {
  const legs = legsOf(path);
  const turns = legsOf(legs.filter(([a, b]) => runBetween(a, b) > 0)).filter(([[a, b], [c, d]]) => {
    const [ux, uy, vx, vy] = [b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]];
    return (
      ux * vx + uy * vy <= 0 || Math.abs(ux * vy - uy * vx) > TRANSFER * runBetween(a, b) * runBetween(c, d)
    );
  });
  return {
    length: toMetres(legs.reduce((sum, leg) => sum + lengthBetween(...leg), 0)),
    lift: toMetres(legs.reduce((sum, [a, b]) => sum + Math.max(0, b[2] - a[2]), 0)),
    transfers: turns.length,
  };
}

/** The points at which a path changes its heading, and not only its slope. */
export function transfersOf(path: readonly Point[]): Point[] {
  return path.filter((_, n) => n > 0 && measure(path.slice(n - 1, n + 2)).transfers > 0);
}

/** Visits the sub-cells under a leg, each with the shares of the leg at which it comes over the sub-cell and leaves it. */
export function eachSubCellAlong(
  a: Point | Plan,
  b: Point | Plan,
  visit: (i: number, j: number, enters: number, leaves: number) => void,
  half = HALF_WIDTH,
): void {
  const sharesAt = (axis: number, index: number): [number, number] => {
    const [off, step] = [index * 500 + 250 - a[axis], b[axis] - a[axis]];
    if (step === 0) return Math.abs(off) < half ? [0, 1] : [1, 0];
    const [near, far] = [(off - half) / step, (off + half) / step];
    return [Math.max(0, Math.min(near, far)), Math.min(1, Math.max(near, far))];
  };
  const first = (mm: number): number => Math.floor((mm - half) / 500);
  for (let j = first(Math.min(a[1], b[1])); j * 500 < Math.max(a[1], b[1]) + half; j++) {
    const [from, to] = sharesAt(1, j);
    const [west, east] = [from, to].map((share) => a[0] + (b[0] - a[0]) * share).sort((p, q) => p - q);
    for (let i = first(west); from < to && i * 500 < east + half; i++) {
      const [enters, leaves] = sharesAt(0, i);
      if (Math.max(from, enters) < Math.min(to, leaves))
        visit(i, j, Math.max(from, enters), Math.min(to, leaves));
    }
  }
}

/** The heights that a conveyor takes up in one sub-cell, and how far along it that is. */
export interface Span {
  i: number;
  j: number;
  bottom: number;
  top: number;
  along: number;
}

/** The spans along a path. A sub-cell that it passes twice has two. */
export function spansOf(path: readonly Point[]): Span[] {
  const spans: Span[] = [];
  const latest = new Map<string, Span>();
  let start = 0;
  for (const [a, b] of legsOf(path)) {
    const run = runBetween(a, b);
    eachSubCellAlong(a, b, (i, j, enters, leaves) => {
      const heights = [enters, leaves].map((share) => Math.round(a[2] + (b[2] - a[2]) * share));
      const [bottom, top] = [Math.min(...heights), Math.max(...heights) + CONVEYOR_DEPTH];
      const span = { i, j, bottom, top, along: start + run * enters };
      const known = latest.get(`${i},${j}`);
      if (known && span.along - known.along < CORNER)
        Object.assign(known, { bottom: Math.min(bottom, known.bottom), top: Math.max(top, known.top) });
      else latest.set(`${i},${j}`, spans[spans.push(span) - 1]);
    });
    start += run;
  }
  return spans;
}

/** Where it runs into itself, if it does. */
function findKnot(path: readonly Point[]): Span | undefined {
  const stacks = new Map<string, Span[]>();
  return spansOf(path).find((span) => {
    const stack = stacks.get(`${span.i},${span.j}`) ?? [];
    stacks.set(`${span.i},${span.j}`, [...stack, span]);
    return stack.some(({ bottom, top }) => bottom < span.top && span.bottom < top);
  });
}

/** Short parts of it, which follow it where its one rect would take in a whole pit. Each has its lowest height. */
export function stretchesOf(conveyor: Conveyor): { rect: Rect; z: number }[] {
  return legsOf(pathOf(conveyor)).flatMap(([a, b]) => {
    const count = Math.max(1, Math.ceil(runBetween(a, b) / STRETCH));
    return legsOf(Array.from({ length: count + 1 }, (_, n) => pointAlong(a, b, n / count))).map(
      ([from, to]) => ({
        rect: around(from, to),
        z: Math.min(from[2], to[2]),
      }),
    );
  });
}

/** The first leg that climbs or falls as this kind of conveyor may not. */
export function findSteepLeg({ degrees }: ConveyorKind, path: readonly Point[]): [Point, Point] | undefined {
  const riseAt = (angle: number, run: number): number =>
    angle === -90 ? Number.NEGATIVE_INFINITY : Math.sign(angle) * slopeOf(Math.abs(angle)) * run;
  return legsOf(path).find(([a, b]) => {
    const [least, most] = degrees.map((angle) => riseAt(angle, runBetween(a, b)));
    return b[2] - a[2] < least - 2 || b[2] - a[2] > most + 2;
  });
}

/** Its rule of slope, as a clause. */
export function slopeRule({ name, degrees: [least, most] }: ConveyorKind): string {
  const what = `a ${name.toLowerCase()}`;
  if (most < 0) return `${what} only falls, at ${-most}° or more`;
  return least === -most
    ? `${what} climbs or falls at ${most}° at most`
    : `${what} climbs at ${most}° and falls at ${-least}° at most`;
}

/** What is wrong with a conveyor's own shape, if anything. */
export function conveyorFault(kind: ConveyorKind, conveyor: Conveyor): string | undefined {
  const path = pathOf(conveyor);
  const what = `a ${kind.name.toLowerCase()}`;
  const { rect, z } = conveyorThrough(conveyor.style, path);
  const isOwn =
    z === conveyor.z && (['x0', 'y0', 'x1', 'y1'] as const).every((key) => rect[key] === conveyor.rect[key]);
  if (!isOwn) return 'its path does not fit its box';
  if (measure(path).length > MAX_CONVEYOR_LENGTH) return `${what} is ${MAX_CONVEYOR_LENGTH} m long at most`;
  if (legsOf(path).some((leg) => lengthBetween(...leg) === 0)) return 'two of its points are the same place';
  if (findSteepLeg(kind, path)) return slopeRule(kind);
  return findKnot(path) && 'it runs into itself';
}

export const TOO_MUCH_CONVEYOR = `a site has ${MAX_CONVEYING} m of belts and chutes at most`;

/** Metres of conveyor. */
export function conveyingOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + (piece.kind === 'conveyor' ? measure(piece.path).length : 0), 0);
}
