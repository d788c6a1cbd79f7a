import type { Plan } from '../../geometry/plane.ts';
import { contains, grow, type Rect } from '../../geometry/plane.ts';
import { cellSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import { Ground } from '../../state/terrain.ts';
import type { Pattern } from '../../state/world.ts';
import { excavate } from '../../terrain/earthworks.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { blocksOf, brokenCells } from './crater.ts';

/** Where nobody may be when a pattern fires. */
export function blastZone(mine: Mine, pattern: Pattern): Rect {
  return grow(pattern.rect, mine.content.rules.blast.clearance);
}

/** Breaks the block around each hole down to the pattern's floor, and leaves its rock there as rubble. */
export function fire(mine: Mine, pattern: Pattern): void {
  const { world } = mine;
  const { rect, floor, holes } = pattern;
  const holed = (block: Rect): boolean => holes.some(({ at }) => contains(block, ...at));
  const cells = blocksOf(rect, mine.content.rules.blast.spacing)
    .filter(holed)
    .flatMap((block) => brokenCells(world.terrain, rect, block, floor));
  for (const [x, y] of cells) {
    mine.piles.add([x, y], excavate(mine, { x, y, height: floor }, Ground.Cut));
  }
  world.patterns.splice(world.patterns.indexOf(pattern), 1);
  reshaped(mine, rect);
  mine.emit({ kind: 'blast', rect });
}

export function holeSite(mine: Mine, at: Plan): WorkSite {
  return cellSite(mine, at, 1);
}
