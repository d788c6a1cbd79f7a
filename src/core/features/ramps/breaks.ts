import { type Plan, type Rect, rectAt, union } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import type { Ramp } from '../../state/world.ts';
import { centrelineCell, rowsDug } from '../../terrain/ramp-layout.ts';

// Where the ground no longer follows a ramp's floor line, as after a blast.

/** A step right across a road. */
export interface Break {
  /** The row on each side of it. */
  rect: Rect;
  /** Millimetres. */
  rise: number;
}

/** Lanes that the smallest machine needs. */
const LEAST_LANES = 2;

/** The cells across a road at a metre of it, and at the next, with `verge` more on each side. */
function lanesAt({ shape }: Ramp, step: number, verge = 0): [Plan, Plan][] {
  const [a, b] = [step, step + 1].map((each) => centrelineCell(shape, each));
  const half = (shape.width >> 1) + verge;
  return Array.from({ length: 2 * half + 1 }, (_, n) => {
    const [dx, dy] = [(a[1] - b[1]) * (n - half), (b[0] - a[0]) * (n - half)];
    return [
      [a[0] + dx, a[1] + dy],
      [b[0] + dx, b[1] + dy],
    ];
  });
}

function riseBetween({ world: { terrain } }: Mine, a: Plan, b: Plan): number {
  return heightAt(terrain, ...b) - heightAt(terrain, ...a);
}

function breakAt(mine: Mine, ramp: Ramp, step: number): Break | undefined {
  const lanes = lanesAt(ramp, step);
  const { twist } = mine.nav.bodyOf('t1');
  const steps = lanes.map(([a, b]) => riseBetween(mine, a, b)).filter((rise) => Math.abs(rise) > twist);
  if (lanes.length - steps.length >= LEAST_LANES) return undefined;
  const rect = lanes
    .flat()
    .map((cell) => rectAt(cell))
    .reduce(union);
  return { rect, rise: steps[steps.length >> 1] };
}

/** The steps that sever a ramp, from the top down. Work that moves the floor line leaves one for a while, which is not counted. */
export function breaksIn(mine: Mine, ramp: Ramp): Break[] {
  const { work } = ramp;
  if (work?.kind === 'regrade' || work?.kind === 'backfill') return [];
  const rows = rowsDug(ramp);
  return Array.from({ length: Math.max(0, rows - 1) }, (_, step) => breakAt(mine, ramp, step) ?? []).flat();
}

/** The drop at the foot of a finished ramp that has no floor to either side of it. */
export function dropAtFoot(mine: Mine, ramp: Ramp): Break | undefined {
  const found = ramp.work ? undefined : breakAt(mine, ramp, ramp.rows - 1);
  if (!found || found.rise > 0) return undefined;
  const row = lanesAt(ramp, ramp.rows - 1, 1).map(([cell]) => cell);
  const meetsFloor = [row[0], row[row.length - 1]].some(
    (side) =>
      isSolid(mine.world.terrain, ...side) &&
      Math.abs(riseBetween(mine, row[row.length >> 1], side)) <= mine.nav.bodyOf('t1').twist,
  );
  return meetsFloor ? undefined : found;
}
