import { leastFirst } from '../../core/base/choosing.ts';
import { attempt, Refusal } from '../../core/base/refusal.ts';
import { quote } from '../../core/commands/order.ts';
import { drill } from '../../core/features/blasting/orders.ts';
import { buildRamp } from '../../core/features/ramps/orders.ts';
import {
  cellOf,
  centreOf,
  cornersOf,
  eachCell,
  grow,
  heading,
  type Plan,
  type Rect,
  rectAt,
  squaredDistance,
  TURNS,
  toMm,
  union,
} from '../../core/geometry/plane.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { heightAt, isSolid } from '../../core/state/terrain.ts';
import { holds } from '../../core/terrain/rock.ts';
import { rampThrough, wallNear } from '../features/ramps/wall-finder.ts';

// The places that the tutorial points at. Each is one at which the order would be taken, as the site is now.

/** Metres: between the places that are tried, and across a pit. */
const SPACING = 4;
const WIDEST_PIT = 48;
/** Metres. It is smaller than the usual pattern, so that the first blast comes soon. */
export const PATTERN_SIDE = 9;

/** Places on a grid around one, the nearest first. */
function around([x, y]: Plan, rings: number): Plan[] {
  const offsets: Plan[] = [];
  eachCell(grow(rectAt([0, 0]), rings), (i, j) => offsets.push([i * SPACING, j * SPACING]));
  return offsets
    .sort((a, b) => squaredDistance(a, [0, 0]) - squaredDistance(b, [0, 0]))
    .map(([dx, dy]) => [x + dx, y + dy]);
}

export function breaksOre(mine: Mine, rect: Rect, floor: number): boolean {
  const { terrain } = mine.world;
  let found = false;
  eachCell(rect, (x, y) => {
    found ||=
      isSolid(terrain, x, y) &&
      holds(mine.content.geology, mine.strata.rockBetween(x, y, heightAt(terrain, x, y), floor), 'ore');
  });
  return found;
}

/** The nearest pattern to the outcrop that is mostly ore, or else the one with the most. */
export function drillPlace(mine: Mine): Rect | undefined {
  let best: { rect?: Rect; ore: number } = { ore: 0 };
  for (const at of around(cellOf(mine.world.terrain.lode), 4)) {
    const rect = grow(rectAt(at), (PATTERN_SIDE - 1) / 2);
    const planned = attempt(() => quote(mine, drill, { rect: cornersOf(rect) }));
    if (planned instanceof Refusal || planned.warnings?.length) continue;
    if (planned.ore >= planned.waste) return rect;
    if (planned.ore > best.ore) best = planned;
  }
  return best.rect;
}

/** The wall of the pit around `floor` through which a straight ramp can be cut, nearest to the flag. */
export function wallPlace(mine: Mine, floor: readonly Rect[]): Rect | undefined {
  const { terrain, rally } = mine.world;
  const { defaultWidth: width, minPitDrop } = mine.content.rules.ramp;
  const middle = centreOf(floor.reduce(union));
  const [{ x0: x, y0: y }] = leastFirst(floor, (rect) => squaredDistance(centreOf(rect), middle));
  const top = heightAt(terrain, x, y) + toMm(minPitDrop);
  const rims = TURNS.map(heading).flatMap(([dx, dy]): Plan[] => {
    const line = Array.from({ length: WIDEST_PIT }, (_, n): Plan => [x + n * dx, y + n * dy]);
    return line.filter((at) => heightAt(terrain, ...at) >= top).slice(0, 1);
  });
  const rim = rims
    .sort((a, b) => squaredDistance(a, rally) - squaredDistance(b, rally))
    .find((at) => {
      const wall = wallNear(mine, at);
      const path = wall && rampThrough(mine, wall, width);
      return path && !(attempt(() => quote(mine, buildRamp, { path, width })) instanceof Refusal);
    });
  return rim && grow(rectAt(rim), 1);
}
