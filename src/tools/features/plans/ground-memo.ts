import { type ClockedGame, Memo, THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';

/** Keeps an answer that only an order, or a change to the ground or to what stands on it, could change. */
export class GroundMemo<T> {
  private readonly layouts = new ThrottledMemo<string>(THROTTLE_MS.quote);
  private readonly answers = new Memo<T>();

  get(game: ClockedGame, inputs: readonly unknown[], work: () => T): T {
    const { nav, journal, structures } = game.mine;
    const layout = this.layouts.get(game, [], () => `${nav.layout} ${structures.revision}`);
    return this.answers.get([nav, journal.orders, layout, ...inputs], work);
  }
}
