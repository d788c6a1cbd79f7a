import { leastFirst } from '../../../core/base/choosing.ts';
import { oresInCore } from '../../../core/features/prospecting/drilling.ts';
import { contains, eachCell, grow, type Plan, squaredDistance } from '../../../core/geometry/plane.ts';
import { type Design, designedAt, UNTOUCHED } from '../../../core/saves/surface.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { heightAt, isSolid } from '../../../core/state/terrain.ts';
import { type Section, sectionOf } from '../plans/section.ts';

/** Metres outside a pit within which a core is something to widen it towards. */
const NEAR = 20;

/** The middle of the rock that a design takes, beyond what an older one does. Undefined if it takes none. */
function middleOfCut({ world: { terrain } }: Mine, design: Design, old?: Design): Plan | undefined {
  let [sumX, sumY, litres] = [0, 0, 0];
  eachCell(design.rect, (x, y) => {
    const [floor, oldFloor] = [designedAt(design, x, y), old ? designedAt(old, x, y) : UNTOUCHED];
    if (floor === UNTOUCHED) return;
    const ground = heightAt(terrain, x, y);
    const cut = Math.max(0, (oldFloor === UNTOUCHED ? ground : Math.min(ground, oldFloor)) - floor);
    [sumX, sumY, litres] = [sumX + x * cut, sumY + y * cut, litres + cut];
  });
  return litres > 0 ? [sumX / litres, sumY / litres] : undefined;
}

/** A pit's section goes through the core with ore that is nearest to the rock it takes, or that a pushback of `old` adds. */
export function pitSection(mine: Mine, design: Design, old?: Design): Section | undefined {
  const { prospect, terrain } = mine.world;
  const around = grow(design.rect, NEAR);
  const cores = prospect.cores
    .filter(({ at, left }) => left === 0 && contains(around, ...at) && isSolid(terrain, ...at))
    .filter((core) => oresInCore(mine, core).length > 0);
  const middle = cores.length > 1 ? middleOfCut(mine, design, old) : undefined;
  const [core] = leastFirst(cores, ({ at }) => squaredDistance(at, middle ?? at));
  return sectionOf(mine, design, false, core?.at);
}
