import { attempt, Refusal } from '../../base/refusal.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Message } from '../../state/story.ts';
import { say } from './actions.ts';
import { callsOf, planOfCall } from './lines.ts';

/** What a level is going to say in its first step, for a player who plans before starting the clock. After that step there is none. */
export function openingMessages(mine: Mine): Message[] {
  const { brief, options, step } = mine.world;
  if (step > 0 || options.mode === 'edit') return [];
  return brief.rules
    .filter(({ when, wait }) => when.kind === 'time' && when.amount === 0 && wait === 0)
    .flatMap((rule) => callsOf(mine.pack, rule))
    .filter(({ order }) => order.name === say.name)
    .flatMap((call) => {
      const planned = attempt(() => planOfCall(mine, call) as ReturnType<typeof say.plan>);
      return planned instanceof Refusal ? [] : { tick: 0, text: planned.text, at: planned.at };
    });
}
