import { Ban, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt, Refusal } from '../../core/base/refusal.ts';
import { dollars } from '../../core/base/wording.ts';
import type { Quote } from '../../core/commands/order.ts';
import { quote } from '../../core/commands/order.ts';
import { THROTTLE_MS, ThrottledMemo } from '../../tools/play/memo.ts';
import type { Play } from '../../tools/play/play.ts';
import type { Offer } from './description.ts';

/** Refusals that only mean that an offer does not apply. Any other is shown. */
const POINTLESS = ['no_change', 'not_charged', 'no_upgrade', 'not_found', 'finished', 'part_of_plan'];

/** What an order would cost just now, or its refusal. */
export function useQuote(play: Play, order: Offer[1], args: Offer[2]): Quote | Refusal {
  const [quotes] = useState(() => new ThrottledMemo<Quote | Refusal>(THROTTLE_MS.quote));
  return quotes.get(play, [order, JSON.stringify(args)], () => attempt(() => quote(play.mine, order, args)));
}

/** An order with its price and warnings, or with the reason why it would be refused. */
export function OfferButton({
  play,
  offer: [label, order, args],
}: {
  play: Play;
  offer: Offer;
}): VNode | null {
  const planned = useQuote(play, order, args);
  const refused = planned instanceof Refusal;
  if (refused && POINTLESS.includes(planned.code)) return null;
  return (
    <button type="button" class={refused ? 'offer refused' : 'offer'} onClick={() => play.give(order, args)}>
      {refused && (planned.code === 'locked' ? <Lock size={16} /> : <Ban size={16} />)}
      {play.plain(label)}
      {!refused && planned.cost !== 0 && (
        <small>{planned.cost < 0 ? `+${dollars(-planned.cost)}` : dollars(planned.cost)}</small>
      )}
      {refused && <small class="reason">{play.plain(planned.message)}</small>}
      {!refused && planned.result && <small class="result">{play.plain(planned.result)}</small>}
      {!refused && planned.warnings?.length ? (
        <small class="warn">{play.plain(planned.warnings.join(' '))}</small>
      ) : null}
    </button>
  );
}
