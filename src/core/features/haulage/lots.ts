import { centreOf, cover, type Plan, rectAt } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import type { Pile } from '../../state/world.ts';
import { holds } from '../../terrain/rock.ts';

// Rubble, sorted so that a digger need not look at every pile.

/** Metres a side of a patch. */
const PATCH = 8;
/** More patches than a site has in a row. */
const ROW = 4096;

/** The piles of one patch that held a material when they were sorted. They may have been dug out since. */
export interface Lot {
  key: number;
  middle: Plan;
  piles: Pile[];
  material: Material;
}

const SORTED = (): { added: number; lots: Record<Material, Lot[]> } => ({
  added: -1,
  lots: { ore: [], waste: [] },
});

function patchKey(x: number, y: number): number {
  return Math.floor(y / PATCH) * ROW + Math.floor(x / PATCH);
}

/** The lots that hold a material, row by row from the north-west. */
export function lotsOf(mine: Mine, material: Material): readonly Lot[] {
  const known = mine.caches.get(SORTED);
  if (known.added === mine.piles.added) return known.lots[material];
  const piles = mine.piles.all();
  for (const each of MATERIALS) {
    const lots = new Map<number, Lot>();
    for (const pile of piles) {
      if (!holds(mine.content.geology, pile.rock, each)) continue;
      const key = patchKey(...pile.at);
      const lot = lots.get(key) ?? {
        key,
        middle: centreOf(cover(rectAt(pile.at), PATCH)),
        piles: [],
        material: each,
      };
      lot.piles.push(pile);
      lots.set(key, lot);
    }
    known.lots[each] = [...lots.values()].sort((a, b) => a.key - b.key);
  }
  known.added = mine.piles.added;
  return known.lots[material];
}

/** The lots whose middles are between two distances from a place, without any that are known to be dug out. */
export function lotsBetween(lots: readonly Lot[], [x, y]: Plan, least: number, most: number): Lot[] {
  const found: Lot[] = [];
  for (const lot of lots) {
    const dx = lot.middle[0] - x;
    const dy = lot.middle[1] - y;
    if (dx * dx + dy * dy >= least * least && dx * dx + dy * dy < most * most && lot.piles.length > 0)
      found.push(lot);
  }
  return found;
}

/** Drops the piles of a lot that have been dug out, and returns the rest. */
export function pilesLeft({ content }: Mine, lot: Lot): readonly Pile[] {
  lot.piles = lot.piles.filter(({ rock }) => holds(content.geology, rock, lot.material));
  return lot.piles;
}

/** By the key of a patch: how many of these places are in it or in the nearer half of a neighbour. */
export function countByPatch(places: readonly Plan[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const place of places) {
    const corner = patchKey(place[0] - PATCH / 2, place[1] - PATCH / 2);
    for (const key of [corner, corner + 1, corner + ROW, corner + ROW + 1])
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
