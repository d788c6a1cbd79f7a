import type { Order } from '../commands/order.ts';
import type { Query, Sum } from '../commands/query.ts';
import type { Mine } from '../sim/mine.ts';
import type { RulesOf } from '../sim/rulebook.ts';

/** All that one feature adds to the game. Its folder has one of these, and `game/features.ts` lists them. */
export interface Feature extends RulesOf<Mine> {
  orders?: readonly Order[];
  queries?: readonly Query[];
  /** Questions that need no game. */
  sums?: readonly Sum[];
}
