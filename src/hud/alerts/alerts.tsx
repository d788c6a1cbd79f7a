import { Crosshair, Lightbulb, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { complaintOf } from '../../core/doctor/complaints.ts';
import { cellOf } from '../../core/geometry/plane.ts';
import type { Play } from '../../tools/play/play.ts';
import { pick } from '../../tools/play/selection.ts';
import { Card } from '../controls/controls.tsx';
import { tip } from '../controls/tooltips.ts';
import { type Advice, alertsOf } from './advice.ts';

/** A jam of a hundred trucks needs no hundred lines. */
const MOST_LISTED = 30;

/** Goes to the place, and if work is held up there, asks the doctor. */
function follow(play: Play, { at, notice }: Advice): void {
  if (!at) return;
  play.emit({ kind: 'look', at });
  const complaint = notice && complaintOf(play.mine, notice);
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
  const count = alertsOf(play.mine, play.notices).length;
  return (
    <div class={advice.isAlert ? 'panel advice alarming' : 'panel advice'}>
      <button type="button" {...tip('Show me')} onClick={() => follow(play, advice)}>
        {advice.isAlert ? <TriangleAlert size={20} /> : <Lightbulb size={20} />}
        {advice.text}
      </button>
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
  const alerts = alertsOf(play.mine, play.notices);
  return (
    <Card title="Alerts" kind="alerts" onClose={onClose}>
      <div class="scroll">
        {alerts.length === 0 && <p>Nothing is holding work up.</p>}
        {alerts.slice(0, MOST_LISTED).map((alert, n) => (
          <button key={n} type="button" class="alert" onClick={() => follow(play, alert)}>
            <TriangleAlert size={18} class="bad" />
            <span>{alert.text}</span>
            <Crosshair size={18} />
          </button>
        ))}
        {alerts.length > MOST_LISTED && <small>And {alerts.length - MOST_LISTED} more.</small>}
      </div>
    </Card>
  );
}
