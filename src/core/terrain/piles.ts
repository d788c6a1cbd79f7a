import { NEVER } from '../base/choosing.ts';
import { SparseGrid, someIn } from '../base/sparse-grid.ts';
import type { Plan, Rect } from '../geometry/plane.ts';
import type { Pile, Rock, World } from '../state/world.ts';
import { addRock, isEmpty, litresOf, pileKey } from './rock.ts';

export interface MeasuredPiles {
  piles: Pile[];
  measures: number[];
}

/** A world's rubble, found by a number: making a key of text for each look costs more than the look. Piles come and go only through here. */
export class Piles {
  /** Goes up whenever rock is put on a pile, for those who keep a list of them. */
  added = 0;
  private readonly rubble: World['rubble'];
  private readonly grid = new SparseGrid<Pile>();

  constructor({ rubble }: World) {
    this.rubble = rubble;
    for (const pile of Object.values(rubble)) this.grid.set(...pile.at, pile);
  }

  at(at: Plan): Pile | undefined {
    return this.grid.get(at[0], at[1]);
  }

  on(x: number, y: number): Pile | undefined {
    return this.grid.get(x, y);
  }

  /** In reading order. */
  in(rect: Rect): Pile[] {
    return this.measuredIn(rect, () => 0).piles;
  }

  /** The same, each with the measure of its cell, and without those that measure `NEVER`. No pile is read, which makes it quick. */
  measuredIn({ x0, y0, x1, y1 }: Rect, measure: (x: number, y: number) => number): MeasuredPiles {
    const found: MeasuredPiles = { piles: [], measures: [] };
    for (let y = y0 | 0; y < y1; y++) {
      for (let x = x0 | 0; x < x1; x++) {
        const pile = this.grid.get(x, y);
        const value = pile === undefined ? NEVER : measure(x, y);
        if (value === NEVER) continue;
        found.piles.push(pile as Pile);
        found.measures.push(value);
      }
    }
    return found;
  }

  /** In reading order. */
  all(): Pile[] {
    const piles: Pile[] = [];
    someIn(this.grid, (pile) => piles.push(pile) < 0);
    return piles;
  }

  /** The litres in all the piles that have not been abandoned, counted up to `most`. */
  litresUpTo(most: number): number {
    let litres = 0;
    someIn(this.grid, (pile) => {
      if (!pile.abandoned) litres += litresOf(pile.rock);
      return litres >= most;
    });
    return Math.min(most, litres);
  }

  add(at: Plan, rock: Rock): void {
    if (isEmpty(rock)) return;
    const pile = this.at(at) ?? { at, rock: {} };
    this.rubble[pileKey(at)] = pile;
    this.grid.set(...at, pile);
    this.added++;
    addRock(pile.rock, rock);
  }

  /** Lifts all the rubble off a cell. */
  lift(at: Plan): Rock {
    const pile = this.at(at);
    if (!pile) return {};
    const { rock } = pile;
    pile.rock = {};
    delete this.rubble[pileKey(at)];
    this.grid.set(...at, undefined);
    return rock;
  }
}
