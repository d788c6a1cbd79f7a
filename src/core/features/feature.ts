import type { Order } from '../commands/order.ts';
import type { Query, Sum } from '../commands/query.ts';
import type { Mine } from '../sim/mine.ts';
import type { RulesOf } from '../sim/rulebook.ts';

/** All that one feature adds to the game. Its folder has one of these, and `game/features.ts` lists them. */
export interface Feature<O extends Order = Order, Q extends Query = Query, S extends Sum = Sum>
  extends RulesOf<Mine> {
  orders?: readonly O[];
  queries?: readonly Q[];
  /** Questions that need no game. */
  sums?: readonly S[];
}

/** Keeps the type of each of its commands, for the library. */
export function defineFeature<O extends Order = never, Q extends Query = never, S extends Sum = never>(
  feature: Feature<O, Q, S>,
): Feature<O, Q, S> {
  return feature;
}
