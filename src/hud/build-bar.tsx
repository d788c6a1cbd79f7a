import type { VNode } from 'preact';
import type { Play } from '../tools/play.ts';
import { actionsOf, type Sheet } from './actions.ts';

export function BuildBar({
  play,
  next,
  open,
  onOpen,
}: {
  play: Play;
  next?: string;
  open?: string;
  onOpen: (panel: Sheet) => void;
}): VNode {
  return (
    <nav class="panel build-bar" aria-label="Build">
      {actionsOf(play).map(({ id, label, icon: Icon, key, run }) => (
        <button
          key={id}
          type="button"
          class={id === next ? 'next' : undefined}
          title={`${label} (${key})`}
          aria-pressed={play.tool?.id === id || open === id}
          onClick={() => run(play, onOpen)}
        >
          <Icon size={24} />
          {label}
        </button>
      ))}
    </nav>
  );
}
