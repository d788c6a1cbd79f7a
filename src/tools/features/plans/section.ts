import {
  cellOf,
  contains,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  sizeOf,
  toMm,
  union,
} from '../../../core/geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED } from '../../../core/saves/surface.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';
import { knownLayers } from '../../../core/terrain/known.ts';

/** Metres of ground that are shown beyond each end of a plan, and under its lowest point. */
const MARGIN = { beside: 3, under: 14 };
/** Metres by which a section may pass a cell and still show it. */
const NEAR_ENOUGH = 2;

/** One strip of a section. Heights are millimetres. Where there is no ground, it has no beds. */
export interface Column {
  ground: number;
  planned: number;
  beds: { rock: string; top: number; bottom: number }[];
}

/** A cut straight down through the rock, and what is planned for it. */
export interface Section {
  /** Its ends on the map. A plan's begins in the west or the north. */
  ends: [Plan, Plan];
  columns: Column[];
  top: number;
  bottom: number;
}

/** The middle of a pit's last floor, or with a sign of -1, of a tip's top. */
function heartOf(design: Design, sign: 1 | -1): Plan {
  let [least, sumX, sumY, count] = [Number.POSITIVE_INFINITY, 0, 0, 0];
  eachCell(design.rect, (x, y) => {
    const height = designedAt(design, x, y);
    if (height === UNTOUCHED || sign * height > least) return;
    if (sign * height < least) [least, sumX, sumY, count] = [sign * height, 0, 0, 0];
    [sumX, sumY, count] = [sumX + x, sumY + y, count + 1];
  });
  return count > 0 ? [Math.round(sumX / count), Math.round(sumY / count)] : [design.rect.x0, design.rect.y0];
}

/** A design, and whether it raises the ground or lowers it. */
export interface Planned {
  design: Design;
  isHeap: boolean;
}

function plannedAt(plans: readonly Planned[], cell: Plan, ground: number): number {
  return plans.reduce((height, { design, isHeap }) => {
    const wanted = designedAt(design, ...cell);
    return wanted === UNTOUCHED ? height : (isHeap ? Math.max : Math.min)(height, wanted);
  }, ground);
}

/** A column at each of some places, down to `under` metres below the lowest. Undefined if fewer than two have ground. */
export function sectionThrough(
  mine: Mine,
  places: readonly Plan[],
  plans: readonly Planned[],
  under: number,
): Section | undefined {
  const { terrain } = mine.world;
  const cells = places.map(cellOf);
  const heights = cells.map((cell) => {
    if (!isSolid(terrain, ...cell)) return undefined;
    const ground = heightAt(terrain, ...cell);
    return { ground, planned: plannedAt(plans, cell, ground) };
  });
  if (heights.filter(Boolean).length < 2) return undefined;
  const all = heights.flatMap((each) => (each ? [each.ground, each.planned] : []));
  const bottom = Math.max(terrain.base, Math.min(...all) - toMm(under));
  return {
    ends: [places[0], places[places.length - 1]],
    columns: heights.map((column, n) =>
      column
        ? { ...column, beds: knownLayers(mine, ...cells[n], column.ground, bottom) }
        : { ground: bottom, planned: bottom, beds: [] },
    ),
    top: Math.max(...all),
    bottom,
  };
}

/** The cells in a rect along the line through a cell, from west to east, or if it is nearer to that, from north to south. */
function lineAcross(rect: Rect, [x, y]: Plan, [dx, dy]: Plan): Plan[] {
  const [width, depth] = sizeOf(rect);
  const cells =
    Math.abs(dx) >= Math.abs(dy)
      ? Array.from({ length: width }, (_, n): Plan => [rect.x0 + n, y + ((rect.x0 + n - x) * dy) / dx])
      : Array.from({ length: depth }, (_, n): Plan => [x + ((rect.y0 + n - y) * dx) / dy, rect.y0 + n]);
  return cells.map(([cx, cy]) => cellOf([cx + 0.5, cy + 0.5])).filter((cell) => contains(rect, ...cell));
}

/** Through the heart of a plan: along its longer side, or if that would pass by a cell that must be shown, through that. */
export function sectionOf(mine: Mine, design: Design, isHeap: boolean, shown?: Plan): Section | undefined {
  const heart = heartOf(design, isHeap ? -1 : 1);
  const [width, depth] = sizeOf(design.rect);
  const [dx, dy] = shown ? [shown[0] - heart[0], shown[1] - heart[1]] : [0, 0];
  const [along, miss]: [Plan, number] = width >= depth ? [[1, 0], dy] : [[0, 1], dx];
  const rect = grow(union(design.rect, rectAt(shown ?? heart)), MARGIN.beside);
  const cells = lineAcross(rect, heart, Math.abs(miss) > NEAR_ENOUGH ? [dx, dy] : along).filter((cell) =>
    isSolid(mine.world.terrain, ...cell),
  );
  return sectionThrough(mine, cells, [{ design, isHeap }], MARGIN.under);
}
