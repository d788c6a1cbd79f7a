import type { Plan } from '../../geometry/plane.ts';
import { contains, grow, type Rect } from '../../geometry/plane.ts';
import { cellSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import { Ground, heightAt } from '../../state/terrain.ts';
import { byId, isFullMining, type Pattern } from '../../state/world.ts';
import { excavate, type Level } from '../../terrain/earthworks.ts';
import { reshaped } from '../../traffic/reshaping.ts';
import { boundsOfCells } from '../walls/slip.ts';
import { blocksOf, brokenCells } from './crater.ts';
import { throwsIn } from './throwing.ts';

/** Where nobody may be when a pattern fires. */
export function blastZone(mine: Mine, pattern: Pattern): Rect {
  return grow(pattern.rect, mine.content.rules.blast.clearance);
}

/** The ground that a pattern will leave: the block around each hole at its floor, or the cells of a shot. */
export function levelsOf(
  { world: { terrain }, content }: Mine,
  { rect, floor, holes, shot }: Pattern,
): Level[] {
  if (shot)
    return shot.cells.map(([x, y, height], n) => ({
      x,
      y,
      height: n < shot.paved ? height : Math.min(height, heightAt(terrain, x, y)),
    }));
  const holed = (block: Rect): boolean => holes.some(({ at }) => contains(block, ...at));
  return blocksOf(rect, content.rules.blast.spacing)
    .filter(holed)
    .flatMap((block) => brokenCells(terrain, rect, block, floor))
    .map(([x, y]) => ({ x, y, height: floor }));
}

/** Breaks a pattern's rock, and leaves it as rubble. */
export function fire(mine: Mine, pattern: Pattern): void {
  const { world, piles } = mine;
  const { rect, shot, floor } = pattern;
  const broken: Plan[] = [];
  for (const [n, level] of levelsOf(mine, pattern).entries()) {
    const { x, y, height } = level;
    const isRoad = n < (shot?.paved ?? 0);
    if (!isRoad && height >= heightAt(world.terrain, x, y)) continue;
    piles.add([x, y], excavate(mine, level, isRoad ? Ground.Road : Ground.Cut));
    broken.push([x, y]);
  }
  if (shot && byId(world.pits, shot.owner)) {
    const landingOf = throwsIn(mine, rect, floor);
    const thrown = broken.map((at) => ({ at, to: landingOf(at) })).filter(({ at, to }) => to !== at);
    for (const { to, rock } of thrown.map(({ at, to }) => ({ to, rock: piles.lift(at) })))
      piles.add(to, rock);
    if (thrown.length > 0) mine.emit({ kind: 'changed', rect: boundsOfCells(thrown.map(({ to }) => to)) });
  }
  world.patterns.splice(world.patterns.indexOf(pattern), 1);
  reshaped(mine, rect);
  mine.emit({ kind: 'blast', rect });
}

export function holeSite(mine: Mine, at: Plan): WorkSite {
  return cellSite(mine, at, 1);
}

/** The ground that all the patterns will leave. Only the full mining rules need to know. */
export function orderedBlasts(mine: Mine): Level[] {
  return isFullMining(mine.world) ? mine.world.patterns.flatMap((pattern) => levelsOf(mine, pattern)) : [];
}
