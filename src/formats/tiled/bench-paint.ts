import { MAX_PAINT } from '../../core/base/limits.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { areaOf, clip, type Rect, sizeOf } from '../../core/geometry/plane.ts';
import type { Paint } from '../../core/state/terrain.ts';

// Painted rock, between the game's rects and a grid of one bench.

/** Row by row over a site: 0 for no paint, or a rock's place in the content, from 1. */
export type PaintGrid = Uint16Array;

export function paintGridOf(
  paint: readonly Paint[],
  bench: number,
  site: Rect,
  rocks: readonly string[],
): PaintGrid {
  const grid = new Uint16Array(areaOf(site));
  const [width] = sizeOf(site);
  for (const { rock, rect } of paint.filter((each) => each.bench === bench)) {
    const { x0, y0, x1, y1 } = clip(rect, site);
    const number = rocks.indexOf(rock) + 1;
    for (let y = y0; y < y1 && x0 < x1; y++) {
      const row = (y - site.y0) * width - site.x0;
      grid.fill(number, row + x0, row + x1);
    }
  }
  return grid;
}

/** Runs of one rock, each joined to an equal run in the row above. */
function rectsOf(
  grid: PaintGrid,
  bench: number,
  site: Rect,
  room: number,
  rocks: readonly string[],
): Paint[] {
  const [width] = sizeOf(site);
  const paint: Paint[] = [];
  const latest = new Map<number, Paint>();
  for (let y = site.y0, row = 0; y < site.y1; y++, row += width) {
    for (let start = 0, end = 1; start < width; start = end++) {
      while (end < width && grid[row + end] === grid[row + start]) end++;
      if (grid[row + start] === 0) continue;
      const [rock, above] = [rocks[grid[row + start] - 1], latest.get(start)];
      const rect = { x0: site.x0 + start, y0: y, x1: site.x0 + end, y1: y + 1 };
      if (above?.rock === rock && above.rect.y1 === y && above.rect.x1 === rect.x1)
        above.rect = { ...above.rect, y1: y + 1 };
      else latest.set(start, paint[paint.push({ rock, bench, rect }) - 1]);
      if (paint.length > room)
        throw new Refusal(
          'too_many',
          `The painted rock makes over ${MAX_PAINT} rects. Paint it in larger patches.`,
        );
    }
  }
  return paint;
}

/** A bench that looks as it did keeps the rects that it had, in their order. */
export function paintOf(
  grids: ReadonlyMap<number, PaintGrid>,
  site: Rect,
  before: readonly Paint[],
  rocks: readonly string[],
): Paint[] {
  const isSame = (bench: number, grid: PaintGrid): boolean =>
    paintGridOf(before, bench, site, rocks).every((rock, n) => rock === grid[n]);
  const same = new Set([...grids].filter(([bench, grid]) => isSame(bench, grid)).map(([bench]) => bench));
  const isOffSite = ({ rect }: Paint): boolean => sizeOf(clip(rect, site)).some((side) => side <= 0);
  const paint = before.filter((each) => same.has(each.bench) || (!grids.has(each.bench) && isOffSite(each)));
  for (const [bench, grid] of grids)
    if (!same.has(bench)) paint.push(...rectsOf(grid, bench, site, MAX_PAINT - paint.length, rocks));
  return paint;
}

/** Cells in all the benches of a map. With the ground's layer, it is within what a file may hold. */
export const MOST_PAINTED = 14 * 2 ** 20;
const MOST_BENCH_LAYERS = 64;

/** The benches that an export gives a layer each; none if there are too many, and rects must do. */
export function layeredBenches(paint: readonly Paint[], site: Rect): number[] {
  const benches = [...new Set([1, ...paint.map(({ bench }) => bench)])].sort((a, b) => b - a);
  return benches.length <= MOST_BENCH_LAYERS && benches.length * areaOf(site) <= MOST_PAINTED ? benches : [];
}
