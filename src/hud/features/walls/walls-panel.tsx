import { Bolt, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { BoltTool } from '../../../tools/features/walls/bolt-tool.ts';
import { STRAIN_BANDS } from '../../../tools/features/walls/strain-bands.ts';
import type { Play } from '../../../tools/play/play.ts';
import { isAllowed } from '../../bars/actions.ts';
import { IconButton } from '../../controls/controls.tsx';
import { tip } from '../../controls/tooltips.ts';

export const WALLS_KEY = '9';

export function toggleWalls(play: Play): void {
  play.update(() => Object.assign(play, { showsWalls: !play.showsWalls }));
}

/** The legend of the Walls view, and the way to the bolts. */
export function WallsPanel({ play }: { play: Play }): VNode {
  const isBolting = play.hand.tool?.id === 'bolt';
  return (
    <section class="panel slice walls" aria-label="Walls">
      <header>
        <output>
          <b>Walls</b> <small>over {play.mine.content.rules.walls.face} m high</small>
        </output>
        {isAllowed(play, 'bolt') && (
          <button
            type="button"
            aria-pressed={isBolting}
            {...tip('Bolt rock, so that it stands steeper')}
            onClick={() => play.hand.use(isBolting ? undefined : new BoltTool(play))}
          >
            <Bolt size={18} /> Bolt
          </button>
        )}
        <IconButton icon={X} label="Hide the walls" shortcut={WALLS_KEY} onClick={() => toggleWalls(play)} />
      </header>
      <ul>
        {STRAIN_BANDS.map(({ name, colour }) => (
          <li key={name}>
            <i class="swatch" style={{ backgroundColor: colour }} />
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}
