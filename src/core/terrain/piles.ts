import type { Plan, Rect } from '../geometry/plane.ts';
import type { Pile, Rock, World } from '../state/world.ts';
import { addRock, isEmpty, pileKey } from './rock.ts';

function placeOf(x: number, y: number): number {
  return (y * 4096 + x) | 0;
}

/** A world's rubble, found by a number: making a key of text for each look costs more than the look. Piles come and go only through here. */
export class Piles {
  /** Goes up whenever rock is put on a pile, for those who keep a list of them. */
  added = 0;
  private readonly rubble: World['rubble'];
  private readonly byPlace: Map<number, Pile>;

  constructor({ rubble }: World) {
    this.rubble = rubble;
    this.byPlace = new Map(Object.values(rubble).map((pile) => [placeOf(...pile.at), pile]));
  }

  at(at: Plan): Pile | undefined {
    return this.byPlace.get(placeOf(at[0], at[1]));
  }

  /** In reading order. */
  in({ x0, y0, x1, y1 }: Rect): Pile[] {
    const piles: Pile[] = [];
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++) {
        const pile = this.byPlace.get(placeOf(x, y));
        if (pile) piles.push(pile);
      }
    }
    return piles;
  }

  add(at: Plan, rock: Rock): void {
    if (isEmpty(rock)) return;
    const pile = this.at(at) ?? { at, rock: {} };
    this.rubble[pileKey(at)] = pile;
    this.byPlace.set(placeOf(...at), pile);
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
    this.byPlace.delete(placeOf(...at));
    return rock;
  }
}
