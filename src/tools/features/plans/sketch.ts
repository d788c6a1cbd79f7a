import {
  areaOf,
  centreOf,
  cornersOf,
  grow,
  type Plan,
  type Rect,
  shift,
  sizeOf,
  union,
} from '../../../core/geometry/plane.ts';
import { sidesOf } from '../../../core/geometry/polygon.ts';
import { boundsOfCorners, cornersAround } from '../../../core/terrain/outline.ts';
import { bandAround } from './band.ts';

/** Metres a side under which no handle shrinks an outline. */
const LEAST_SIDE = 4;
/** An outline with more corners than this has no room for a handle on each side as well. */
const FEW_CORNERS = 12;
const SIDES = [-1, 0, 1];

/** A place by which an outline can be pulled, by whole metres. */
export interface Grip {
  kind: 'corner' | 'side';
  at: Plan;
  pulled(by: Plan): Sketch;
}

/** An outline as it is being drawn. It never changes: each gesture makes another. */
export interface Sketch {
  readonly corners: readonly Plan[];
  /** The same, as an order takes it. */
  readonly args: Record<string, unknown>;
  readonly grips: readonly Grip[];
  moved(by: Plan): Sketch;
  /** With all its sides so many metres farther out. */
  widened(metres: number): Sketch;
}

export function plus([x, y]: Plan, [dx, dy]: Plan): Plan {
  return [x + dx, y + dy];
}

/** `across` and `down` say which sides move: -1 the west or north one, 1 the other, and 0 neither. */
function pulledRect({ x0, y0, x1, y1 }: Rect, across: number, down: number, [dx, dy]: Plan): Rect {
  return {
    x0: across < 0 ? Math.min(x0 + dx, x1 - LEAST_SIDE) : x0,
    y0: down < 0 ? Math.min(y0 + dy, y1 - LEAST_SIDE) : y0,
    x1: across > 0 ? Math.max(x1 + dx, x0 + LEAST_SIDE) : x1,
    y1: down > 0 ? Math.max(y1 + dy, y0 + LEAST_SIDE) : y1,
  };
}

function grownRect(rect: Rect, metres: number): Rect {
  return metres > 0 || Math.min(...sizeOf(rect)) + 2 * metres >= LEAST_SIDE ? grow(rect, metres) : rect;
}

function gripsOn(rect: Rect, isRound: boolean, remade: (rect: Rect) => Sketch): Grip[] {
  const [[x, y], [width, depth]] = [centreOf(rect), sizeOf(rect)];
  return SIDES.flatMap((down) =>
    SIDES.filter((across) => across !== 0 || down !== 0).map((across): Grip => {
      const isCorner = across !== 0 && down !== 0;
      const reach = isCorner && isRound ? Math.SQRT1_2 / 2 : 1 / 2;
      return {
        kind: isCorner ? 'corner' : 'side',
        at: [x + across * reach * width, y + down * reach * depth],
        pulled: (by) => remade(pulledRect(rect, across, down, by)),
      };
    }),
  );
}

/** A rect, or the round that fills it. */
export function boxSketch(rect: Rect, isRound = false): Sketch {
  const remade = (next: Rect): Sketch => boxSketch(next, isRound);
  return {
    corners: cornersAround(rect, isRound),
    args: { rect: cornersOf(rect), ...(isRound && { round: true }) },
    grips: gripsOn(rect, isRound, remade),
    moved: (by) => remade(shift(rect, by)),
    widened: (metres) => remade(grownRect(rect, metres)),
  };
}

/** Corners stretched with their bounds to fill another rect, to the decimetre. */
function fitted(corners: readonly Plan[], rect: Rect): Plan[] {
  const from = boundsOfCorners(corners);
  const [was, is] = [sizeOf(from), sizeOf(rect)];
  const along = (metres: number, axis: number): number =>
    Math.round((10 * metres * is[axis]) / Math.max(1, was[axis])) / 10;
  return corners.map(([x, y]) => [rect.x0 + along(x - from.x0, 0), rect.y0 + along(y - from.y0, 1)]);
}

/** Any corners, in order. */
export function cornerSketch(corners: readonly Plan[]): Sketch {
  const grip = (kind: Grip['kind'], at: Plan, ...held: number[]): Grip => ({
    kind,
    at,
    pulled: (by) => cornerSketch(corners.map((corner, n) => (held.includes(n) ? plus(corner, by) : corner))),
  });
  const sides = corners.length > 2 && corners.length <= FEW_CORNERS ? sidesOf(corners) : [];
  return {
    corners,
    args: { path: corners },
    grips: [
      ...corners.map((corner, n) => grip('corner', corner, n)),
      ...sides.map(([a, b], n) =>
        grip('side', [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], n, (n + 1) % sides.length),
      ),
    ],
    moved: (by) => cornerSketch(corners.map((corner) => plus(corner, by))),
    widened: (metres) => cornerSketch(fitted(corners, grownRect(boundsOfCorners(corners), metres))),
  };
}

/** An old crest stretched to fill a rect. A round one narrows at its far end as it stretches, so the old crest is kept inside. */
function stretchedSketch(crest: readonly Plan[], wanted: Rect): Sketch {
  const old = boundsOfCorners(crest);
  const rect = union(old, wanted);
  const remade = (next: Rect): Sketch => stretchedSketch(crest, next);
  const corners = areaOf(rect) === areaOf(old) ? crest : bandAround([...crest, ...fitted(crest, rect)]);
  return {
    corners,
    args: { path: corners },
    grips: gripsOn(rect, true, remade),
    moved: (by) => remade(shift(rect, by)),
    widened: (metres) => remade(grow(rect, metres)),
  };
}

/** The crest of a pit, to be pushed back. */
export function sketchOfCrest(crest: readonly Plan[]): Sketch {
  const rect = boundsOfCorners(crest);
  if (`${crest}` === `${cornersAround(rect)}`) return boxSketch(rect);
  return crest.length <= FEW_CORNERS ? cornerSketch(crest) : stretchedSketch(crest, rect);
}
