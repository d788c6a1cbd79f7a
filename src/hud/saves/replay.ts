import { attempt, Refusal } from '../../core/base/refusal.ts';
import { carryOut } from '../../core/commands/order.ts';
import { argsOf, wordsOf } from '../../core/commands/parse.ts';
import { ORDERS } from '../../core/game/features.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { advance } from '../../core/sim/scheduler.ts';

/** The longest that opening the page waits for a replay. It is as long as the play between two autosaves. */
const LONGEST_MS = 20_000;

function give(mine: Mine, line: string): boolean {
  const [name, ...words] = wordsOf(line);
  const order = ORDERS.find((each) => each.name === name);
  const outcome = order && attempt(() => carryOut(mine, order, argsOf(name, order.params, words)));
  return outcome !== undefined && !(outcome instanceof Refusal);
}

/** Gives a journal's orders and runs its steps, up to any order that is refused, such as an undo of something earlier. */
export function replay(mine: Mine, entries: readonly (string | number)[]): void {
  const until = performance.now() + LONGEST_MS;
  for (const entry of entries) {
    if (typeof entry === 'string') {
      if (!give(mine, entry)) return;
      continue;
    }
    for (let n = 0; n < entry; n++) {
      if (performance.now() > until) return;
      advance(mine, 1);
    }
  }
}
