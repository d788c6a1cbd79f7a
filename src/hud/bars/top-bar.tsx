import { ChevronLast, Menu, Pause, Play as PlayIcon, SquareTerminal } from 'lucide-preact';
import type { VNode } from 'preact';
import { SPEEDS } from '../../tools/play/clock.ts';
import type { Play } from '../../tools/play/play.ts';
import { IconButton } from '../controls/controls.tsx';
import { tip } from '../controls/tooltips.ts';

const CUED_SPEEDS: Record<string, number> = { resume: 1, faster: 4 };

export function togglePause(play: Play): void {
  play.update(() => Object.assign(play.clock, { paused: !play.clock.paused }));
}

export function toggleRush(play: Play): void {
  const { clock } = play;
  if (play.isEditing) return;
  play.update(() => (clock.isRushing ? Object.assign(clock, { paused: false }) : clock.rush(play.mine)));
}

interface TopBarProps {
  play: Play;
  cue?: string;
  onConsole: () => void;
  onMenu: () => void;
  onPlaytest: () => void;
}

export function TopBar({ play, cue = '', onConsole, onMenu, onPlaytest }: TopBarProps): VNode {
  const { clock } = play;
  return (
    <div class="top-bar">
      {play.isEditing && (
        <button type="button" class="panel" {...tip('Have bots play the level')} onClick={onPlaytest}>
          Playtest
        </button>
      )}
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
              aria-pressed={!clock.paused && !clock.isRushing && clock.speed === speed}
              onClick={() => play.update(() => Object.assign(clock, { speed, paused: false }))}
            >
              {speed}x
            </button>
          ))}
          <IconButton
            icon={ChevronLast}
            label="Run until something needs me"
            shortcut={`${SPEEDS.length + 1}`}
            pressed={clock.isRushing}
            onClick={() => toggleRush(play)}
          />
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
