import { CHUNK, MAX_SITE } from '../core/base/limits.ts';
import { startMine } from '../core/game/new-game.ts';
import { SHIPPED_PACK } from '../core/game/packs.ts';
import {
  contains,
  cover,
  eachCell,
  type Plan,
  type Point,
  rectAt,
  sizeOf,
  toMm,
} from '../core/geometry/plane.ts';
import type { Mine } from '../core/sim/mine.ts';
import { columnIndex, type Terrain } from '../core/state/terrain.ts';
import { columnsFor, type HeightGrid, importedSite, startingRect } from '../core/terrain/site.ts';

export interface MapSite {
  mine: Mine;
  /** The middle of a cell that is counted from the map's top-left corner. */
  pointOf(cell: Plan): Point;
}

/** A site with its top-left cell at `corner`. With none, or one that leaves the origin off the site, it is centred. */
export function placedSite(
  grid: HeightGrid,
  seed: number,
  corner?: Plan,
): { terrain: Terrain; origin: Plan } {
  const centred = importedSite(grid, seed);
  const { x0, y0 } = startingRect(grid.width, grid.height);
  const rect = rectAt(corner ?? [x0, y0], grid.width, grid.height);
  const box = cover(rect, CHUNK);
  if (
    !corner ||
    !contains(box, 0, 0) ||
    [...sizeOf(box), ...Object.values(box)].some((metres) => Math.abs(metres) > MAX_SITE)
  )
    return { terrain: centred, origin: [x0, y0] };
  const terrain = { ...centred, ...columnsFor(box) };
  eachCell(rect, (x, y) => {
    const from = columnIndex(centred, x - rect.x0 + x0, y - rect.y0 + y0);
    for (const layer of ['ground', 'heights', 'natural'] as const)
      terrain[layer][columnIndex(terrain, x, y)] = centred[layer][from];
  });
  return { terrain, origin: corner };
}

/** An ordinary site, with no crew, on a level map. */
export function mapSite(map: HeightGrid, pack = SHIPPED_PACK): MapSite {
  const { x0, y0 } = startingRect(map.width, map.height);
  return {
    mine: startMine(importedSite(map, 1), { crew: 'none' }, pack),
    pointOf: ([x, y]) => [toMm(x0 + x + 0.5), toMm(y0 + y + 0.5), 0],
  };
}
