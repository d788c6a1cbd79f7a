import { clip, eachCell, grow, type Rect } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { gapOf, type Wall } from './stability.ts';
import { Cell, GroundWindow, reachAround } from './window.ts';

// Ground that a designer has made to give way, however safe its walls are by the rule.

/** The most metres a side of such ground. */
export const WIDEST_FALL = 48;
/** Metres from a crest to the farthest toe that it falls to. */
const FARTHEST_TOE = 16;
/** Millimetres by which a cell must stand over the slope of loose ground. */
const LEAST_FALL = 1200;

export function groundForFall(mine: Mine, rect: Rect): GroundWindow {
  return new GroundWindow(mine, grow(rect, Math.max(2 * FARTHEST_TOE, 2 * reachAround(mine, rect))));
}

/** Each cell of a rect that stands steeper than loose ground would, with its worst toe. What is bolted or built on holds. */
export function looseWalls(ground: GroundWindow, rect: Rect): Wall[] {
  const { heights, flags } = ground;
  const { repose } = ground.beds;
  const walls: Wall[] = [];
  eachCell(clip(rect, ground.rect), (x, y) => {
    const crest = ground.cellAt(x, y);
    if (flags[crest] !== Cell.Solid) return;
    let [toe, most] = [-1, LEAST_FALL];
    for (let dy = -FARTHEST_TOE; dy <= FARTHEST_TOE; dy++) {
      for (let dx = -FARTHEST_TOE; dx <= FARTHEST_TOE; dx++) {
        const cell = ground.cellAt(x + dx, y + dy);
        if (!ground.isSolid(cell) || heights[crest] - heights[cell] <= most) continue;
        const excess = heights[crest] - heights[cell] - gapOf(dx, dy) * repose;
        if (excess > most) [toe, most] = [cell, excess];
      }
    }
    if (toe >= 0) walls.push({ crest, toe, strain: Number.POSITIVE_INFINITY });
  });
  return walls;
}
