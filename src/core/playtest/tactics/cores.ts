import { core } from '../../features/prospecting/orders.ts';
import { type Plan, squaredDistance, toMm } from '../../geometry/plane.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import { isOreHidden, knownTo } from '../../terrain/known.ts';
import { runningCost } from '../fleet.ts';
import type { Turn } from '../turn.ts';

/** Rows of cores to each side of the first ore body, and their spacing as a multiple of a core's reach. */
const GRID = { rows: 4, spacing: 1.6 };
/** Minutes of running costs that it keeps in hand. */
const KEPT_MINUTES = 3;

/** The places of a triangular grid, the nearest to its middle first. */
function gridAround(middle: Plan, spacing: number): Plan[] {
  const places: Plan[] = [];
  for (let row = -GRID.rows; row <= GRID.rows; row++)
    for (let n = -GRID.rows; n <= GRID.rows; n++)
      places.push([
        middle[0] + Math.round(spacing * (n + (row & 1) / 2)),
        middle[1] + Math.round(0.866 * spacing * row),
      ]);
  return places.sort((a, b) => squaredDistance(a, middle) - squaredDistance(b, middle));
}

/** Drills cores outwards from the first ore body, one at a time: as many as is its habit, and more while it finds nothing to dig. */
export function explore({ player, habits, demands }: Turn): void {
  const { mine } = player;
  const { world, content } = mine;
  const { terrain, prospect } = world;
  const { reach, depth, price } = content.rules.core;
  if (!isOreHidden(world) || demands.length === 0 || !player.may('drill') || mine.crew('rig').length === 0)
    return;
  const isLost = player.hasGivenUp('dig');
  if (prospect.cores.length >= habits.cores && !isLost) return;
  if (world.cash < depth * price + runningCost(mine, KEPT_MINUTES)) return;
  const places = gridAround(terrain.lode, GRID.spacing * reach);
  const isUnknown = (at: Plan): boolean =>
    isSolid(terrain, ...at) &&
    !prospect.cores.some((each) => squaredDistance(each.at, at) === 0) &&
    knownTo(mine, ...at) > heightAt(terrain, ...at) - toMm(depth / 2);
  // The first go down together, before the pit takes their ground.
  const wanted = prospect.cores.length < habits.cores || prospect.cores.every(({ left }) => left === 0);
  const at = wanted ? places.find(isUnknown) : undefined;
  if (at) player.give(core, { at });
}
