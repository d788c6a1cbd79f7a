import { Refusal } from '../base/refusal.ts';
import { finish, type Resumable } from '../base/resumable.ts';
import { dollars, placeText } from '../base/wording.ts';
import { cellOf, centreOf, clip, cover, eachCell, type Plan, type Rect, rectAt } from '../geometry/plane.ts';
import { asking, wholly } from '../sim/checkpoint.ts';
import type { Reversal } from '../sim/history.ts';
import type { Mine } from '../sim/mine.ts';
import { reversalTo } from '../sim/snapshots.ts';
import { spend } from '../state/cash.ts';
import { isSolid } from '../state/terrain.ts';
import { copyOf } from '../state/world.ts';
import { lineOf } from './lines.ts';
import { type Args, checkArgs, type Params } from './params.ts';
import type { Permission } from './permission.ts';
import { checkPermission } from './permission.ts';

/** A change that has been worked out and priced but not made. A ghost draws one. */
export interface Quote {
  /** Dollars; negative for a refund. */
  cost: number;
  /** Reasons to think again, which never refuse the order. */
  warnings?: string[];
  /** What comes of it, in a few words, where its name does not say. */
  result?: string;
  /** Only the answer is wanted: nothing is charged, and `apply` only reports. */
  preview?: boolean;
  /** Whether it would cut something off from the main ground. */
  cutsOff?: boolean;
  /** A wall that it would leave too steep: the cells that would give way, the ground that would change, and what would fall. */
  slip?: { crests: readonly Plan[]; zone: Rect; tonnes: number };
  /** Whether it builds something that buys ore. */
  earns?: boolean;
}

export interface Result {
  message: string;
  [field: string]: unknown;
}

/** A reply, and the way back if there is one. */
export interface Outcome extends Result {
  reversal?: Reversal;
}

/** One kind of change to the world. `plan` changes nothing, and throws a `Refusal`; `apply` cannot fail. */
export interface Order<
  P extends Params = Params,
  Q extends Quote = Quote,
  N extends string = string,
  R extends Outcome = Outcome,
> {
  name: N;
  summary: string;
  params: P;
  needs: Permission;
  /** For an order whose arguments can call for another tool. */
  needsFor?(mine: Mine, args: Args<P>): Permission | undefined;
  /** Whether it moves through the history instead of adding to it. */
  keepsHistory?: boolean;
  /** Set if its cost changes the cash but not the total spent, as with selling a machine, a loan or an advance. */
  isNotSpending?: boolean;
  plan(mine: Mine, args: Args<P>): Q;
  /** The same as `plan`, a piece at a time, if it can take longer than a frame. */
  planning?(mine: Mine, args: Args<P>): Resumable<Q>;
  apply(mine: Mine, quote: Q): R;
}

/** Lets the parameters, the quote, the name and the reply be inferred. The library's types are made from them. */
export function defineOrder<P extends Params, Q extends Quote, const N extends string, R extends Outcome>(
  order: Order<P, Q, N, R>,
): Order<P, Q, N, R> {
  return order;
}

/** The same for an order that is planned a piece at a time. */
export function defineSlowOrder<P extends Params, Q extends Quote, const N extends string, R extends Outcome>(
  order: Omit<Order<P, Q, N, R>, 'plan' | 'planning'> & { planning(mine: Mine, args: Args<P>): Resumable<Q> },
): Order<P, Q, N, R> {
  return { ...order, plan: (mine, args) => finish(order.planning(mine, args)) };
}

function allowedArgs<P extends Params>(mine: Mine, order: Order<P>, given: Record<string, unknown>): Args<P> {
  const args = checkArgs(mine.pack, order.name, order.params, given);
  checkPermission(mine, order.name, order.needsFor?.(mine, args) ?? order.needs);
  return args;
}

/** An order's plan or its refusal, worked out a piece at a time. It must be dropped after an order or a change of layout. */
export function* planningFor<P extends Params, Q extends Quote>(
  mine: Mine,
  order: Order<P, Q>,
  given: Record<string, unknown>,
): Resumable<Q | Refusal> {
  try {
    const args = allowedArgs(mine, order, given);
    return order.planning ? yield* order.planning(mine, args) : order.plan(mine, args);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** An order's plan, whatever there is to pay with. */
export function planFor<P extends Params, Q extends Quote>(
  mine: Mine,
  order: Order<P, Q>,
  given: Record<string, unknown>,
): Q {
  return order.plan(mine, allowedArgs(mine, order, given));
}

export function quote<P extends Params, Q extends Quote>(
  mine: Mine,
  order: Order<P, Q>,
  given: Record<string, unknown>,
): Q {
  return afford(mine, planFor(mine, order, given));
}

/** Holds a plan against the cash. */
export function afford<Q extends Quote>(mine: Mine, planned: Q): Q {
  if (planned.preview) return planned;
  if (mine.world.options.mode === 'edit') return { ...planned, cost: 0 };
  if (planned.cost > Math.max(0, mine.world.cash)) {
    throw new Refusal(
      'insufficient_funds',
      `It costs ${dollars(planned.cost)} and you have ${dollars(mine.world.cash)}.`,
    );
  }
  const outlet = Object.values(mine.content.blueprints).find(({ takes }) => takes === 'ore');
  const { cash } = mine.world;
  const hasOutlet = planned.earns || mine.structures.intakes.some(({ takes }) => takes === 'ore');
  if (!outlet?.price || hasOutlet || planned.cost <= 0 || cash - planned.cost >= outlet.price) return planned;
  const warning = `That leaves too little for a ${outlet.name.toLowerCase()} (${dollars(outlet.price)}), without which nothing is earned.`;
  return { ...planned, warnings: [...(planned.warnings ?? []), warning] };
}

/** Stands in the history for an order with no way back, so that undo never passes over one unannounced. */
function noWayBack({ message }: Result): Reversal {
  return { label: 'the last order', excuse: `That cannot be undone. ${message}`, plan: () => undefined };
}

function enact(mine: Mine, order: Order, planned: Quote, isPlayers: boolean): Result {
  const { world } = mine;
  const isRecorded = !planned.preview && !order.keepsHistory;
  const before = isRecorded && world.options.mode === 'edit' ? copyOf(world) : undefined;
  if (!planned.preview) {
    if (order.isNotSpending) world.cash -= planned.cost;
    else spend(world, planned.cost);
  }
  const warnings = planned.warnings?.length ? { warnings: planned.warnings } : {};
  const { reversal, ...result } = order.apply(mine, planned);
  if (before)
    mine.history.record(reversalTo(mine, before, reversal?.label ?? order.name.replace('_', ' ')), true);
  else if (isRecorded) mine.history.record(isPlayers ? (reversal ?? noWayBack(result)) : undefined);
  return {
    ...result,
    cost: planned.cost,
    ...(planned.slip && { wouldSlip: planned.slip.tonnes }),
    ...warnings,
  };
}

/** Gives an order from inside a step, or to a copy that nobody plays. The foreman's orders are not the player's to undo. */
export function obey(mine: Mine, order: Order, given: Record<string, unknown>, isPlayers = true): Result {
  return enact(mine, order, quote(mine, order, given), isPlayers);
}

/** The one way in which a player, a script or a program changes the world. It is done whole or not at all. */
export function carryOut(mine: Mine, order: Order, given: Record<string, unknown>): Result {
  const planned = asking(mine, () => quote(mine, order, given));
  if (planned.preview) return enact(mine, order, planned, true);
  // Those who hear of the change may look in the journal for what made it.
  mine.journal.record(lineOf({ order, args: given }));
  try {
    return wholly(mine, () => enact(mine, order, planned, true), again(order, given));
  } catch (error) {
    mine.journal.retract();
    throw error;
  } finally {
    // The history is no part of the world, so what came of it could not be done again from a copy.
    if (order.keepsHistory) mine.checkpoint = undefined;
  }
}

/** Apart from `carryOut`, so that it holds on to the arguments and not to the whole plan. */
function again(order: Order, given: Record<string, unknown>): (mine: Mine) => Result {
  return (mine) => obey(mine, order, given);
}

/** Refuses a rect of cells unless all of it is the site's own ground. */
export function requireGround(mine: Mine, cells: Rect): void {
  const { terrain } = mine.world;
  eachCell(cells, (x, y) => {
    if (isSolid(terrain, x, y)) return;
    const fault = isSolid(terrain, ...cellOf(centreOf(cells)))
      ? 'It reaches over the edge of the site'
      : 'The site has no ground';
    throw new Refusal('outside_area', `${fault} at ${placeText([x, y])}.`, rectAt([x, y]));
  });
}

/** The cells of a rect that are in the site's box. Refuses if there are none. */
export function clipToSite({ world }: Mine, given: Rect): Rect {
  const rect = clip(cover(given), world.terrain.box);
  if (rect.x1 <= rect.x0 || rect.y1 <= rect.y0)
    throw new Refusal('outside_area', 'None of that rect is on the site.');
  return rect;
}

/** An order with its arguments, not yet given. */
export interface Call {
  order: Order;
  args: Record<string, unknown>;
}
