import { Menu, Pause, Play as PlayIcon, SquareTerminal, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { clockText, dollars } from '../../core/base/refusal.ts';
import { sampleOf } from '../../core/features/economy/costs.ts';
import { SPEEDS } from '../../tools/clock.ts';
import type { Play } from '../../tools/play.ts';
import { IconButton } from '../controls.tsx';
import { cashWarning } from '../news/coach.ts';
import { tip } from '../tooltips.ts';

const CUED_SPEEDS: Record<string, number> = { resume: 1, faster: 4 };

export function togglePause(play: Play): void {
  play.update(() => Object.assign(play.clock, { paused: !play.clock.paused }));
}

export function Purse({ play }: { play: Play }): VNode {
  const { cash, tonnes, tick } = sampleOf(play.mine);
  const isLow = cashWarning(play.mine) !== undefined;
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
          <span data-testid="ore">{tonnes}</span> t · {clockText(tick)}
        </span>
      )}
    </div>
  );
}

interface TopBarProps {
  play: Play;
  cue?: string;
  onConsole: () => void;
  onMenu: () => void;
}

export function TopBar({ play, cue = '', onConsole, onMenu }: TopBarProps): VNode {
  const { clock } = play;
  return (
    <div class="top-bar">
      {play.isEditing ? (
        <button
          type="button"
          class="panel primary start"
          {...tip('Play the level', 'F2')}
          onClick={() => play.switchMode()}
        >
          <PlayIcon size={18} /> Play
        </button>
      ) : (
        <div class="panel group speeds">
          <IconButton
            icon={Pause}
            label="Pause"
            shortcut="Space"
            pressed={clock.paused}
            onClick={() => togglePause(play)}
          />
          {SPEEDS.map((speed, n) => (
            <button
              key={speed}
              type="button"
              class={CUED_SPEEDS[cue] === speed ? 'icon cued' : 'icon'}
              {...tip(`Speed ${speed}x`, `${n + 1}`)}
              aria-pressed={!clock.paused && clock.speed === speed}
              onClick={() => play.update(() => Object.assign(clock, { speed, paused: false }))}
            >
              {speed}x
            </button>
          ))}
        </div>
      )}
      <div class="panel group extras">
        <IconButton
          icon={SquareTerminal}
          label="Console"
          about="Console (the key left of 1)"
          shortcut="`"
          onClick={onConsole}
        />
        <IconButton icon={Menu} label="Menu" onClick={onMenu} />
      </div>
    </div>
  );
}
