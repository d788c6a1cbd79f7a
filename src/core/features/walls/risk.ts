import { Refusal } from '../../base/refusal.ts';
import { grouped } from '../../base/wording.ts';
import { groupName } from '../../decks/naming.ts';
import { apronOf } from '../../decks/pad.ts';
import { contains, grow } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { isFullMining } from '../../state/world.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { boundsOfCells, groundAround, type Slip, slipNear } from './slip.ts';
import { canSlip, failingWalls } from './stability.ts';

// What an order is told of the walls that it would leave.

/**
 * The slip that these changes would bring on, if any. `before` is other work that is ordered, and is taken as done.
 * It refuses changes that would leave a building on a wall that is too steep.
 */
export function riskOf(
  mine: Mine,
  levels: readonly Level[],
  before: readonly Level[] = [],
): Slip | undefined {
  if (!isFullMining(mine.world) || levels.length === 0) return undefined;
  const near = boundsOfCells(levels.map(({ x, y }) => [x, y]));
  const ground = groundAround(mine, near, [...before, ...levels]);
  const walls = ground ? failingWalls(ground, near) : [];
  if (!ground || walls.length === 0) return undefined;
  const changed = new Set(levels.map(({ x, y }) => ground.cellAt(x, y)));
  const held = walls.find((wall) => !canSlip(ground, wall) && changed.has(wall.toe));
  const plot =
    held &&
    mine.structures.plots.find(({ cells }) =>
      contains(apronOf(cells), ground.xOf(held.crest), ground.yOf(held.crest)),
    );
  if (plot)
    throw new Refusal(
      'under_building',
      `It would leave ${groupName(mine.content, plot.piece)} on a wall that is too steep to stand.`,
      grow(plot.piece.rect, 0.125),
    );
  return slipNear(mine, near, [...before, ...levels]);
}

export function riskWarnings(slip: Slip | undefined): string[] {
  return slip ? [`It leaves a wall too steep to stand: about ${grouped(slip.tonnes)} t would slip.`] : [];
}
