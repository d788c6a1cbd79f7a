import { Refusal } from '../base/refusal.ts';
import { dollars } from '../base/wording.ts';
import type { Reversal } from '../sim/history.ts';
import { defineOrder } from './order.ts';

/** Sets something to `value`, and returns the way back to `before`. `plan` may refuse; what it returns makes the change. */
export function assignment<T>(label: string, value: T, plan: (value: T) => () => void, before: T): Reversal {
  plan(value)();
  return {
    label,
    plan() {
      plan(before);
      return { cost: 0, apply: () => assignment(label, before, plan, value) };
    },
  };
}

/** The same for a setting that nothing can refuse. */
export function setting<T>(label: string, value: T, before: T, set: (value: T) => void): Reversal {
  return assignment(label, value, (wanted) => () => set(wanted), before);
}

function historyOrder<const N extends 'undo' | 'redo'>(
  name: N,
  other: 'undo' | 'redo',
  done: string,
  summary: string,
) {
  return defineOrder({
    name,
    summary,
    needs: 'nothing',
    params: {},
    keepsHistory: true,
    plan({ history }) {
      const last = history[name].at(-1);
      if (!last) throw new Refusal(`nothing_to_${name}`, `There is nothing to ${name}.`);
      const step = last.plan();
      return { cost: step?.cost ?? 0, warnings: step?.warnings, last, step };
    },
    apply({ history }, { last: { label, excuse }, step, cost }) {
      if (step) history[other].push(step.apply());
      history[name].pop();
      if (!step) {
        const next = history[name].at(-1);
        const onward = next && !next.excuse ? ` The next to ${name} is ${next.label}.` : '';
        const cause = excuse ?? `It is too late to ${name} ${label}: the work is done.`;
        return { message: cause + onward, changed: false };
      }
      const money = cost === 0 ? '' : cost > 0 ? `, for ${dollars(cost)}` : `, with ${dollars(-cost)} back`;
      return { message: `${done} ${label}${money}.`, changed: true };
    },
  });
}

export const undo = historyOrder(
  'undo',
  'redo',
  'Undid',
  'Takes back the last order. If that cannot be taken back it says so, and the next undo goes on to the order before.',
);
export const redo = historyOrder('redo', 'undo', 'Redid', 'Makes the change that was last undone again.');
