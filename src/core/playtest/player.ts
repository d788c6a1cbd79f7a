import { STEPS_PER_TICK } from '../base/limits.ts';
import { attempt, Refusal } from '../base/refusal.ts';
import { type Call, carryOut, type Order, planFor, type Quote } from '../commands/order.ts';
import type { Params } from '../commands/params.ts';
import type { Fix } from '../doctor/faults.ts';
import { borrow, creditOf } from '../features/career/bank.ts';
import { isRunning } from '../features/career/run.ts';
import type { Rect } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { type Allowance, allows } from '../state/brief.ts';

/** Ticks that are waited before something is tried again: after the first try, once it is as good as given up, and at most. */
const PATIENCE = { first: 20, givingUp: 80, most: 320 };
/** Ticks for which it saves up after it has been short. */
const SAVING = 90;
/** The share of its credit that may go into one dig. */
const STAKED = 0.6;

/** A bot's hands. They give only the orders that a player of the campaign has, and are the only way in which a bot changes its game. */
export class Player {
  /** To be read, and never changed. */
  readonly mine: Mine;
  /** The tick of each order that it has given. */
  readonly decisions: number[] = [];
  /** The last tick at which it lacked the cash for something that it cannot do without. */
  shortAt?: number;
  /** Patterns that it has had to give up, and will not mark again. */
  readonly shunned: Rect[] = [];
  /** A hole that is too deep for one blast, whose top it has ordered. */
  unfinished?: { rect: Rect; bench: number };
  private readonly tries = new Map<string, { next: number; wait: number }>();

  constructor(mine: Mine) {
    this.mine = mine;
  }

  get tick(): number {
    return Math.floor(this.mine.world.step / STEPS_PER_TICK);
  }

  /** Whether it is keeping its cash for something that it could not pay for of late. */
  get isSaving(): boolean {
    return this.shortAt !== undefined && this.tick - this.shortAt < SAVING;
  }

  /** Dollars that it would put into a dig: its cash, and in a career some of what the bank would lend. */
  get funds(): number {
    const { mine } = this;
    return (
      mine.world.cash +
      (isRunning(mine.world) && mine.world.ledger.earned > 0 ? Math.floor(STAKED * creditOf(mine)) : 0)
    );
  }

  /** Borrows what the cash lacks of a price, if it can. */
  raise(cost: number): void {
    if (cost > this.mine.world.cash && cost <= this.funds)
      this.give(borrow, { amount: cost - this.mine.world.cash });
  }

  may(tool: Allowance): boolean {
    return allows(this.mine.world.brief, tool);
  }

  /** Whether there is the cash for something that it cannot do without. If not, it saves up. */
  affords(cost: number): boolean {
    if (cost <= Math.max(0, this.mine.world.cash)) return true;
    this.shortAt = this.tick;
    return false;
  }

  /** Whether it is time to try something that takes long to work out. Each try doubles the wait for the next, until it is `settled`. */
  isDue(what: string): boolean {
    const last = this.tries.get(what);
    if (last && this.tick < last.next) return false;
    const wait = last ? Math.min(PATIENCE.most, 2 * last.wait) : PATIENCE.first;
    this.tries.set(what, { next: this.tick + wait, wait });
    return true;
  }

  /** Whether something has been tried several times in vain. */
  hasGivenUp(what: string): boolean {
    return (this.tries.get(what)?.wait ?? 0) >= PATIENCE.givingUp;
  }

  settled(what: string): void {
    this.tries.delete(what);
  }

  /** What the ghost of an order shows, whatever there is to pay with. Nothing, if it would be refused. */
  preview<P extends Params, Q extends Quote>(order: Order<P, Q>, args: Call['args']): Q | undefined {
    const planned = attempt(() => planFor(this.mine, order, args));
    return planned instanceof Refusal ? undefined : planned;
  }

  /** Returns whether the order was taken. */
  give(order: Order, args: Call['args']): boolean {
    if (order.needs === 'editing' || order.needs === 'any_mode') return false;
    if (attempt(() => carryOut(this.mine, order, args)) instanceof Refusal) return false;
    this.decisions.push(this.tick);
    return true;
  }

  /** Gives the orders of some fixes in turn, if it can pay for them all. Returns whether it did. */
  take(fixes: readonly Pick<Fix, 'calls' | 'cost'>[]): boolean {
    const cost = fixes.reduce((sum, fix) => sum + fix.cost, 0);
    const calls = fixes.flatMap((fix) => fix.calls);
    return calls.length > 0 && this.affords(cost) && calls.every(({ order, args }) => this.give(order, args));
  }
}
