import { ListChecks, PencilRuler, Route, SlidersHorizontal, TrafficCone } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../core/state/refusal.ts';
import type { Play } from '../tools/play.ts';
import { toggleRoutes } from './route-panel.tsx';

/** The ways to look into the site. In the editor the checks keep their count here, and a level that is being tried leads back to it. */
export function ViewBar({ play, onTune }: { play: Play; onTune: () => void }): VNode {
  const { isEditing, checkup, mine } = play;
  const errors = isEditing
    ? checkup.report?.findings.filter(({ level }) => level === 'error').length
    : undefined;
  return (
    <div class="row routes-button">
      <button type="button" class="panel" title="Routes and reach (O)" onClick={() => toggleRoutes(play)}>
        <Route size={20} /> Routes
      </button>
      {!isEditing && (
        <button
          type="button"
          class="panel"
          title="Traffic and zones (P)"
          onClick={() => play.watchTraffic(true)}
        >
          <TrafficCone size={20} /> Traffic
        </button>
      )}
      <button type="button" class="panel" title="Check the level (K)" onClick={() => play.check(true)}>
        <ListChecks size={20} /> Checks
        {errors !== undefined && (
          <small class={errors > 0 ? 'bad' : 'good'}>{counted(errors, 'error')}</small>
        )}
      </button>
      {mine.draft?.isOwn && (
        <>
          <button type="button" class="panel" onClick={onTune}>
            <SlidersHorizontal size={20} /> Tune
          </button>
          <button
            type="button"
            class="panel primary"
            title="Back to the editor (F2)"
            onClick={() => play.switchMode()}
          >
            <PencilRuler size={20} /> Edit
          </button>
        </>
      )}
    </div>
  );
}
