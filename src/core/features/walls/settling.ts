import { DX, DY } from '../../geometry/plane.ts';
import type { GroundWindow } from './window.ts';

/** Litres of loose rock that roll together. */
export const PARCEL = 200;

/** The cell on which a parcel comes to rest, rolling from another down any slope that loose ground cannot hold. */
export function restingPlace(ground: GroundWindow, from: number, takes: (cell: number) => boolean): number {
  const { heights } = ground;
  const { repose } = ground.beds;
  for (let cell = from; ; ) {
    const [x, y] = [ground.xOf(cell), ground.yOf(cell)];
    let next = -1;
    let most = 0;
    for (let dir = 0; dir < 8; dir++) {
      const other = ground.cellAt(x + DX[dir], y + DY[dir]);
      if (other < 0) continue;
      const excess = heights[cell] - heights[other] + PARCEL / 2 - repose * (dir & 1 ? Math.SQRT2 : 1);
      if (excess <= most || !takes(other)) continue;
      next = other;
      most = excess;
    }
    if (next < 0) return cell;
    cell = next;
  }
}
