import type { Mine } from '../../core/sim/mine.ts';

// The one way in which tools and panels keep an answer about the game until the game changes.

/** Changes with every order, every step and every change to the graph, and never goes back. */
export function revisionOf({ journal, nav }: Mine): string {
  return `${journal.orders} ${journal.steps} ${nav.revision}`;
}

function isSameKey(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((each, n) => each === b[n]);
}

/** Keeps one answer for as long as the values that it was worked out from are the same. */
export class Memo<T> {
  private last?: { key: readonly unknown[]; value: T };

  get(key: readonly unknown[], work: () => T): T {
    if (!this.last || !isSameKey(this.last.key, key)) this.last = { key, value: work() };
    return this.last.value;
  }
}

/** A game, and the clock that runs it if there is one. */
export interface ClockedGame {
  readonly mine: Mine;
  readonly clock?: { readonly paused: boolean; readonly patience?: number };
  /** `isDeferred` is set on a page, where no answer is worth a freeze. */
  readonly jobs?: { readonly isDeferred: boolean };
}

/** Real milliseconds for which an answer may lag a running game. */
export const THROTTLE_MS = { flow: 1000, quote: 1000, diagnosis: 1000, tutorialPlace: 3000, reserves: 3000 };

/**
 * Keeps an answer that any step could change. An order or a new input renews it at once, and so does any change to a
 * paused game. While the clock runs, steps renew it only as often as the throttle allows.
 */
export class ThrottledMemo<T> {
  private readonly throttleMs: number;
  private last?: { key: readonly unknown[]; revision: string; at: number; value: T };

  constructor(throttleMs: number) {
    this.throttleMs = throttleMs;
  }

  get({ mine, clock }: ClockedGame, inputs: readonly unknown[], work: () => T): T {
    const { last } = this;
    // A game gets a new navigator whenever it is remade, as by a change of mode.
    const key = [mine.nav, mine.journal.orders, ...inputs];
    const revision = revisionOf(mine);
    if (last && isSameKey(last.key, key)) {
      const isThrottled = clock?.paused === false && performance.now() - last.at < this.throttleMs;
      if (isThrottled || last.revision === revision) return last.value;
    }
    this.last = { key, revision, value: work(), at: performance.now() };
    return this.last.value;
  }
}
