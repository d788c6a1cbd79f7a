import type { Reversal } from '../mine/history.ts';
import { dollars, Refusal } from '../state/refusal.ts';
import { defineOrder, type Order } from './order.ts';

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

function traveller(name: 'undo' | 'redo', other: 'undo' | 'redo', done: string, summary: string): Order {
  return defineOrder({
    name,
    summary,
    params: {},
    keepsHistory: true,
    plan({ history }) {
      const last = history[name].at(-1);
      if (!last) throw new Refusal(`nothing_to_${name}`, `There is nothing to ${name}.`);
      const step = last.plan();
      return { cost: step?.cost ?? 0, warnings: step?.warnings, label: last.label, step };
    },
    apply({ history }, { label, step, cost }) {
      history[name].pop();
      if (!step) return { message: `It is too late to ${name} ${label}: the work is done.`, changed: false };
      history[other].push(step.apply());
      const money = cost === 0 ? '' : cost > 0 ? `, for ${dollars(cost)}` : `, with ${dollars(-cost)} back`;
      return { message: `${done} ${label}${money}.`, changed: true };
    },
  });
}

export const undo = traveller(
  'undo',
  'redo',
  'Undid',
  'Takes back the last change to pieces, or the last pattern, ramp or cancel.',
);
export const redo = traveller('redo', 'undo', 'Redid', 'Makes the change that was last undone again.');
