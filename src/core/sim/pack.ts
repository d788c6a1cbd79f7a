import { type Carried, contentWith, differenceOf } from '../state/carried.ts';
import type { Content } from '../state/content.ts';
import { Caches } from './caches.ts';
import type { Rulebook } from './rulebook.ts';

/** All that a game is played with: its content, its levels and the features' rules. It never changes: a designer's folder makes another. */
export class PackOf<M> {
  readonly content: Content;
  /** What in its content differs from the shipped content. */
  readonly own: Carried;
  /** The texts of a designer's own levels, by id. One that has the id of a shipped level takes its place. */
  readonly levels: ReadonlyMap<string, string>;
  readonly rulebook: Rulebook<M>;
  /** A designer's own sheet of ground tiles: a PNG, in base64. */
  readonly sheet?: string;
  /** The pack without what one game carries. Whatever opens another game begins from this. */
  readonly base: PackOf<M>;
  readonly caches: Caches<PackOf<M>> = new Caches<PackOf<M>>(this);
  /** The last that `carrying` made, since a game asks again after each edit and each save. */
  private last?: PackOf<M>;

  constructor(
    content: Content,
    levels: ReadonlyMap<string, string>,
    rulebook: Rulebook<M>,
    sheet?: string,
    base?: PackOf<M>,
  ) {
    this.sheet = sheet;
    this.content = content;
    this.own = differenceOf(content);
    this.levels = levels;
    this.rulebook = rulebook;
    this.base = base ?? this;
  }

  /** The pack of a game that carries this, which has been checked. Where the two disagree, the designer's folder wins. */
  carrying(carried: Carried): PackOf<M> {
    const { base } = this;
    const content = contentWith(base.own, contentWith(carried));
    const text = JSON.stringify(differenceOf(content));
    const known = [this, base, base.last].find((each) => each && JSON.stringify(each.own) === text);
    if (known) return known;
    base.last = new PackOf(content, base.levels, base.rulebook, base.sheet, base);
    return base.last;
  }
}
