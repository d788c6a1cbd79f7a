import { Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { rankForLand } from '../../core/features/career/ranks.ts';
import type { Play } from '../../tools/play/play.ts';
import { StillIcon } from '../controls/still-icon.tsx';
import { tip } from '../controls/tooltips.ts';
import { actionsOf, type Sheet } from './actions.ts';

interface BuildBarProps {
  play: Play;
  /** The buttons that the advice and the tutorial name. */
  next?: string;
  cue?: string;
  open?: string;
  onOpen: (panel: Sheet) => void;
}

export function BuildBar({ play, next, cue, open, onOpen }: BuildBarProps): VNode {
  return (
    <nav class="panel build-bar" aria-label="Build">
      {actionsOf(play).map(({ id, label, about, icon, key, isSpare, standsFor = id, run }) => {
        const awaited = id === 'claim' ? rankForLand(play.mine) : undefined;
        return (
          <button
            key={id}
            type="button"
            class={
              [id === cue ? 'cued' : (id === next || standsFor === next) && 'next', isSpare && 'spare']
                .filter(Boolean)
                .join(' ') || undefined
            }
            {...tip(awaited ? `Locked until the rank of ${awaited.name}` : about, key)}
            aria-pressed={play.hand.tool?.id === id || open === id}
            onClick={() => run(play, onOpen)}
          >
            <StillIcon icon={icon} size={24} />
            {label}
            {awaited && <Lock size={14} class="badge" role="img" aria-label="locked" />}
          </button>
        );
      })}
    </nav>
  );
}
