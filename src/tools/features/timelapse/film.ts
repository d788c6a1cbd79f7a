import { MAX_SITE, STEPS_PER_TICK } from '../../../core/base/limits.ts';
import { clip, cover, type Plan, type Rect, rectAt, union } from '../../../core/geometry/plane.ts';
import { columnIndex, Ground, type Terrain } from '../../../core/state/terrain.ts';
import type { World } from '../../../core/state/world.ts';

/** The ground at one moment, as the cells that differ from the frame before. Before the first, all is untouched. */
export interface Frame {
  step: number;
  /** The world's, which tells what had been built by then. */
  nextId: number;
  /** Four numbers a cell: its place, its height less its natural height, its fill and its ground. */
  cells: Int32Array;
}

export const STRIDE = 4;
/** A film with more frames or cells than this is thinned, though never below one frame. The cells are 4 MB. */
export const MOST = { frames: 120, cells: 250_000 };
/** The fewest steps between two frames. */
const LEAST_GAP = 10 * STEPS_PER_TICK;
/** Places are counted across a square that holds any site, since a site's own box moves as land is bought. */
const SPAN = 4 * MAX_SITE;

function codeOf(x: number, y: number): number {
  return (y + SPAN / 2) * SPAN + x + SPAN / 2;
}

function placeOf(code: number): Plan {
  return [(code % SPAN) - SPAN / 2, Math.floor(code / SPAN) - SPAN / 2];
}

/** A copy of the ground as it was before any work. */
export function untouched(terrain: Terrain): Terrain {
  const { heights, natural } = terrain;
  const ground = terrain.ground.slice();
  for (let n = 0; n < ground.length; n++)
    if (ground[n] > Ground.Natural || (ground[n] === Ground.Hollow && heights[n] !== natural[n]))
      ground[n] = Ground.Natural;
  return { ...terrain, ground, heights: natural.slice(), fill: new Int32Array(natural.length) };
}

export function applyFrame(terrain: Terrain, { cells }: Frame): void {
  for (let n = 0; n < cells.length; n += STRIDE) {
    const index = columnIndex(terrain, ...placeOf(cells[n]));
    if (index < 0) continue;
    terrain.heights[index] = terrain.natural[index] + cells[n + 1];
    terrain.fill[index] = cells[n + 2];
    terrain.ground[index] = cells[n + 3];
  }
}

/** The least rect that holds all that some frames change, if they change anything. */
export function rectOf(frames: readonly Frame[]): Rect | undefined {
  let rect: Rect | undefined;
  for (const { cells } of frames)
    for (let n = 0; n < cells.length; n += STRIDE) {
      const cell = rectAt(placeOf(cells[n]));
      rect = union(cell, rect ?? cell);
    }
  return rect;
}

function cellsThatDiffer(before: Terrain, now: Terrain, within: Rect): Int32Array {
  const { box, heights, natural, fill, ground } = now;
  const { x0, y0, x1, y1 } = clip(cover(within), box);
  const cells: number[] = [];
  for (let y = y0; y < y1; y++)
    for (let x = x0, n = columnIndex(now, x, y); x < x1; x++, n++)
      if (heights[n] !== before.heights[n] || fill[n] !== before.fill[n] || ground[n] !== before.ground[n])
        cells.push(codeOf(x, y), heights[n] - natural[n], fill[n], ground[n]);
  return Int32Array.from(cells);
}

/** One frame that does the work of two. */
function joined(first: Frame, second: Frame): Frame {
  const later = new Set(second.cells.filter((_, n) => n % STRIDE === 0));
  const kept = first.cells.filter((_, n) => !later.has(first.cells[n - (n % STRIDE)]));
  const cells = new Int32Array(kept.length + second.cells.length);
  cells.set(kept);
  cells.set(second.cells, kept.length);
  return { ...second, cells };
}

/** Drops the frames that leave the shortest gaps in time, until the rest are within bounds. */
export function thinned(all: readonly Frame[]): Frame[] {
  const frames = [...all];
  const isOver = (): boolean =>
    frames.length > MOST.frames ||
    frames.reduce((sum, { cells }) => sum + cells.length, 0) > STRIDE * MOST.cells;
  while (frames.length > 1 && isOver()) {
    const gaps = frames.slice(1).map(({ step }, n) => step - (frames[n - 1]?.step ?? 0));
    const n = gaps.indexOf(Math.min(...gaps));
    frames.splice(n, 2, joined(frames[n], frames[n + 1]));
  }
  return frames;
}

/** The growth of one game's pit. It only reads the world, and is no part of it. */
export class Film {
  /** The list is replaced, and never changed. */
  frames: readonly Frame[] = [];
  private readonly world: World;
  /** The ground after the last frame. */
  private last?: Terrain;
  /** The step at which the ground was last looked over, which may have found nothing new. */
  private lookedAt = 0;
  /** Holds all that has changed since then. */
  private changed?: Rect;

  constructor(world: World) {
    this.world = world;
  }

  /** Puts the stored frames of the time up to a step before those that have been taken since. */
  prepend(stored: readonly Frame[], step: number): void {
    this.frames = thinned([...stored.filter((frame) => frame.step <= step), ...this.frames]);
    this.last = undefined;
  }

  /** Notes a change, and takes a frame if one is due. They come less often as the game grows long. */
  record(changed: Rect): void {
    const { step } = this.world;
    this.changed = union(changed, this.changed ?? changed);
    const since = step - Math.max(this.lookedAt, this.frames.at(-1)?.step ?? 0);
    if (since >= 0 && since < Math.max(LEAST_GAP, step / (2 * MOST.frames))) return;
    this.lookedAt = step;
    const frames = this.untilNow(this.changed);
    this.changed = undefined;
    const newest = frames.at(-1);
    if (newest && this.last) applyFrame(this.last, newest);
    this.frames = thinned(frames);
  }

  /** The frames, and one of the present if that differs from the last. A rect that holds all the changes spares a look over the whole site. */
  untilNow(changed?: Rect): readonly Frame[] {
    const { step, nextId, terrain } = this.world;
    const past = this.frames.filter((frame) => frame.step <= step);
    if (past.length < this.frames.length) [this.frames, this.last] = [past, undefined];
    let within = changed ?? terrain.box;
    // New land and a remade world both come with new arrays.
    if (this.last?.natural !== terrain.natural) {
      this.last = untouched(terrain);
      for (const frame of past) applyFrame(this.last, frame);
      within = terrain.box;
    }
    const cells = cellsThatDiffer(this.last, terrain, within);
    return cells.length > 0 ? [...past, { step, nextId, cells }] : past;
  }
}
