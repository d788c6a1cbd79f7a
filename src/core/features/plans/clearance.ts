import { clip, type Rect, shift } from '../../geometry/plane.ts';
import type { GroundWindow } from '../walls/window.ts';

/** As a cell's margin: it keeps nothing away. */
export const NO_MARGIN = Number.NEGATIVE_INFINITY;
const AMPLE = 1e6;
/** Metres. Towards any place, one of a cell's eight neighbours is at least this much nearer. */
const NEARER = 0.75;

/** Whether a cell's margin reaches past those of its neighbours anywhere. On even ground only the cells at an edge do. */
function standsOut(margins: Float32Array, width: number, cell: number): boolean {
  const least = margins[cell] - NEARER;
  for (let middle = cell - width; middle <= cell + width; middle += width)
    if (margins[middle - 1] < least || margins[middle] < least || margins[middle + 1] < least) return true;
  return false;
}

/** Gives each cell its own margin, and marks those that matter within a rect. Returns the columns and rows that hold them all. */
function seed(
  { rect, width }: GroundWindow,
  margins: Float32Array,
  core: Rect,
  room: Float32Array,
  worst: Int32Array,
): Rect {
  const { x0, y0, x1, y1 } = shift(clip(core, rect), [-rect.x0, -rect.y0]);
  const depth = margins.length / width;
  let least = AMPLE;
  for (let x = x0; x < x1; x++)
    least = Math.min(least, margins[y0 * width + x], margins[(y1 - 1) * width + x]);
  for (let y = y0; y < y1; y++) least = Math.min(least, margins[y * width + x0], margins[y * width + x1 - 1]);
  const swept = { x0, y0, x1, y1 };
  for (let y = 0, cell = 0; y < depth; y++) {
    const beyond = Math.max(y0 - y, y - y1 + 1, 0);
    for (let x = 0; x < width; x++, cell++) {
      const margin = margins[cell];
      room[cell] = margin === NO_MARGIN ? AMPLE : -margin;
      if (margin === NO_MARGIN) continue;
      const aside = Math.max(0, x0 - x, x - x1 + 1);
      const out = aside * aside + beyond * beyond;
      const reach = margin + 1 - least;
      if (out > 0 && (reach <= 0 || reach * reach <= out)) continue;
      const isAtRim = x === 0 || y === 0 || x === width - 1 || y === depth - 1;
      if (!(isAtRim ? out === 0 : standsOut(margins, width, cell))) continue;
      worst[cell] = (y << 16) | x;
      if (x < swept.x0) swept.x0 = x;
      if (y < swept.y0) swept.y0 = y;
      if (x >= swept.x1) swept.x1 = x + 1;
      if (y >= swept.y1) swept.y1 = y + 1;
    }
  }
  return swept;
}

/** Makes `source` the worst margin for a cell, if it leaves less room there than the worst so far. */
function consider(
  room: Float32Array,
  worst: Int32Array,
  margins: Float32Array,
  width: number,
  cell: number,
  x: number,
  y: number,
  source: number,
): void {
  if (source === worst[cell]) return;
  const column = source & 0xffff;
  const row = source >> 16;
  const left = Math.sqrt((x - column) * (x - column) + (y - row) * (y - row)) - margins[row * width + column];
  if (left >= room[cell]) return;
  room[cell] = left;
  worst[cell] = source;
}

/**
 * Some cells each keep a margin around them. This gives, for every cell, the metres by which it is clear of all those margins.
 * Each cell takes the worst that its neighbours know of, in one sweep down the window and one back. That can overstate the room by
 * a few centimetres, which margins have to allow for.
 */
export class Clearance {
  readonly room: Float32Array;
  private readonly ground: GroundWindow;

  /** The room is right only within `core`, whose edge must be all cells with margins. */
  constructor(ground: GroundWindow, margins: Float32Array, core: Rect) {
    const { width } = ground;
    const room = new Float32Array(margins.length);
    /** By cell: the column and row of the cell whose margin is worst for it, in one number; -1 if none that matters is known yet. */
    const worst = new Int32Array(margins.length).fill(-1);
    const { x0, y0, x1, y1 } = seed(ground, margins, core, room, worst);
    for (let way = 1, from = y0; way >= -1; way -= 2, from = y1 - 1) {
      for (let y = from; y >= y0 && y < y1; y += way) {
        const behind = y === from ? 0 : way * width;
        for (let x = x0, cell = y * width + x0; x < x1; x++, cell++) {
          const west = x > x0 ? worst[cell - 1] : -1;
          const middle = worst[cell - behind];
          const before = x > x0 ? worst[cell - behind - 1] : -1;
          const after = x + 1 < x1 ? worst[cell - behind + 1] : -1;
          if (west >= 0) consider(room, worst, margins, width, cell, x, y, west);
          if (middle >= 0 && middle !== west) consider(room, worst, margins, width, cell, x, y, middle);
          if (before >= 0 && before !== west && before !== middle)
            consider(room, worst, margins, width, cell, x, y, before);
          if (after >= 0 && after !== middle) consider(room, worst, margins, width, cell, x, y, after);
        }
        for (let x = x1 - 2, cell = y * width + x; x >= x0; x--, cell--)
          if (worst[cell + 1] >= 0) consider(room, worst, margins, width, cell, x, y, worst[cell + 1]);
      }
    }
    this.room = room;
    this.ground = ground;
  }

  /** At a place between the middles of cells. There is none outside the window. */
  at(x: number, y: number): number {
    const { rect, width } = this.ground;
    const { room } = this;
    const west = Math.floor(x - 0.5);
    const north = Math.floor(y - 0.5);
    if (west < rect.x0 || north < rect.y0 || west + 1 >= rect.x1 || north + 1 >= rect.y1) return -AMPLE;
    const cell = (north - rect.y0) * width + west - rect.x0;
    const east = x - 0.5 - west;
    const upper = room[cell] + (room[cell + 1] - room[cell]) * east;
    const lower = room[cell + width] + (room[cell + width + 1] - room[cell + width]) * east;
    return upper + (lower - upper) * (y - 0.5 - north);
  }
}
