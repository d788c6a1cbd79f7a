import { eachCell, type Plan, sizeOf, toMm } from '../../../core/geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED } from '../../../core/saves/surface.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';

/** Metres of ground that are shown beyond each end of a plan, and under its lowest point. */
const MARGIN = { beside: 3, under: 14 };

/** One metre of a section. Heights are millimetres. */
export interface Column {
  ground: number;
  planned: number;
  beds: { rock: string; top: number; bottom: number }[];
}

/** A cut straight down through a plan and the rock around it. */
export interface Section {
  /** Its ends on the map, from west to east or from north to south. */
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

/** Along the longer side of a plan, through its heart. A heap only raises the ground, and a pit only lowers it. */
export function sectionOf(mine: Mine, design: Design, isHeap: boolean): Section | undefined {
  const { terrain } = mine.world;
  const { rect } = design;
  const [x, y] = heartOf(design, isHeap ? -1 : 1);
  const [width, depth] = sizeOf(rect);
  const cells = Array.from(
    { length: Math.max(width, depth) + 2 * MARGIN.beside },
    (_, n): Plan => (width >= depth ? [rect.x0 - MARGIN.beside + n, y] : [x, rect.y0 - MARGIN.beside + n]),
  ).filter((cell) => isSolid(terrain, ...cell));
  if (cells.length < 2) return undefined;
  const heights = cells.map((cell) => {
    const [ground, wanted] = [heightAt(terrain, ...cell), designedAt(design, ...cell)];
    return {
      ground,
      planned: wanted === UNTOUCHED ? ground : (isHeap ? Math.max : Math.min)(ground, wanted),
    };
  });
  const all = heights.flatMap(({ ground, planned }) => [ground, planned]);
  const bottom = Math.max(terrain.base, Math.min(...all) - toMm(MARGIN.under));
  return {
    ends: [cells[0], cells[cells.length - 1]],
    columns: heights.map((column, n) => ({
      ...column,
      beds: mine.strata.layers(...cells[n], column.ground, bottom),
    })),
    top: Math.max(...all),
    bottom,
  };
}
