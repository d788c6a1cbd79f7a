import { areaOf, eachCell, type Rect } from '../../geometry/plane.ts';
import { type Design, UNTOUCHED, unpackDesign } from '../../saves/surface.ts';
import type { Mine } from '../../sim/mine.ts';
import { spend } from '../../state/cash.ts';
import type { Pit, Surface, Tip } from '../../state/mining.ts';
import { byId, type Ramp, type RampShape } from '../../state/world.ts';
import type { Tile } from '../../terrain/curves.ts';
import { rowsOf } from '../../terrain/ramp-layout.ts';
import { rampLength } from '../../terrain/ramp-path.ts';
import { redirected } from '../ramps/roadworks.ts';
import { workWithdrawal } from '../ramps/work.ts';
import type { GroundWindow } from '../walls/window.ts';

// What pit plans and tips share: a surface that is worked towards, and a curved road that opens a stretch at a time.

interface Unpacked extends Design {
  surface: Surface;
  /** By row of its road: the cells that the design gives to the road. */
  road: Tile[][];
}

const UNPACKED = (): Map<number, Unpacked> => new Map();

export function designOf({ caches }: Mine, { id, surface, road }: Pit | Tip): Unpacked {
  const known = caches.get(UNPACKED).get(id);
  if (known?.surface === surface) return known;
  const { rect, heights } = unpackDesign(surface) as Design;
  const isKept = ({ x, y, height }: Tile): boolean =>
    x >= rect.x0 && x < rect.x1 && heights[(y - rect.y0) * (rect.x1 - rect.x0) + x - rect.x0] === height;
  const rows = road ? rowsOf(road).map(({ tiles }) => tiles.filter(isKept)) : [];
  const unpacked = { surface, rect, heights, road: rows };
  caches.get(UNPACKED).set(id, unpacked);
  return unpacked;
}

/** The part of a window in a rect, as a design of the cells that are marked. */
export function designFrom(ground: GroundWindow, rect: Rect, isMarked: (cell: number) => boolean): Design {
  const heights = new Int32Array(areaOf(rect));
  let n = 0;
  eachCell(rect, (x, y) => {
    const cell = ground.cellAt(x, y);
    heights[n++] = isMarked(cell) ? ground.heights[cell] : UNTOUCHED;
  });
  return { rect, heights };
}

/** Makes the open part of a plan's road a ramp, or lengthens the ramp that it is. */
export function openRoad(mine: Mine, id: number, shape: RampShape): void {
  const { ramps } = mine.world;
  const known = byId(ramps, id);
  const ramp: Ramp = known ?? { id, shape, rows: 0, before: {}, oneWay: null, work: null, queued: 0 };
  Object.assign(ramp, { shape, rows: rampLength(shape) });
  if (!known) ramps.push(ramp);
  if (ramp.oneWay) redirected(mine, ramp);
}

/** Leaves only part of a ramp that has been mined away or buried; with no part, it is gone. Work on it stops, and is refunded. */
export function shortenRoad(mine: Mine, ramp: Ramp, left?: Pick<Ramp, 'shape' | 'rows'>): void {
  const before = { ...ramp };
  const stopping = workWithdrawal(mine, ramp, '').plan();
  stopping?.apply();
  spend(mine.world, stopping?.cost ?? 0);
  Object.assign(ramp, left && { shape: left.shape, rows: Math.min(left.rows, ramp.rows) });
  if (!left) mine.world.ramps = mine.world.ramps.filter((each) => each !== ramp);
  if (ramp.oneWay) redirected(mine, before);
}
