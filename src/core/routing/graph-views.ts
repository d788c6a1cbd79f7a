import { contains, type Rect } from '../geometry/plane.ts';
import type { Level } from '../terrain/earthworks.ts';
import { Flag, Graph } from './graph.ts';

type CellType = 'walkable' | 'ramp' | 'drill_hole' | 'blocked' | 'void';

/** A view with some heights changed, for asking the step rule about ground that is only planned. Costs are today's. */
export function withHeights(graph: Graph, levels: readonly Level[]): Graph {
  const heights = graph.heights.slice();
  for (const { x, y, height } of levels) if (contains(graph.box, x, y)) heights[graph.cellAt(x, y)] = height;
  return Object.assign(Object.create(Graph.prototype), graph, { heights });
}

/** The same with new heights for all of a rect, row by row. */
export function withHeightsIn(graph: Graph, { x0, y0, x1, y1 }: Rect, heights: Int32Array): Graph {
  const view = withHeights(graph, []);
  for (let y = y0; y < y1; y++)
    view.heights.set(heights.subarray((y - y0) * (x1 - x0), (y - y0 + 1) * (x1 - x0)), graph.cellAt(x0, y));
  return view;
}

export function cellTypeOf({ cost, flags }: Graph, cell: number): CellType {
  if (cell < 0 || cost[cell] === 0) return 'void';
  if (flags[cell] & Flag.Hole) return 'drill_hole';
  if (flags[cell] & Flag.Built) return 'blocked';
  return flags[cell] & Flag.Ramp ? 'ramp' : 'walkable';
}
