import { TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { clockText, dollars, grouped } from '../../../core/base/wording.ts';
import { sampleOf } from '../../../core/features/economy/costs.ts';
import { isCashLow } from '../../../core/features/economy/forecast.ts';
import { ratesOf } from '../../../core/features/flow/reading.ts';
import type { Play } from '../../../tools/play/play.ts';
import { tip } from '../../controls/tooltips.ts';

export function CashPanel({ play }: { play: Play }): VNode {
  const { cash, tonnes, tick } = sampleOf(play.mine);
  const { oreRate, wasteRate } = ratesOf(play.mine);
  const isLow = isCashLow(play.mine);
  // Figures go in as text, since Preact writes the number 0 again at every refresh.
  return (
    <div class={isLow ? 'panel purse low' : 'panel purse'}>
      <strong>
        {isLow && <TriangleAlert size={16} role="img" aria-label="Cash is low" />}
        <span data-testid="cash">{dollars(cash)}</span>
      </strong>
      {play.isEditing ? (
        <b>{play.mine.world.brief.name || 'Editing'}</b>
      ) : (
        <span>
          <span class="sold" {...tip('Ore sold so far')}>
            <span data-testid="ore">{grouped(tonnes)}</span> t sold ·{' '}
          </span>
          <span
            {...tip(`Hauled: ${grouped(oreRate)} t of ore and ${grouped(wasteRate)} t of waste a minute`)}
          >
            <em data-testid="rate">{grouped(oreRate + wasteRate)}</em> t/min
            <span class="sold"> hauled</span>
          </span>{' '}
          <span class="time">· {clockText(tick)}</span>
        </span>
      )}
    </div>
  );
}
