import { startMine } from '../core/game/new-game.ts';
import { type Plan, type Point, toMm } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import { type HeightGrid, importedSite, startingRect } from '../core/terrain/site.ts';

export interface MapSite {
  mine: Mine;
  /** The middle of a cell that is counted from the map's top-left corner. */
  pointOf(cell: Plan): Point;
}

/** An ordinary site, with no crew, on a level map. */
export function mapSite(map: HeightGrid): MapSite {
  const { x0, y0 } = startingRect(map.width, map.height);
  return {
    mine: startMine(importedSite(map, 1), { crew: 'none' }),
    pointOf: ([x, y]) => [toMm(x0 + x + 0.5), toMm(y0 + y + 0.5), 0],
  };
}
