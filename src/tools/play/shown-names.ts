import { groupName } from '../../core/decks/naming.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Piece } from '../../core/state/world.ts';
import { CrewNumbers } from './crew-numbers.ts';
import { letterAt, Series } from './series.ts';

/** A whole number after a space, but for one that is a length, a weight or part of a place. */
const NUMBER = / (\d+)(?!\d|[.,]\d| [mt]\b)/g;

/** The kinds of earthwork and marking that have letters. */
const LETTERED = ['pit', 'tip', 'ramp', 'pattern', 'zone'] as const;

/**
 * The core calls things by the id that the console takes, as in "belt 13", "pit 7" and "Digger 30". The panels and the map say
 * "the belt", "pit A" and "Digger 1". Only the names of what this game has really had are changed, and never the player's own words.
 */
export class ShownNames {
  private readonly mine: Mine;
  /** By id. Those that have been demolished stay, since news of that names them. */
  private readonly names = new Map<string, Set<string>>();
  private readonly known = new WeakSet<Piece>();
  private readonly letters = new Map(LETTERED.map((kind) => [kind, new Series(letterAt)]));
  private readonly crew: CrewNumbers;
  private revision = -1;

  constructor(mine: Mine) {
    this.mine = mine;
    this.crew = new CrewNumbers(mine);
  }

  /** Takes in what has been built, planned or hired since the last call. */
  refresh(): void {
    const { world, content, structures } = this.mine;
    for (const [kind, letters] of this.letters) letters.refresh(world[`${kind}s`].map(({ id }) => id));
    this.crew.refresh();
    if (structures.revision === this.revision) return;
    this.revision = structures.revision;
    for (const piece of world.pieces) {
      if (this.known.has(piece)) continue;
      this.known.add(piece);
      const id = `${piece.building}`;
      this.names.set(id, (this.names.get(id) ?? new Set<string>()).add(groupName(content, piece)));
    }
  }

  /** Once only for any text, since a number that it gives could be taken for an id. */
  withoutIds(text: string): string {
    this.refresh();
    let plain = text;
    for (const { 0: number, 1: id, index } of [...text.matchAll(NUMBER)].reverse()) {
      const end = index + number.length;
      const before = text.slice(0, index);
      if (before.split('"').length % 2 === 0) continue;
      const kind = LETTERED.find((each) => before.slice(-each.length).toLowerCase() === each);
      const label = (kind && this.letters.get(kind)?.of(Number(id))) ?? this.crew.after(before, Number(id));
      if (label) plain = `${before} ${label}${plain.slice(end)}`;
      const name = [...(this.names.get(id) ?? [])].find(
        (each) => text.slice(end - each.length, end).toLowerCase() === each,
      );
      if (!name) continue;
      const start = end - name.length;
      const article = /(^|[.!?] )$/.test(text.slice(0, start)) && text[start] !== name[0] ? 'The' : 'the';
      plain = `${plain.slice(0, start)}${article} ${name.slice(0, -number.length)}${plain.slice(end)}`;
    }
    return plain;
  }
}
