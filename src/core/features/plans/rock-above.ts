import { isSameList } from '../../base/choosing.ts';
import { grow } from '../../geometry/plane.ts';
import { type Design, UNTOUCHED } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex } from '../../state/terrain.ts';
import type { Rock } from '../../state/world.ts';
import { BEHIND_FACE, isOreHidden, knownTo } from '../../terrain/known.ts';
import { bedsOf } from '../walls/beds.ts';
import { GroundWindow } from '../walls/window.ts';

/** The known rock that is still in the ground above a design, and the litres that are not known. */
export interface RockAbove {
  rock: Readonly<Rock>;
  unseen: number;
}

/** A tally, with all that it was made from. */
interface Tally extends RockAbove {
  key: unknown[];
  ground: GroundWindow;
}

/** A big pit takes tens of milliseconds to tally, and notices and panels ask far more often than it is blasted. */
const TALLIES = (): WeakMap<Design, Tally> => new WeakMap();

function tally(mine: Mine, { rect, heights }: Design): RockAbove {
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

/** The design must not be changed afterwards, since its tally is kept. */
export function rockAbove(mine: Mine, design: Design): RockAbove {
  const { world, caches } = mine;
  const cores = world.prospect.cores.filter(({ left }) => left === 0);
  const key = [world.terrain.paint, world.terrain.ore, isOreHidden(world), ...cores];
  const ground = new GroundWindow(mine, grow(design.rect, BEHIND_FACE));
  const known = caches.get(TALLIES).get(design);
  if (known && isSameList(known.key, key) && known.ground.isSameAs(ground)) return known;
  const made = { ...tally(mine, design), key, ground };
  caches.get(TALLIES).set(design, made);
  return made;
}
