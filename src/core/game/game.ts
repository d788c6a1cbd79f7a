import { STEPS_PER_TICK } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';
import type { Result } from '../commands/order.ts';
import { ticks } from '../commands/params.ts';
import type { Mine } from '../sim/mine.ts';
import { advance } from '../sim/scheduler.ts';
import type { Attention, Until } from './attention.ts';
import type { Reply } from './host.ts';
import { type Status, status } from './status.ts';

export type { Reply };

export function replyOf(outcome: Result | Refusal): Reply {
  return outcome instanceof Refusal
    ? { ok: false, code: outcome.code, message: outcome.message, ...outcome.numbers }
    : { ok: true, ...outcome };
}

export const LONGEST_TICK = 86_400;
export const TICKS = ticks(0, LONGEST_TICK);

/** Runs whole seconds and reports the status. `stopped` says why it stopped early, if it did. */
export function runTicks(
  mine: Mine,
  attention: Attention,
  ticks: number,
  until?: Until,
): Status & { stopped?: string | null } {
  if (!until) {
    advance(mine, ticks * STEPS_PER_TICK);
    return status.ask(mine, {});
  }
  const stopped = attention.run(mine, ticks, until) ?? null;
  const { message, ...rest } = status.ask(mine, {});
  return {
    message: stopped && !message.includes(stopped) ? `${message} ${stopped}` : message,
    ...rest,
    stopped,
  };
}
