import type { GroundWindow } from '../walls/window.ts';

/** As a cell's margin: it keeps nothing away. */
export const NO_MARGIN = Number.NEGATIVE_INFINITY;
const AMPLE = 1e6;

/**
 * Some cells each keep a margin around them. This gives, for every cell, the metres by which it is clear of all those margins.
 * Each cell takes the worst that its neighbours know of, in one sweep down the window and one back. That can overstate the room by
 * a few centimetres, which margins have to allow for.
 */
export class Clearance {
  readonly room: Float32Array;
  private readonly ground: GroundWindow;

  constructor(ground: GroundWindow, margins: Float32Array) {
    const { width } = ground;
    const depth = margins.length / width;
    const room = new Float32Array(margins.length);
    /** By cell: the column and row of the cell whose margin is worst for it, in one number; -1 if none is known yet. */
    const worst = new Int32Array(margins.length);
    for (let y = 0, cell = 0; y < depth; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const isSource = margins[cell] !== NO_MARGIN;
        room[cell] = isSource ? -margins[cell] : AMPLE;
        worst[cell] = isSource ? (y << 16) | x : -1;
      }
    }
    const consider = (cell: number, x: number, y: number, source: number): void => {
      if (source < 0 || source === worst[cell]) return;
      const column = source & 0xffff;
      const row = source >> 16;
      const left =
        Math.sqrt((x - column) * (x - column) + (y - row) * (y - row)) - margins[row * width + column];
      if (left >= room[cell]) return;
      room[cell] = left;
      worst[cell] = source;
    };
    for (const way of [1, -1]) {
      for (let y = way > 0 ? 0 : depth - 1, isFirst = true; y >= 0 && y < depth; y += way, isFirst = false) {
        for (let x = 0, cell = y * width; x < width; x++, cell++) {
          if (x > 0) consider(cell, x, y, worst[cell - 1]);
          if (isFirst) continue;
          const behind = cell - way * width;
          consider(cell, x, y, worst[behind]);
          if (x > 0) consider(cell, x, y, worst[behind - 1]);
          if (x + 1 < width) consider(cell, x, y, worst[behind + 1]);
        }
        for (let x = width - 2, cell = y * width + x; x >= 0; x--, cell--)
          consider(cell, x, y, worst[cell + 1]);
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
