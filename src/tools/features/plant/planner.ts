import type { Refusal } from '../../../core/base/refusal.ts';
import { finish } from '../../../core/base/resumable.ts';
import { type Call, planningFor, type Quote } from '../../../core/commands/order.ts';
import { BackgroundTask } from '../../play/background-task.ts';
import type { ClockedGame } from '../../play/memo.ts';
import { GroundMemo } from '../plans/ground-memo.ts';

/** Times that a plan is begun again because the site has changed under it, before it is made in one go. */
const MOST_RESTARTS = 4;

/** Keeps the plan of a slow order up to date, a slice in each frame. */
export class Planner<Q extends Quote> {
  private readonly game: ClockedGame;
  /** Gives a new token whenever the order or the site calls for a new plan. */
  private readonly tokens = new GroundMemo<object>();
  private token?: object;
  private done?: { key: string; outcome: Q | Refusal };
  private pending?: {
    call: Call;
    key: string;
    site: string;
    restarts: number;
    task: BackgroundTask<Q | Refusal>;
  };

  constructor(game: ClockedGame) {
    this.game = game;
  }

  /** Undefined until it has been worked out. After a change to the site, the old plan stands until the new one is ready. */
  outcomeOf(call: Call): Q | Refusal | undefined {
    const key = JSON.stringify(call.args);
    const token = this.tokens.get(this.game, [key], () => ({}));
    if (token !== this.token && this.pending?.key !== key) {
      this.begin(call, key, 0);
      this.workSlice();
    }
    this.token = token;
    return this.done?.key === key ? this.done.outcome : undefined;
  }

  /** Returns true when a plan is finished. */
  workSlice(): boolean {
    const { pending } = this;
    if (!pending) return false;
    const { call, key, site, restarts, task } = pending;
    if (site !== this.site && restarts < MOST_RESTARTS) {
      this.begin(call, key, restarts + 1);
      return this.workSlice();
    }
    if (site === this.site && !task.workSlice()) return false;
    this.done = {
      key,
      outcome: task.outcome ?? (finish(planningFor(this.game.mine, call.order, call.args)) as Q | Refusal),
    };
    this.pending = undefined;
    return true;
  }

  private get site(): string {
    const { nav, journal } = this.game.mine;
    return `${nav.layout} ${journal.orders}`;
  }

  private begin(call: Call, key: string, restarts: number): void {
    const task = new BackgroundTask(planningFor(this.game.mine, call.order, call.args)) as BackgroundTask<
      Q | Refusal
    >;
    this.pending = { call, key, site: this.site, restarts, task };
  }
}
