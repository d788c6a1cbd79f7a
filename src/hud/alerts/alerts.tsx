import { Crosshair, Hourglass, Lightbulb, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { cellOf } from '../../core/geometry/plane.ts';
import type { Play } from '../../tools/play/play.ts';
import { pick } from '../../tools/play/selection.ts';
import { Card } from '../controls/controls.tsx';
import { tip } from '../controls/tooltips.ts';
import { Offers } from '../features/doctor/fix-button.tsx';
import { adviceOn } from './advice.ts';
import type { Advice } from './advice-text.ts';

/** A jam of a hundred trucks needs no hundred lines. */
const MOST_LISTED = 30;

/** Goes to the place, and if work is held up there, asks the doctor. */
function follow(play: Play, { at, verdict }: Advice): void {
  if (!at) return;
  play.emit({ kind: 'look', at });
  const complaint = verdict?.complaint;
  if (!complaint) return;
  play.hand.use(undefined);
  play.inspection.select(pick(play.decks, at, 0) ?? cellOf(at), complaint);
}

/** The one line of advice, with the way to the other alerts if there are any. */
export function AdviceLine({
  play,
  advice,
  onList,
}: {
  play: Play;
  advice: Advice;
  onList: () => void;
}): VNode {
  const count = play.verdicts.filter(({ isAlert }) => isAlert).length;
  return (
    <div class={advice.isAlert ? 'panel advice alarming' : 'panel advice'}>
      <button type="button" {...tip('Show me')} onClick={() => follow(play, advice)}>
        {advice.isAlert ? <TriangleAlert size={20} /> : <Lightbulb size={20} />}
        {advice.text}
      </button>
      <Offers play={play} offers={advice.verdict?.offers.slice(0, 1) ?? []} />
      {count > 1 && (
        <button
          type="button"
          class="icon"
          aria-label={`All alerts: ${count}`}
          {...tip('All alerts', 'N')}
          onClick={onList}
        >
          <span class="count">{count}</span>
        </button>
      )}
    </div>
  );
}

export function AlertsPanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const alerts = play.verdicts;
  return (
    <Card title="Alerts" kind="alerts" onClose={onClose}>
      <div class="scroll">
        {alerts.length === 0 && <p>Nothing is holding work up.</p>}
        {alerts.slice(0, MOST_LISTED).map((verdict, n) => (
          <div key={n}>
            <button type="button" class="alert" onClick={() => follow(play, adviceOn(verdict))}>
              {verdict.isAlert ? <TriangleAlert size={18} class="bad" /> : <Hourglass size={18} />}
              <span>{verdict.message}</span>
              <Crosshair size={18} />
            </button>
            <Offers play={play} offers={verdict.offers} />
          </div>
        ))}
        {alerts.length > MOST_LISTED && <small>And {alerts.length - MOST_LISTED} more.</small>}
      </div>
    </Card>
  );
}
