import { Pause, PencilRuler } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clockText, dollars, grouped } from '../../../core/base/wording.ts';
import { sampleOf } from '../../../core/features/economy/costs.ts';
import { outcomeText } from '../../../core/playtest/report.ts';
import type { Playtesting } from '../../../tools/features/playtest/playtesting.ts';
import { REPLAY_SPEEDS, type Watching } from '../../../tools/features/playtest/watching.ts';
import type { Play } from '../../../tools/play/play.ts';
import { IconButton } from '../../controls/controls.tsx';
import { useRedrawWhile } from '../../controls/use-redraw.ts';
import { nameOf } from './playtest-panel.tsx';

/** All that is on the screen while a bot's game is watched. */
export function ReplayBar({
  play,
  testing,
  watching,
}: {
  play: Play;
  testing: Playtesting;
  watching: Watching;
}): VNode {
  const { game, run, isOver, caption } = watching;
  const { clock } = game;
  const { tick, cash, tonnes } = sampleOf(game.mine);
  const setClock = (change: object): void => play.update(() => Object.assign(clock, change));
  const togglePause = (): void => setClock({ paused: !clock.paused });
  const leave = (): void => play.update(() => testing.stopWatching());
  useRedrawWhile(!isOver);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' || event.key === 'F2') leave();
      else if (event.key === ' ' && !(event.target as Element).matches('button')) togglePause();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [watching]);
  return (
    <section class="panel replay" aria-label="Replay">
      <p data-testid="replay">
        <b>{nameOf(run)} bot</b> · {clockText(tick)} of {clockText(run.ticks)} · {dollars(cash)} ·{' '}
        {grouped(tonnes)} t
      </p>
      <progress aria-label="Replay progress" value={tick} max={run.ticks} />
      <small role="status">{isOver ? outcomeText(run) : caption || `${run.about}.`}</small>
      <div class="row">
        <IconButton
          icon={Pause}
          label="Pause"
          shortcut="Space"
          pressed={clock.paused}
          disabled={isOver}
          onClick={togglePause}
        />
        {REPLAY_SPEEDS.map((speed) => (
          <button
            key={speed}
            type="button"
            class="icon"
            disabled={isOver}
            aria-pressed={!clock.paused && clock.speed === speed}
            onClick={() => setClock({ speed, paused: false })}
          >
            {speed}x
          </button>
        ))}
        <button type="button" class="primary" onClick={leave}>
          <PencilRuler size={18} /> Back to the editor
        </button>
      </div>
    </section>
  );
}
