import { type Design, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex } from '../../state/terrain.ts';
import type { Rock } from '../../state/world.ts';
import { knownTo } from '../../terrain/known.ts';
import { bedsOf } from '../walls/beds.ts';

/** The known rock that is still in the ground above a design, and the litres that are not known. */
export function rockAbove(mine: Mine, { rect, heights }: Design): { rock: Rock; unseen: number } {
  const { terrain } = mine.world;
  const beds = bedsOf(mine);
  const byRock = new Float64Array(beds.mass.length);
  let unseen = 0;
  for (let y = rect.y0, n = 0; y < rect.y1; y++) {
    for (let index = columnIndex(terrain, rect.x0, y), x = rect.x0; x < rect.x1; x++, index++, n++) {
      const top = terrain.heights[index];
      if (heights[n] === UNTOUCHED || heights[n] >= top) continue;
      const known = Math.max(heights[n], knownTo(mine, x, y));
      beds.tally(byRock, index, top - terrain.fill[index], top, known);
      unseen += known - heights[n];
    }
  }
  const ids = Object.keys(mine.content.geology.rocks);
  return { rock: Object.fromEntries(ids.map((id, n) => [id, byRock[n]])), unseen };
}
