import type { Content } from '../state/content.ts';
import { Caches } from './caches.ts';
import type { Rulebook } from './rulebook.ts';

/** The name in a content folder of its sheet of ground tiles. */
export const SHEET_FILE = 'ground.png';

/** All that a game is played with: its content, its levels and the features' rules. It never changes: a designer's folder makes another. */
export class PackOf<M> {
  readonly content: Content;
  /** The texts of the levels that `new` can start, by id, in the order of the campaign. */
  readonly levels: ReadonlyMap<string, string>;
  readonly rulebook: Rulebook<M>;
  /** A designer's own sheet of ground tiles: a PNG, in base64. */
  readonly sheet?: string;
  readonly caches: Caches<PackOf<M>> = new Caches<PackOf<M>>(this);

  constructor(content: Content, levels: ReadonlyMap<string, string>, rulebook: Rulebook<M>, sheet?: string) {
    this.sheet = sheet;
    this.content = content;
    this.levels = levels;
    this.rulebook = rulebook;
  }
}
