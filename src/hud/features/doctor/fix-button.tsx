import { Wrench } from 'lucide-preact';
import type { VNode } from 'preact';
import { dollars } from '../../../core/base/wording.ts';
import type { Fix } from '../../../core/doctor/faults.ts';
import type { Play } from '../../../tools/play/play.ts';

/** Some orders with their price. It cannot be pressed while there is too little cash for them. */
export function FixButton({
  play,
  fix: { label, cost },
  kind = '',
  onPress,
}: {
  play: Play;
  fix: Pick<Fix, 'label' | 'cost'>;
  kind?: string;
  onPress: () => void;
}): VNode {
  const short = cost > 0 ? cost - play.mine.world.cash : 0;
  const isPriceSaid = cost === 0 || label.endsWith(dollars(Math.abs(cost)));
  return (
    <button type="button" class={`primary ${kind}`} disabled={short > 0} onClick={onPress}>
      <Wrench size={18} />
      {play.plain(label)}
      {!isPriceSaid && `, ${cost < 0 ? '+' : ''}${dollars(Math.abs(cost))}`}
      {short > 0 && ` (${dollars(short)} short)`}
    </button>
  );
}

/** A notice's own fixes, each for one press. */
export function Offers({ play, offers }: { play: Play; offers: readonly Fix[] }): VNode | null {
  if (offers.length === 0) return null;
  return (
    <div class="fixes">
      {offers.map((offer) => (
        <FixButton key={offer.label} play={play} fix={offer} onPress={() => play.inspection.accept(offer)} />
      ))}
      {offers.some(({ warnings }) => warnings.length > 0) && (
        <small class="warn">{play.plain(offers.flatMap(({ warnings }) => warnings).join(' '))}</small>
      )}
    </div>
  );
}
