import { ChevronDown, ChevronUp, Minus, Plus, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { redo, undo } from '../../core/commands/undo.ts';
import { toMetres } from '../../core/geometry/plane.ts';
import type { Play } from '../../tools/play/play.ts';
import { IconButton } from '../controls/controls.tsx';

const NAMES = { roofs: 'Roofs', ground: 'Ground' };

/** The deck selector, undo and redo. Each appears once it is of use. */
export function SideRail({ play, building }: { play: Play; building: boolean }): VNode {
  const { decks, mine } = play;
  const [back, forth] = [mine.history.undo.at(-1), mine.history.redo.at(-1)];
  useLayoutEffect(() => {
    decks.building = building;
  }, [decks, building]);
  return (
    <aside class="side-rail">
      {(building ||
        decks.shown !== 'roofs' ||
        mine.world.pieces.some(({ kind }) => kind !== 'floor' && kind !== 'object')) && (
        <div class="panel group">
          <IconButton
            icon={ChevronUp}
            label="Deck up"
            shortcut="PageUp"
            disabled={decks.shown === 'roofs'}
            onClick={() => play.update(() => decks.step(1))}
          />
          <output aria-label="Deck">
            {typeof decks.shown === 'number' ? `${toMetres(decks.shown)} m` : NAMES[decks.shown]}
          </output>
          <IconButton
            icon={ChevronDown}
            label="Deck down"
            shortcut="PageDown"
            disabled={decks.shown === 'ground'}
            onClick={() => play.update(() => decks.step(-1))}
          />
        </div>
      )}
      {building && (
        <div class="panel group">
          <IconButton icon={Plus} label="Half a metre up" onClick={() => play.update(() => decks.shift(1))} />
          <output>½ m</output>
          <IconButton
            icon={Minus}
            label="Half a metre down"
            onClick={() => play.update(() => decks.shift(-1))}
          />
        </div>
      )}
      {(back || forth) && (
        <div class="panel group">
          <IconButton
            icon={Undo2}
            label="Undo"
            about={`Undo ${back?.label ?? ''}`}
            shortcut="Ctrl+Z"
            disabled={!back}
            onClick={() => play.give(undo, {})}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            about={`Redo ${forth?.label ?? ''}`}
            shortcut="Ctrl+Y"
            disabled={!forth}
            onClick={() => play.give(redo, {})}
          />
        </div>
      )}
    </aside>
  );
}
