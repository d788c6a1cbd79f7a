import { eachCell, grow } from '../geometry/plane.ts';
import { rowsOf } from '../ramps/layout.ts';
import type { Graph } from '../routing/graph.ts';
import type { Ramp } from '../state/world.ts';
import type { Mine } from './mine.ts';

/** More rows than any ramp has. */
export const ROWS = 1024;
/** Metres around each end of a ramp that are kept clear for traffic. */
const MOUTH = 3;

export interface RoadMap {
  /** By cell of a ramp that has been dug: its id times `ROWS`, and the row. */
  rows: Map<number, number>;
  /** Those cells, and the ground at their ends. Nobody works from there if they can help it. */
  throats: Set<number>;
}

const maps = new WeakMap<Graph, RoadMap & { key: string }>();

export function roadMapOf({ nav: { graph }, world }: Mine): RoadMap {
  const rowsDug = ({ rows, work }: Ramp): number => (work?.kind === 'dig' ? work.done : rows);
  const key = world.ramps.map((ramp) => `${ramp.id},${rowsDug(ramp)},${ramp.shape.width}`).join();
  const known = maps.get(graph);
  if (known?.key === key) return known;
  const map = { key, rows: new Map<number, number>(), throats: new Set<number>() };
  for (const ramp of world.ramps) {
    const rows = rowsOf(ramp.shape).slice(0, rowsDug(ramp));
    for (const [row, { tiles, rect }] of rows.entries()) {
      for (const { x, y } of tiles) map.rows.set(graph.cellAt(x, y), ramp.id * ROWS + row);
      const isEnd = row === 0 || row === rows.length - 1;
      eachCell(isEnd ? grow(rect, MOUTH) : rect, (x, y) => map.throats.add(graph.cellAt(x, y)));
    }
  }
  maps.set(graph, map);
  return map;
}
