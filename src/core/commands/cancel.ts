import { Refusal } from '../base/refusal.ts';
import { dollars } from '../base/wording.ts';
import { defineOrder } from './order.ts';
import * as param from './params.ts';

export const cancel = defineOrder({
  name: 'cancel',
  needs: 'nothing',
  summary:
    'Drops a zone, a drill pattern, a core, a pit plan, a tip, the work on a ramp or pieces not yet built, and refunds what was not done.',
  params: { id: param.id },
  plan(mine, { id }) {
    for (const withdrawalOf of mine.pack.rulebook.hooks.withdrawal) {
      const withdrawal = withdrawalOf(mine, id);
      if (withdrawal) return { ...withdrawal, id };
    }
    throw new Refusal('not_found', `There is no zone, pattern, pit, tip, ramp or building ${id}.`);
  },
  apply: (_mine, { apply, cost, id, message = `Cancelled, with ${dollars(-cost)} back.` }) => ({
    message,
    id,
    reversal: apply(),
  }),
});
