import { slipOf } from '../../../core/features/walls/cracks.ts';
import { contains, grow, type Plan, squaredDistance } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Crack } from '../../../core/state/mining.ts';

/** Metres by which a pointer may miss a crack. */
const REACH = 2.5;

/** A crack's rect may take in a whole pit, so this goes by the cells that will give way. */
export function crackNear(mine: Mine, at: Plan): Crack | undefined {
  const isNear = ([x, y]: Plan): boolean => squaredDistance([x + 0.5, y + 0.5], at) <= REACH * REACH;
  return mine.world.walls.cracks.find(
    (crack) => contains(grow(crack.rect, REACH), ...at) && slipOf(mine, crack)?.crests.some(isNear),
  );
}
