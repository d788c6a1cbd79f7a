import { Refusal } from '../../core/base/refusal.ts';
import type { Result } from '../../core/commands/order.ts';
import type { Reply } from '../../core/game/game.ts';
import { replyOf } from '../../core/game/game.ts';

/** Runs an action, and hands back its result or its refusal. Any other error is a fault, and travels on. */
export async function replyTo(action: () => Promise<Result>): Promise<Reply> {
  const outcome = await action().catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  return replyOf(outcome);
}
