import { Menu, Pause, Play as PlayIcon, SquareTerminal } from 'lucide-preact';
import type { VNode } from 'preact';
import { STEPS_PER_TICK } from '../core/state/limits.ts';
import { clockText, dollars } from '../core/state/refusal.ts';
import { tonnes } from '../core/terrain/rock.ts';
import { SPEEDS } from '../tools/clock.ts';
import type { Play } from '../tools/play.ts';
import { IconButton } from './controls.tsx';

export function togglePause(play: Play): void {
  play.update(() => Object.assign(play.clock, { paused: !play.clock.paused }));
}

export function TopBar({
  play,
  onConsole,
  onMenu,
}: {
  play: Play;
  onConsole: () => void;
  onMenu: () => void;
}): VNode {
  const { world, content } = play.mine;
  const { clock } = play;
  return (
    <div class="top-bar">
      <div class="panel purse">
        <strong data-testid="cash">{dollars(world.cash)}</strong>
        {play.isEditing ? (
          <b>{world.brief.name || 'Editing'}</b>
        ) : (
          <span>
            <span data-testid="ore">{Math.floor(tonnes(content.geology, world.ledger.crushed))}</span> t ·{' '}
            {clockText(Math.floor(world.step / STEPS_PER_TICK))}
          </span>
        )}
      </div>
      {play.isEditing ? (
        <button
          type="button"
          class="panel primary start"
          title="Play the level (F2)"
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
              class="icon"
              title={`Speed ${speed}x (${n + 1})`}
              aria-pressed={!clock.paused && clock.speed === speed}
              onClick={() => play.update(() => Object.assign(clock, { speed, paused: false }))}
            >
              {speed}x
            </button>
          ))}
        </div>
      )}
      <div class="panel group extras">
        <IconButton icon={SquareTerminal} label="Console" shortcut="`" onClick={onConsole} />
        <IconButton icon={Menu} label="Menu" onClick={onMenu} />
      </div>
    </div>
  );
}
