import { Crosshair, Factory, Hourglass, Lightbulb, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { cellOf } from '../../core/geometry/plane.ts';
import { unitInNotice } from '../../tools/features/plant/picking.ts';
import type { Play } from '../../tools/play/play.ts';
import { pick } from '../../tools/play/selection.ts';
import { actionsOf, type Sheet } from '../bars/actions.ts';
import { Card, IconButton } from '../controls/controls.tsx';
import { tip } from '../controls/tooltips.ts';
import { Offers } from '../features/doctor/fix-button.tsx';
import { adviceOn } from './advice.ts';
import type { Advice } from './advice-text.ts';
import { withinMeans } from './within-means.ts';

/** A jam of a hundred trucks needs no hundred lines. */
const MOST_LISTED = 30;

/** Goes to the place, and if work is held up there, asks the doctor. */
function follow(play: Play, { at, verdict }: Advice): void {
  if (!at) return;
  play.emit({ kind: 'look', at });
  const complaint = verdict?.complaint;
  const unit = verdict && unitInNotice(play.mine, verdict.notice);
  if (!complaint && !unit) return;
  play.hand.use(undefined);
  play.inspection.select(unit?.key ?? pick(play.decks, at, 0) ?? cellOf(at), complaint);
}

/** For what is mended by building plant: goes to the place, and opens the palette. */
function PlantButton({
  play,
  advice: { action, at },
  onOpen,
}: {
  play: Play;
  advice: Advice;
  onOpen: (panel: Sheet) => void;
}): VNode | null {
  const plant = actionsOf(play).find(({ id }) => id === 'plant');
  if (!plant || (action !== plant.id && action !== plant.standsFor)) return null;
  const open = (): void => {
    if (at) play.emit({ kind: 'look', at });
    onOpen('plant');
  };
  return <IconButton icon={Factory} label="Open Plant" onClick={open} />;
}

/** The one line of advice, with the way to the other alerts if there are any. */
export function AdviceLine({
  play,
  advice,
  onOpen,
}: {
  play: Play;
  advice: Advice;
  onOpen: (panel: Sheet) => void;
}): VNode {
  const count = play.verdicts.filter(({ isAlert }) => isAlert).length;
  // Where a ramp should go is the player's puzzle, and the build bar points at its tool.
  const leadsToDoctor = advice.isAlert && advice.verdict?.complaint && advice.verdict.cause !== 'no_ramp';
  return (
    <div class={advice.isAlert ? 'panel advice alarming' : 'panel advice'} aria-busy={!play.watch.isCurrent}>
      <button type="button" {...tip('Show me')} onClick={() => follow(play, advice)}>
        {advice.isAlert ? <TriangleAlert size={20} /> : <Lightbulb size={20} />}
        {play.plain(advice.text)}
        {leadsToDoctor && <b class="to-fixes">Why?</b>}
      </button>
      <Offers play={play} offers={withinMeans(advice.verdict?.offers ?? [], play.mine.world.cash)} />
      <PlantButton play={play} advice={advice} onOpen={onOpen} />
      {count > 1 && (
        <button
          type="button"
          class="icon"
          aria-label={`All alerts: ${count}`}
          {...tip('All alerts', 'N')}
          onClick={() => onOpen('alerts')}
        >
          <span class="count">{count}</span>
        </button>
      )}
    </div>
  );
}

export function AlertsPanel({
  play,
  onOpen,
  onClose,
}: {
  play: Play;
  onOpen: (panel: Sheet) => void;
  onClose: () => void;
}): VNode {
  const alerts = play.verdicts;
  return (
    <Card title="Alerts" kind="alerts" onClose={onClose}>
      <div class="scroll" aria-busy={!play.watch.isCurrent}>
        {alerts.length === 0 && play.watch.hasLooked && <p>Nothing is holding work up.</p>}
        {alerts.slice(0, MOST_LISTED).map((verdict, n) => (
          <div key={n}>
            <div class="line">
              <button type="button" class="alert" onClick={() => follow(play, adviceOn(verdict))}>
                {verdict.isAlert ? <TriangleAlert size={18} class="bad" /> : <Hourglass size={18} />}
                <span>{play.plain(verdict.message)}</span>
                <Crosshair size={18} />
              </button>
              <PlantButton play={play} advice={adviceOn(verdict)} onOpen={onOpen} />
            </div>
            <Offers play={play} offers={verdict.offers} />
          </div>
        ))}
        {alerts.length > MOST_LISTED && <small>And {alerts.length - MOST_LISTED} more.</small>}
      </div>
    </Card>
  );
}
