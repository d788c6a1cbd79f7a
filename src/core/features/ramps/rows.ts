import { contains } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground, groundAt, heightAt, isSolid } from '../../state/terrain.ts';
import type { Ramp, RampShape, RampWork } from '../../state/world.ts';
import type { Level } from '../../terrain/earthworks.ts';
import { cellTest, footprintOf, rowsOf } from '../../terrain/ramp-layout.ts';
import { pileKey } from '../../terrain/rock.ts';

// Which rows a piece of work has left, and what it does to each.

/** Backfilling goes from the foot up, so that the digger backs out along the road; all else from the top down. */
export function nextRowIndex({ kind, rows, done }: RampWork): number {
  return kind === 'backfill' ? rows - 1 - done : done;
}

/** What `done` will be when the work is finished. */
export function endOf({ rows, spared = 0 }: RampWork): number {
  return rows - spared;
}

/** By row of a shape: whether it is road at the right height already. */
export function builtRows({ world: { terrain } }: Mine, shape: RampShape): boolean[] {
  const isBuilt = ({ x, y, height }: Level): boolean =>
    groundAt(terrain, x, y) === Ground.Road && heightAt(terrain, x, y) === height;
  return rowsOf(shape).map(({ tiles }) => tiles.every(isBuilt));
}

/** How many rows of a shape, from the top, are built. They are never dug or paid for again. */
export function rowsInPlace(mine: Mine, shape: RampShape): number {
  const built = builtRows(mine, shape);
  return built.includes(false) ? built.indexOf(false) : built.length;
}

/** For each row that is left, or for the next few: the cells that it changes, and what to. A new ramp has no `ramp` until it is ordered. */
export function levelsLeft(
  { world }: Mine,
  ramp: Ramp | undefined,
  work: RampWork,
  most = Number.POSITIVE_INFINITY,
): Level[][] {
  const all = rowsOf(work.shape).slice(0, work.rows);
  const rows = (work.kind === 'backfill' ? all.reverse() : all)
    .slice(work.done, Math.min(endOf(work), work.done + most))
    .map(({ tiles }) => tiles.filter(({ x, y }) => isSolid(world.terrain, x, y)));
  if (ramp && work.kind === 'backfill') {
    const shared = world.ramps.filter((other) => other !== ramp).flatMap(footprintOf);
    const isOwn = ({ x, y }: Level): boolean =>
      groundAt(world.terrain, x, y) === Ground.Road &&
      pileKey([x, y]) in ramp.before &&
      !shared.some((rect) => contains(rect, x, y));
    return rows.map((tiles) =>
      tiles.filter(isOwn).map(({ x, y }) => ({ x, y, height: ramp.before[pileKey([x, y])] })),
    );
  }
  const isBuilt = ramp && work.kind === 'widen' ? cellTest(ramp.shape, ramp.rows) : undefined;
  return rows.map((tiles) =>
    tiles.filter(({ x, y }) => !isBuilt?.(x, y)).map(({ x, y, height }) => ({ x, y, height })),
  );
}

/** The cells that the next row of work changes, and what to. */
export function nextLevels(mine: Mine, ramp: Ramp, work: RampWork): Level[] {
  return levelsLeft(mine, ramp, work, 1)[0];
}

/** The cells among these that a ramp does not have yet. */
export function newGround(ramp: Ramp | undefined, levels: Level[]): Level[] {
  const isRoad = ramp && cellTest(ramp.shape, ramp.rows);
  return levels.filter(({ x, y }) => !isRoad?.(x, y));
}
