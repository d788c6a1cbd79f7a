import { contains, grow, type Rect } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground } from '../../state/terrain.ts';
import type { Pattern } from '../../state/world.ts';
import { excavate } from '../../terrain/earthworks.ts';
import { addRubble } from '../../terrain/rock.ts';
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
    addRubble(world, [x, y], excavate(world, mine.strata, { x, y, height: floor }, Ground.Cut));
  }
  world.patterns.splice(world.patterns.indexOf(pattern), 1);
  mine.reshaped(rect);
  mine.emit({ kind: 'blast', rect });
}
