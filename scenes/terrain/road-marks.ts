import type { Mine } from '../../src/core/sim/mine.ts';
import { byId } from '../../src/core/state/world.ts';
import { headingOf } from '../../src/core/terrain/curves.ts';
import { rowSpans } from '../../src/core/terrain/ramp-path.ts';
import { ROWS, roadMapOf } from '../../src/core/traffic/road-map.ts';

/** Metres to the right of the centreline of the ramp at a cell, which is rounded at each landing. 0 off any ramp. */
export function acrossRoad(mine: Mine, x: number, y: number): number {
  const place = roadMapOf(mine).rows[mine.nav.graph.cellAt(x, y)];
  const shape = byId(mine.world.ramps, Math.floor(place / ROWS))?.shape;
  if (!shape) return 0;
  const row = place % ROWS;
  if (shape.curve) {
    const [dx, dy] = headingOf(shape.curve, row);
    return (y + 0.5 - shape.curve[row][1] / 1000) * dx - (x + 0.5 - shape.curve[row][0] / 1000) * dy;
  }
  const spans = rowSpans(shape);
  const n = spans.findLastIndex(({ leg, first }) => leg.start + first <= row);
  const { leg } = spans[n];
  const along = row - leg.start;
  const across = (y - leg.from[1]) * leg.dx - (x - leg.from[0]) * leg.dy;
  const before = along <= shape.width >> 1 && spans[n - 1]?.leg;
  if (!before) return across;
  const turn = before.dx * leg.dy - before.dy * leg.dx;
  const radius = shape.width / 2;
  return turn * (radius - Math.hypot(radius - along, radius - turn * across));
}
