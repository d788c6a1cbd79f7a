import { contains, grow, rectAt } from '../../geometry/plane.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import { heightAt, isSolid } from '../../state/terrain.ts';
import type { Pile, Rock } from '../../state/world.ts';
import { footprintOf } from '../../terrain/ramp-layout.ts';
import { addRock, tonnes } from '../../terrain/rock.ts';

// Tells a floor of rubble, which is worth a road, from scraps on a ledge, which are not.

/** Metres from a drop or a road within which rubble is on a ledge. A ramp's spoil is cast as far. */
const LEDGE = 2;
/** Tonnes that must lie clear of any ledge for rubble to be a floor: about one small load. */
const LEAST_FLOOR = 40;

export function tonnesIn({ content }: Mine, piles: readonly Pile[]): number {
  const rock: Rock = {};
  for (const pile of piles) addRock(rock, pile.rock);
  return tonnes(content.geology, rock);
}

/** Piles that touch, and lie at about one height. */
function groupsOf(mine: Mine, piles: readonly Pile[]): Pile[][] {
  const height = ({ at }: Pile): number => heightAt(mine.world.terrain, ...at);
  const left = new Set(piles);
  const groups: Pile[][] = [];
  for (const seed of left) {
    const group = [seed];
    left.delete(seed);
    for (const pile of group) {
      for (const near of mine.piles.in(grow(rectAt(pile.at), 1)))
        if (left.has(near) && Math.abs(height(near) - height(pile)) <= ARM_REACH && left.delete(near))
          group.push(near);
    }
    groups.push(group.sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]));
  }
  return groups;
}

/** Sorts piles into floors and groups of scraps, each list with the heaviest first. */
export function floorsAndScraps(mine: Mine, piles: readonly Pile[]): Record<'floors' | 'scraps', Pile[][]> {
  const { terrain, ramps } = mine.world;
  const verges = ramps.flatMap(footprintOf).map((rect) => grow(rect, LEDGE));
  const isOnLedge = ({ at: [x, y] }: Pile): boolean => {
    const below = heightAt(terrain, x, y) - ARM_REACH;
    const isDrop = (i: number, j: number): boolean =>
      isSolid(terrain, i, j) && heightAt(terrain, i, j) < below;
    for (let out = -LEDGE; out <= LEDGE; out++) if (isDrop(x + out, y) || isDrop(x, y + out)) return true;
    return verges.some((rect) => contains(rect, x, y));
  };
  const groups = groupsOf(mine, piles)
    .map((group) => ({
      group,
      weight: tonnesIn(mine, group),
      isFloor:
        tonnesIn(
          mine,
          group.filter((pile) => !isOnLedge(pile)),
        ) >= LEAST_FLOOR,
    }))
    .sort(
      ({ weight, group: [{ at }] }, other) =>
        other.weight - weight || at[1] - other.group[0].at[1] || at[0] - other.group[0].at[0],
    );
  return {
    floors: groups.filter(({ isFloor }) => isFloor).map(({ group }) => group),
    scraps: groups.filter(({ isFloor }) => !isFloor).map(({ group }) => group),
  };
}
