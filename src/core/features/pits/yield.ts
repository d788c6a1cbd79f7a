import type { Rect } from '../../geometry/plane.ts';
import { ticksToMine } from '../../jobs/estimate.ts';
import { type Design, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { MATERIALS } from '../../state/content.ts';
import { columnIndex } from '../../state/terrain.ts';
import type { RampShape } from '../../state/world.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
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

/** How long the present crew would take over so many litres of a pit; undefined if it lacks a role. The mean load comes from half way down. */
export function ticksForPit(
  mine: Mine,
  litres: number,
  road: RampShape,
  { x0, x1 }: Rect,
): number | undefined {
  return ticksToMine(mine, litres, road.path[0], rampLength(road) / 2 + (x1 - x0) / 6, road.width);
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
