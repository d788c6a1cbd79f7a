import { contains } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt } from '../../state/terrain.ts';
import type { Pattern, RampShape } from '../../state/world.ts';
import { centrelineCell, floorHeight, tilesOf } from '../../terrain/ramp-layout.ts';
import { rampLength } from '../../terrain/ramp-path.ts';

/** What a blast would do to a road: break out some of the road itself, or only drop the floor at its foot. */
export function undermines(
  { world, nav }: Mine,
  { rect, floor }: Pick<Pattern, 'rect' | 'floor'>,
  shape: RampShape,
  rows = rampLength(shape),
): 'road' | 'foot' | undefined {
  const least = floor + nav.bodyOf('t1').twist;
  if (tilesOf(shape, rows).some(({ x, y, height }) => height > least && contains(rect, x, y))) return 'road';
  const foot = centrelineCell(shape, rows);
  const isDropped = Math.min(floorHeight(shape, rows), heightAt(world.terrain, ...foot)) > least;
  return isDropped && contains(rect, ...foot) ? 'foot' : undefined;
}
