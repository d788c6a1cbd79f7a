import { columnOver, type Extent, extentOf, joinExtents } from '../decks/pieces.ts';
import { grow, overlaps, rectAt, union } from '../geometry/plane.ts';
import type { BodyId, Content } from '../state/content.ts';
import type { Piece } from '../state/world.ts';
import { type Level, withLevels } from '../terrain/earthworks.ts';
import type { Navigator } from './navigator.ts';
import { type Steps, SupposedMoves } from './supposed-moves.ts';

/** A change to the pieces that stand, and to the ground under them. */
export interface DeckChange {
  remove: readonly Piece[];
  add: readonly Piece[];
  levels: readonly Level[];
}

/** Boxes around a change: one for each run of pieces that lie together, and one for the ground. */
export function extentsOf(content: Content, { remove, add, levels }: DeckChange): Extent[] {
  const extents: Extent[] = [];
  for (const piece of [...remove, ...add]) {
    const own = extentOf(content, piece);
    const at = extents.findIndex(({ rect }) => overlaps(grow(rect, 1), grow(own.rect, 1)));
    if (at < 0) extents.push(own);
    else extents[at] = joinExtents(extents[at], own);
  }
  if (levels.length > 0) extents.push(columnOver(levels.map(({ x, y }) => rectAt([x, y])).reduce(union)));
  return extents;
}

/**
 * The world as it would be, for as long as a question takes. The graph really is changed and changed back, while
 * each network's kept answers are left alone; so inside `suppose`, ask only `steps` and `Network.nodeAt`.
 */
export class Supposition {
  /** Around the last change that was supposed. */
  readonly latest: readonly Extent[];
  private readonly nav: Navigator;
  private readonly changed: readonly Extent[];

  constructor(nav: Navigator, earlier: readonly Extent[] = [], latest: readonly Extent[] = []) {
    this.nav = nav;
    this.changed = [...earlier, ...latest];
    this.latest = latest;
  }

  suppose<T>(change: DeckChange, ask: (then: Supposition) => T): T {
    const { nav } = this;
    const { graph, decks } = nav;
    const { nodeCount } = graph;
    decks.swap(change.remove, change.add);
    const extents = nav.withShafts(extentsOf(decks.content, change));
    try {
      return withLevels(nav.world, change.levels, () => {
        for (const extent of extents) graph.patch(extent);
        return ask(new Supposition(nav, this.changed, extents));
      });
    } finally {
      decks.swap(change.add, change.remove);
      for (const extent of extents) graph.patch(extent);
      graph.fine.forgetFrom(nodeCount);
    }
  }

  /** The steps of a body in the supposed world. Its network must have been finished before anything was supposed. */
  steps(body: BodyId): Steps {
    const { moves } = this.nav.network(body);
    return this.changed.length === 0 ? moves : new SupposedMoves(moves.rule, moves, this.changed);
  }
}
