import type { Plan, Rect } from '../geometry/plane.ts';
import type { Pile, Rock, World } from '../state/world.ts';
import { addRock, isEmpty, litresOf, pileKey } from './rock.ts';

/** Piles are kept in strips of 16 cells of one row, so that looking over an area takes few look-ups. */
const STRIP = { bits: 4, mask: 15 };

function stripOf(x: number, y: number): number {
  return (y * 4096 + (x >> STRIP.bits)) | 0;
}

/** A world's rubble, found by a number: making a key of text for each look costs more than the look. Piles come and go only through here. */
export class Piles {
  /** Goes up whenever rock is put on a pile, for those who keep a list of them. */
  added = 0;
  private readonly rubble: World['rubble'];
  private readonly strips = new Map<number, (Pile | undefined)[]>();

  constructor({ rubble }: World) {
    this.rubble = rubble;
    for (const pile of Object.values(rubble)) this.put(pile.at, pile);
  }

  at(at: Plan): Pile | undefined {
    return this.strips.get(stripOf(at[0], at[1]))?.[at[0] & STRIP.mask];
  }

  /** In reading order. */
  in({ x0, y0, x1, y1 }: Rect): Pile[] {
    const piles: Pile[] = [];
    for (let y = y0; y < y1; y++) {
      let strip: (Pile | undefined)[] | undefined;
      for (let x = x0; x < x1; x++) {
        if (x === x0 || (x & STRIP.mask) === 0) strip = this.strips.get(stripOf(x, y));
        const pile = strip?.[x & STRIP.mask];
        if (pile) piles.push(pile);
      }
    }
    return piles;
  }

  /** In reading order. */
  all(): Pile[] {
    const piles: Pile[] = [];
    for (const key of Int32Array.from(this.strips.keys()).sort())
      for (const pile of this.strips.get(key) ?? []) if (pile) piles.push(pile);
    return piles;
  }

  /** The litres in all the piles that have not been abandoned, counted up to `most`. */
  litresUpTo(most: number): number {
    let litres = 0;
    for (const strip of this.strips.values()) {
      for (const pile of strip) litres += pile && !pile.abandoned ? litresOf(pile.rock) : 0;
      if (litres >= most) return most;
    }
    return litres;
  }

  add(at: Plan, rock: Rock): void {
    if (isEmpty(rock)) return;
    const pile = this.at(at) ?? { at, rock: {} };
    this.rubble[pileKey(at)] = pile;
    this.put(at, pile);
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
    this.put(at, undefined);
    return rock;
  }

  private put([x, y]: Plan, pile: Pile | undefined): void {
    const strip = this.strips.get(stripOf(x, y)) ?? Array.from({ length: STRIP.mask + 1 }, () => undefined);
    strip[x & STRIP.mask] = pile;
    this.strips.set(stripOf(x, y), strip);
  }
}
