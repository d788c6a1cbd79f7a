import { contains, type Plan, type Rect, rectAt, union } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, Ground, heightAt, isSolid } from '../../state/terrain.ts';
import { isFullMining, type Ramp } from '../../state/world.ts';
import type { Tile } from '../../terrain/curves.ts';
import { centrelineCell, floorHeight, type Row, rowsDug, rowsOf } from '../../terrain/ramp-layout.ts';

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
/** Millimetres of loose ground on a road that count as burying it. */
export const BURIED = 200;

/** One lane at a metre of a road and at the next, and the millimetres of the step between them. */
interface Lane {
  cells: [Plan, Plan];
  rise: number;
}

function riseBetween({ world: { terrain } }: Mine, a: Plan, b: Plan): number {
  return heightAt(terrain, ...b) - heightAt(terrain, ...a);
}

/** The lanes across a straight leg, with `verge` more on each side. */
function legLanes(mine: Mine, { shape }: Ramp, step: number, verge = 0): Lane[] {
  const [a, b] = [step, step + 1].map((each) => centrelineCell(shape, each));
  const half = (shape.width >> 1) + verge;
  return Array.from({ length: 2 * half + 1 }, (_, n) => {
    const [dx, dy] = [(a[1] - b[1]) * (n - half), (b[0] - a[0]) * (n - half)];
    const cells: Lane['cells'] = [
      [a[0] + dx, a[1] + dy],
      [b[0] + dx, b[1] + dy],
    ];
    return { cells, rise: riseBetween(mine, ...cells) };
  });
}

/** The cells of a curve's lane are not always a metre apart, so its step is the change in how far the ground is off the road's line. */
function curveLanes({ world }: Mine, { shape }: Ramp, rows: readonly Row[], step: number): Lane[] {
  const pair = [rows[step].tiles, rows[step + 1].tiles];
  if (pair.some((tiles) => tiles.length === 0)) return [];
  const offLine = ({ x, y, height }: Tile): number => heightAt(world.terrain, x, y) - height;
  const fall = floorHeight(shape, step + 1) - floorHeight(shape, step);
  return Array.from({ length: shape.width }, (_, n) => {
    const miss = ({ across }: Tile): number => Math.abs(across - n + (shape.width >> 1));
    const [a, b] = pair.map((tiles) => tiles.reduce((best, tile) => (miss(tile) < miss(best) ? tile : best)));
    const cells: Lane['cells'] = [
      [a.x, a.y],
      [b.x, b.y],
    ];
    return { cells, rise: offLine(b) - offLine(a) + fall };
  });
}

function boundsOf(cells: readonly Plan[]): Rect {
  return cells.map((cell) => rectAt(cell)).reduce(union);
}

function breakAcross(mine: Mine, lanes: readonly Lane[]): Break | undefined {
  const { twist } = mine.nav.bodyOf('t1');
  const steps = lanes.map(({ rise }) => rise).filter((rise) => Math.abs(rise) > twist);
  if (steps.length === 0 || lanes.length - steps.length >= LEAST_LANES) return undefined;
  return { rect: boundsOf(lanes.flatMap(({ cells }) => cells)), rise: steps[steps.length >> 1] };
}

/** The steps that sever a ramp, from the top down. Work that moves the floor line leaves one for a while, which is not counted. */
export function breaksIn(mine: Mine, ramp: Ramp): Break[] {
  const { work, shape } = ramp;
  if (work?.kind === 'regrade' || work?.kind === 'backfill') return [];
  const rows = shape.curve && rowsOf(shape);
  const lanesAt = (step: number): Lane[] =>
    rows ? curveLanes(mine, ramp, rows, step) : legLanes(mine, ramp, step);
  const length = Math.max(0, rowsDug(ramp) - 1);
  return Array.from({ length }, (_, step) => breakAcross(mine, lanesAt(step)) ?? []).flat();
}

/** The drop at the foot of a finished ramp that has no floor to either side of it. A plan's road is cut with its floor, and has none. */
export function dropAtFoot(mine: Mine, ramp: Ramp): Break | undefined {
  if (ramp.work || ramp.shape.curve) return undefined;
  const found = breakAcross(mine, legLanes(mine, ramp, ramp.rows - 1));
  if (!found || found.rise > 0) return undefined;
  const row = legLanes(mine, ramp, ramp.rows - 1, 1).map(({ cells }) => cells[0]);
  const meetsFloor = [row[0], row[row.length - 1]].some(
    (side) =>
      isSolid(mine.world.terrain, ...side) &&
      Math.abs(riseBetween(mine, row[row.length >> 1], side)) <= mine.nav.bodyOf('t1').twist,
  );
  return meetsFloor ? undefined : found;
}

/** The rows of a ramp on which a slip has left loose ground, from the top down. The rise of each is the most that lies on it. */
export function buriedRows({ world }: Mine, ramp: Ramp): Break[] {
  const { terrain } = world;
  if (!isFullMining(world) || ramp.work?.kind === 'backfill') return [];
  // A tip covers the roads in it on purpose.
  const tips = world.tips.filter((tip) => tip.ramp !== ramp.id).map(({ surface }) => surface.rect);
  const cover = ({ x, y, height }: Tile): number => {
    const index = columnIndex(terrain, x, y);
    const isSlipped = terrain.ground[index] === Ground.Cut && !tips.some((rect) => contains(rect, x, y));
    return isSlipped ? Math.min(terrain.fill[index], terrain.heights[index] - height) : 0;
  };
  return rowsOf(ramp.shape)
    .slice(0, rowsDug(ramp))
    .map(({ rect, tiles }) => ({ rect, rise: Math.max(0, ...tiles.map(cover)) }))
    .filter(({ rise }) => rise >= BURIED);
}
