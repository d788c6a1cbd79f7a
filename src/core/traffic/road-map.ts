import { clip, eachCell, grow, rectAt, squaredDistance } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Ramp } from '../state/world.ts';
import { rowsDug, rowsOf } from '../terrain/ramp-layout.ts';

/** More rows than any ramp has. */
export const ROWS = 1024;
/** Nodes before a ramp at which its lock is taken, so that one who must wait leaves its mouth clear. */
export const SETBACK = 6;
/** Nodes before a ramp at which the queue for it ends. */
export const QUEUE_LENGTH = 24;
/** Metres around each end of a ramp that are kept clear for traffic. */
const MOUTH = 3;
/** Metres around each end in which traffic fans out. */
const APRON = 12;

export interface RoadMap {
  /** By cell: the id of the ramp that has been dug there times `ROWS`, and the row; 0 if there is none. */
  rows: Int32Array;
  /** By cell: 1 in a throat, which is a ramp or the ground at its ends. Nobody works from there if they can help it. */
  throats: Uint8Array;
  /** By cell: 1 within `APRON` of an end. */
  aprons: Uint8Array;
  /** Goes up whenever it is drawn again. */
  version: number;
  /** By cell of a ramp: metres to the right of its centreline, going down. */
  sides: Int8Array;
}

const ROAD_MAP = ({ nav: { graph } }: Mine): RoadMap & { drawn: Pick<Ramp, 'shape' | 'rows'>[] } => ({
  rows: new Int32Array(graph.cellCount),
  throats: new Uint8Array(graph.cellCount),
  aprons: new Uint8Array(graph.cellCount),
  version: 0,
  sides: new Int8Array(graph.cellCount),
  drawn: [],
});

/** The id of the ramp in an entry of `rows`. */
export function rampIn(place: number): number {
  return (place / ROWS) | 0;
}

export function roadMapOf(mine: Mine): RoadMap {
  const map = mine.caches.get(ROAD_MAP);
  const { ramps } = mine.world;
  const { drawn } = map;
  let isCurrent = drawn.length === ramps.length;
  for (let n = 0; n < ramps.length && isCurrent; n++)
    isCurrent = drawn[n].shape === ramps[n].shape && drawn[n].rows === rowsDug(ramps[n]);
  return isCurrent ? map : redraw(mine, map);
}

function redraw({ nav: { graph }, world: { ramps } }: Mine, map: ReturnType<typeof ROAD_MAP>): RoadMap {
  const { rows, throats, aprons, sides } = map;
  map.drawn = ramps.map((ramp) => ({ shape: ramp.shape, rows: rowsDug(ramp) }));
  sides.fill(0);
  rows.fill(0);
  throats.fill(0);
  aprons.fill(0);
  map.version++;
  for (const ramp of ramps) {
    for (const end of [ramp.shape.path[0], ramp.shape.path[ramp.shape.path.length - 1]])
      eachCell(clip(grow(rectAt(end), APRON), graph.box), (x, y) => {
        if (squaredDistance(end, [x, y]) < APRON * APRON) aprons[graph.cellAt(x, y)] = 1;
      });
    const dug = rowsOf(ramp.shape).slice(0, rowsDug(ramp));
    for (const [row, { tiles, rect }] of dug.entries()) {
      for (const { x, y, across } of tiles) {
        rows[graph.cellAt(x, y)] = ramp.id * ROWS + row;
        sides[graph.cellAt(x, y)] = Math.round(across);
        throats[graph.cellAt(x, y)] = 1;
      }
      if (row > 0 && row < dug.length - 1) continue;
      eachCell(clip(grow(rect, MOUTH), graph.box), (x, y) => {
        throats[graph.cellAt(x, y)] = 1;
      });
    }
  }
  return map;
}

/** A route that gains fewer rows of a ramp than this only crosses it. */
export const CROSSING = 4;

/** The ids of the ramps that a machine's route runs along. */
export function rampsAlong(mine: Mine, route: readonly number[]): number[] {
  const { rows } = roadMapOf(mine);
  const entered = new Map<number, number>();
  const ramps = new Set<number>();
  for (const cell of route) {
    const place = rows[cell];
    const id = rampIn(place);
    if (id === 0) continue;
    if (!entered.has(id)) entered.set(id, place);
    if (Math.abs(place - (entered.get(id) as number)) >= CROSSING) ramps.add(id);
  }
  return [...ramps];
}
