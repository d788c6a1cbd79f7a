import { Ban, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { attempt, dollars, Refusal } from '../../core/base/refusal.ts';
import { type Order, quote } from '../../core/commands/order.ts';
import type { Play } from '../../tools/play/play.ts';
import { tip } from '../controls/tooltips.ts';

export type Offer = [label: string, order: Order, args: Record<string, unknown>];

/** Refusals that only mean that an offer does not apply. Any other is shown. */
const POINTLESS = ['no_change', 'not_charged', 'no_upgrade', 'not_found', 'finished'];

/** An order with its price and warnings. A refused one can still be pressed, which says why. */
export function OfferButton({
  play,
  offer: [label, order, args],
}: {
  play: Play;
  offer: Offer;
}): VNode | null {
  const { mine } = play;
  const moment = [
    mine,
    JSON.stringify(args),
    mine.nav.revision,
    mine.structures.revision,
    mine.world.cash,
    mine.world.step >> 3,
  ];
  const planned = useMemo(() => attempt(() => quote(mine, order, args)), moment);
  const refused = planned instanceof Refusal;
  if (refused && POINTLESS.includes(planned.code)) return null;
  return (
    <button
      type="button"
      class={refused ? 'offer refused' : 'offer'}
      {...(refused && tip(planned.message))}
      onClick={() => play.give(order, args)}
    >
      {refused && (planned.code === 'locked' ? <Lock size={16} /> : <Ban size={16} />)}
      {label}
      {!refused && planned.cost !== 0 && (
        <small>{planned.cost < 0 ? `+${dollars(-planned.cost)}` : dollars(planned.cost)}</small>
      )}
      {!refused && planned.result && <small class="result">{planned.result}</small>}
      {!refused && planned.warnings?.length ? <small class="warn">{planned.warnings.join(' ')}</small> : null}
    </button>
  );
}
