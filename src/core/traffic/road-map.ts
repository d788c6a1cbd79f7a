import { cellUnder, clip, eachCell, grow, type Point } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Ramp } from '../state/world.ts';
import { rowsOf } from '../terrain/ramp-layout.ts';

/** More rows than any ramp has. */
export const ROWS = 1024;
/** Nodes before a ramp at which its lock is taken, so that one who must wait leaves its mouth clear. */
export const SETBACK = 6;
/** Metres around each end of a ramp that are kept clear for traffic. */
const MOUTH = 3;

interface RoadMap {
  /** By cell: the id of the ramp that has been dug there times `ROWS`, and the row; 0 if there is none. */
  rows: Int32Array;
  /** By cell: 1 on a ramp and on the ground at its ends. Nobody works from there if they can help it. */
  throats: Uint8Array;
  /** By cell: 1 within `SETBACK` of a ramp. */
  approaches: Uint8Array;
}

const ROAD_MAP = ({ nav: { graph } }: Mine): RoadMap & { drawn: [Ramp['shape'], number][] } => ({
  rows: new Int32Array(graph.cellCount),
  throats: new Uint8Array(graph.cellCount),
  approaches: new Uint8Array(graph.cellCount),
  drawn: [],
});

function rowsDug({ rows, work }: Ramp): number {
  return work?.kind === 'dig' ? work.done : rows;
}

export function roadMapOf({ nav: { graph }, world: { ramps }, caches }: Mine): RoadMap {
  const map = caches.get(ROAD_MAP);
  const { rows, throats, approaches, drawn } = map;
  if (
    drawn.length === ramps.length &&
    ramps.every((ramp, n) => drawn[n][0] === ramp.shape && drawn[n][1] === rowsDug(ramp))
  )
    return map;
  map.drawn = ramps.map((ramp) => [ramp.shape, rowsDug(ramp)]);
  rows.fill(0);
  throats.fill(0);
  approaches.fill(0);
  for (const ramp of ramps) {
    const dug = rowsOf(ramp.shape).slice(0, rowsDug(ramp));
    for (const [row, { tiles, rect }] of dug.entries()) {
      for (const { x, y } of tiles) rows[graph.cellAt(x, y)] = ramp.id * ROWS + row;
      const { x0, y0, x1, y1 } = clip(grow(rect, SETBACK), graph.box);
      for (let y = y0; y < y1; y++) approaches.fill(1, graph.cellAt(x0, y), graph.cellAt(x0, y) + x1 - x0);
      const isEnd = row === 0 || row === dug.length - 1;
      eachCell(clip(isEnd ? grow(rect, MOUTH) : rect, graph.box), (x, y) => {
        throats[graph.cellAt(x, y)] = 1;
      });
    }
  }
  return map;
}

/** A route that gains fewer rows of a ramp than this only crosses it. */
export const CROSSING = 4;

/** The ids of the ramps that a route runs along. */
export function rampsAlong(mine: Mine, route: readonly Point[]): number[] {
  const { rows } = roadMapOf(mine);
  const entered = new Map<number, number>();
  const ramps = new Set<number>();
  for (const point of route) {
    const place = rows[mine.nav.graph.cellAt(...cellUnder(point))];
    const id = Math.floor(place / ROWS);
    if (id === 0) continue;
    if (!entered.has(id)) entered.set(id, place);
    if (Math.abs(place - (entered.get(id) as number)) >= CROSSING) ramps.add(id);
  }
  return [...ramps];
}
