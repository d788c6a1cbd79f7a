import { type Design, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { MATERIALS } from '../../state/content.ts';
import { columnIndex } from '../../state/terrain.ts';
import { litresOf, tonnes, worth } from '../../terrain/rock.ts';
import { bedsOf } from '../walls/beds.ts';

/** The rock that is still in the ground above a design. */
export interface Yield {
  litres: number;
  /** Tonnes, and the dollars that the ore would sell for. */
  ore: number;
  waste: number;
  worth: number;
}

export function yieldOf(mine: Mine, { rect, heights }: Design): Yield {
  const { terrain } = mine.world;
  const beds = bedsOf(mine);
  const byRock = new Float64Array(beds.mass.length);
  for (let y = rect.y0, n = 0; y < rect.y1; y++) {
    for (let index = columnIndex(terrain, rect.x0, y), x = rect.x0; x < rect.x1; x++, index++, n++) {
      const top = terrain.heights[index];
      if (heights[n] !== UNTOUCHED && heights[n] < top)
        beds.tally(byRock, index, top - terrain.fill[index], top, heights[n]);
    }
  }
  const { geology } = mine.content;
  const rock = Object.fromEntries(Object.keys(geology.rocks).map((id, n) => [id, byRock[n]]));
  const [ore, waste] = MATERIALS.map((material) => Math.round(tonnes(geology, rock, material)));
  return { litres: litresOf(rock), ore, waste, worth: worth(geology, rock) };
}
