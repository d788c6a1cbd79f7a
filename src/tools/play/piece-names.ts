import { groupName } from '../../core/decks/naming.ts';
import type { Mine } from '../../core/sim/mine.ts';
import type { Piece } from '../../core/state/world.ts';

/** A whole number after a space, but for one that is a length or part of a place. */
const NUMBER = / (\d+)(?!\d|[.,]\d| m\b)/g;

/**
 * The core calls what is built by the id that the console takes, as in "belt 13". Nothing on the map bears that id, so the
 * panels say "the belt". Only the names of what this game has really built are changed, and never the player's own words.
 */
export class PieceNames {
  private readonly mine: Mine;
  /** By id. Those that have been demolished stay, since news of that names them. */
  private readonly names = new Map<string, Set<string>>();
  private readonly known = new WeakSet<Piece>();
  private revision = -1;

  constructor(mine: Mine) {
    this.mine = mine;
  }

  /** Takes in what has been built since the last call. */
  refresh(): void {
    const { world, content, structures } = this.mine;
    if (structures.revision === this.revision) return;
    this.revision = structures.revision;
    for (const piece of world.pieces) {
      if (this.known.has(piece)) continue;
      this.known.add(piece);
      const id = `${piece.building}`;
      this.names.set(id, (this.names.get(id) ?? new Set<string>()).add(groupName(content, piece)));
    }
  }

  withoutIds(text: string): string {
    this.refresh();
    let plain = text;
    for (const { 0: number, 1: id, index } of [...text.matchAll(NUMBER)].reverse()) {
      const end = index + number.length;
      const isQuoted = text.slice(0, index).split('"').length % 2 === 0;
      const name = [...(this.names.get(id) ?? [])].find(
        (each) => text.slice(end - each.length, end).toLowerCase() === each,
      );
      if (!name || isQuoted) continue;
      const start = end - name.length;
      const article = /(^|[.!?] )$/.test(text.slice(0, start)) && text[start] !== name[0] ? 'The' : 'the';
      plain = `${plain.slice(0, start)}${article} ${name.slice(0, -number.length)}${plain.slice(end)}`;
    }
    return plain;
  }
}
