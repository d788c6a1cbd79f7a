import { centreOf, cover, type Plan, rectAt } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import type { Pile } from '../../state/world.ts';
import { holds } from '../../terrain/rock.ts';

// Rubble, sorted so that a digger need not look at every pile.

/** Metres a side of a patch. */
export const PATCH = 8;
/** More patches than a site has in a row. */
const ROW = 4096;

/** The piles of one patch that held a material when they were sorted. They may have been dug out since. */
export interface Lot {
  key: number;
  middle: Plan;
  piles: Pile[];
  material: Material;
  /** Set once it is known to hold too little ore to go out of the way for. */
  isCrumbs: boolean;
}

/** The lots that hold one material, row by row from the north-west. */
export class Lots {
  private readonly lots: readonly Lot[];
  /** Their middles again, two numbers each, close together for searching. */
  private readonly middles: Int32Array;

  constructor(lots: readonly Lot[]) {
    this.lots = lots;
    this.middles = Int32Array.from(lots.flatMap(({ middle }) => middle));
  }

  /** Those whose middles are between two distances from a place, without any that are known to be dug out. */
  between([x, y]: Plan, least: number, most: number): Lot[] {
    const { lots, middles } = this;
    const found: Lot[] = [];
    for (let n = 0; n < lots.length; n++) {
      const dx = middles[2 * n] - x;
      const dy = middles[2 * n + 1] - y;
      if (dx * dx + dy * dy >= least * least && dx * dx + dy * dy < most * most && lots[n].piles.length > 0)
        found.push(lots[n]);
    }
    return found;
  }
}

const SORTED = (): { added: number; lots: Record<Material, Lots> } => ({
  added: -1,
  lots: { ore: new Lots([]), waste: new Lots([]) },
});

function patchKey(x: number, y: number): number {
  return Math.floor(y / PATCH) * ROW + Math.floor(x / PATCH);
}

export function lotsOf(mine: Mine, material: Material): Lots {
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
        isCrumbs: false,
      };
      lot.piles.push(pile);
      lots.set(key, lot);
    }
    known.lots[each] = new Lots([...lots.values()].sort((a, b) => a.key - b.key));
  }
  known.added = mine.piles.added;
  return known.lots[material];
}

/** Drops the piles of a lot that have been dug out, and returns the rest. */
export function pilesLeft({ content }: Mine, lot: Lot): readonly Pile[] {
  lot.piles = lot.piles.filter(({ rock }) => holds(content.geology, rock, lot.material));
  return lot.piles;
}

/** How many of these cells are in a lot's patch, or in the nearer half of a neighbour. */
export function countAt({ middle }: Lot, cells: readonly Plan[]): number {
  let count = 0;
  for (const cell of cells) {
    const dx = cell[0] - middle[0];
    const dy = cell[1] - middle[1];
    if (dx >= -PATCH && dx < PATCH && dy >= -PATCH && dy < PATCH) count++;
  }
  return count;
}
