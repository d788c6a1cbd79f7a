import { ChevronDown, ChevronUp, Minus, Plus, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { redo, undo } from '../../core/commands/undo.ts';
import { allows } from '../../core/state/brief.ts';
import type { Play } from '../../tools/play/play.ts';
import { IconButton } from '../controls/controls.tsx';

export function stepLevel(play: Play, by: 1 | -1): void {
  play.update(() => play.levels.step(by));
}

function shiftDeck(play: Play, by: 1 | -1): void {
  play.levels.leaveBenches();
  play.update(() => play.decks.shift(by));
}

/** The campaign keeps the selector back until there is something to build, or another level is shown by a view or a key. */
function hasUseForLevels({ mine: { world }, levels, decks, isEditing }: Play): boolean {
  const isAtTop = levels.bench === undefined && decks.shown === 'roofs';
  return world.campaign === null || isEditing || allows(world.brief, 'build') || !isAtTop;
}

/** Once they are of use: the level selector, the half-metre steps, undo and redo. */
export function SideRail({ play, building }: { play: Play; building: boolean }): VNode {
  const { decks, levels, mine } = play;
  const { name, height } = levels.reading;
  const [back, forth] = [mine.history.undo.at(-1), mine.history.redo.at(-1)];
  useLayoutEffect(() => {
    if (decks.building !== building) play.update(() => Object.assign(decks, { building }));
  }, [play, building]);
  return (
    <aside class="side-rail">
      {hasUseForLevels(play) && (
        <div class="panel group level-selector">
          <IconButton
            icon={ChevronUp}
            label="Level up"
            about="Up a bench or a deck"
            shortcut="PageUp"
            disabled={levels.isAtEnd(1)}
            onClick={() => stepLevel(play, 1)}
          />
          <output aria-label="Level shown">
            {height}
            {height && name ? <small> {name}</small> : name}
          </output>
          <IconButton
            icon={ChevronDown}
            label="Level down"
            about="Down a deck or a bench"
            shortcut="PageDown"
            disabled={levels.isAtEnd(-1)}
            onClick={() => stepLevel(play, -1)}
          />
        </div>
      )}
      {building && (
        <div class="panel group">
          <IconButton icon={Plus} label="Half a metre up" onClick={() => shiftDeck(play, 1)} />
          <output>½ m</output>
          <IconButton icon={Minus} label="Half a metre down" onClick={() => shiftDeck(play, -1)} />
        </div>
      )}
      {(back || forth) && (
        <div class="panel group">
          <IconButton
            icon={Undo2}
            label="Undo"
            about={play.plain(`Undo ${back?.label ?? ''}`)}
            shortcut="Ctrl+Z"
            disabled={!back}
            onClick={() => play.give(undo, {})}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            about={play.plain(`Redo ${forth?.label ?? ''}`)}
            shortcut="Ctrl+Y"
            disabled={!forth}
            onClick={() => play.give(redo, {})}
          />
        </div>
      )}
    </aside>
  );
}
