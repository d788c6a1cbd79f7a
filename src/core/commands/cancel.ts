import { dollars, Refusal } from '../base/refusal.ts';
import { isBuilt } from '../decks/pieces.ts';
import { patternWithdrawal } from '../features/blasting/orders.ts';
import { choose, quoteRemoval } from '../features/camp/alterations.ts';
import { applyEdit } from '../features/camp/edit.ts';
import { workWithdrawal } from '../features/ramps/orders.ts';
import { setZone } from '../features/traffic/zones.ts';
import type { Mine } from '../sim/mine.ts';
import { byId } from '../state/world.ts';
import { defineOrder, type Outcome, type Quote } from './order.ts';
import * as param from './params.ts';

interface CancelQuote extends Quote {
  stop(message: string): Outcome;
}

function cancelPieces(mine: Mine, id: number): CancelQuote {
  if (!mine.world.pieces.some(({ building }) => building === id))
    throw new Refusal('not_found', `There is no zone, pattern, ramp or building ${id}.`);
  const chosen = choose(mine, { id });
  const cuts = chosen.cuts.filter(({ whole }) => !isBuilt(whole));
  const inside = cuts.map(({ whole }) => whole);
  if (inside.length === 0) throw new Refusal('finished', `There is no work in hand on ${chosen.name}.`);
  const quote = quoteRemoval(mine, { ...chosen, inside, cuts }, 'cancelling');
  return { ...quote, stop: (message) => applyEdit(mine, quote, message) };
}

export const cancel = defineOrder({
  name: 'cancel',
  summary:
    'Drops a zone, a drill pattern, the work on a ramp or pieces not yet built, and refunds what was not done.',
  params: { id: param.id },
  plan(mine, { id }): CancelQuote {
    const zone = byId(mine.world.zones, id);
    if (zone) return { cost: 0, stop: () => setZone(mine, zone, false, `Zone ${id} is lifted.`) };
    const pattern = byId(mine.world.patterns, id);
    const ramp = byId(mine.world.ramps, id);
    const withdrawal = pattern
      ? patternWithdrawal(mine, pattern, `cancelling pattern ${id}`)
      : ramp && workWithdrawal(mine, ramp, `cancelling ramp ${id}`);
    if (!withdrawal) return cancelPieces(mine, id);
    const step = withdrawal.plan();
    if (!step) throw new Refusal('finished', `There is no work in hand on ramp ${id}.`);
    return { ...step, stop: (message) => ({ message, reversal: step.apply() }) };
  },
  apply: (_, { stop, cost }) => stop(`Cancelled, with ${dollars(-cost)} back.`),
});
