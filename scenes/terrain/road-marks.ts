import { DX, DY } from '../../src/core/geometry/plane.ts';
import type { Mine } from '../../src/core/sim/mine.ts';
import { heightAt, isSolid, type Terrain } from '../../src/core/state/terrain.ts';
import { byId } from '../../src/core/state/world.ts';
import { rowsOf } from '../../src/core/terrain/ramp-layout.ts';
import { legsOfPath } from '../../src/core/terrain/ramp-path.ts';
import { ROWS, roadMapOf } from '../../src/core/traffic/road-map.ts';

/** Millimetres of step beside a road from which it gets a berm: more than any machine can climb. */
const KERB = 620;

/** Metres to the right of the centreline of the ramp at a cell, which is rounded at each landing. 0 off any ramp. */
export function acrossRoad(mine: Mine, x: number, y: number): number {
  const place = roadMapOf(mine).rows[mine.nav.graph.cellAt(x, y)];
  const shape = byId(mine.world.ramps, Math.floor(place / ROWS))?.shape;
  const row = shape && rowsOf(shape)[place % ROWS];
  if (!shape || !row) return 0;
  const { leg, along, landing } = row;
  const across = (y - leg.from[1]) * leg.dx - (x - leg.from[0]) * leg.dy;
  const before = landing && legsOfPath(shape.path).findLast(({ start }) => start < leg.start);
  if (!before) return across;
  const turn = before.dx * leg.dy - before.dy * leg.dx;
  const radius = shape.width / 2;
  return turn * (radius - Math.hypot(radius - along, radius - turn * across));
}

/** Whether a road's cell lies along a wall or a drop. */
export function hasBerm(terrain: Terrain, x: number, y: number): boolean {
  return [0, 2, 4, 6].some((dir) => {
    const beside = [x + DX[dir], y + DY[dir]] as const;
    return (
      !isSolid(terrain, ...beside) || Math.abs(heightAt(terrain, ...beside) - heightAt(terrain, x, y)) > KERB
    );
  });
}
