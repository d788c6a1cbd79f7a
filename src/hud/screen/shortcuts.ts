import { redo, undo } from '../../core/commands/undo.ts';
import { pipette } from '../../tools/features/camp/pipette.ts';
import { SelectTool } from '../../tools/features/camp/select-tool.ts';
import { isForField, nameOf, repeats } from '../../tools/input/keys.ts';
import { SPEEDS } from '../../tools/play/clock.ts';
import type { Play } from '../../tools/play/play.ts';
import { actionsOf, type Sheet } from '../bars/actions.ts';
import { stepLevel } from '../bars/side-rail.tsx';
import { NUDGES } from '../bars/tool-strip.tsx';
import { togglePause, toggleRush } from '../bars/top-bar.tsx';
import { toggleSlice } from '../features/land/slice-panel.tsx';
import { toggleRoutes } from '../features/routes/route-panel.tsx';
import { toggleSection } from '../features/section/section-card.tsx';
import { toggleWalls, WALLS_KEY } from '../features/walls/walls-panel.tsx';

export interface Panels {
  open(panel: Sheet): void;
  close(): void;
  openConsole(): void;
  openMenu(): void;
  openPlaytest(): void;
  toggleMap(): void;
  /** Puts down the tool, the selection and any panel. */
  dismiss(): void;
}

/** Steps that the cursor takes at once with Shift. */
const STRIDE = 5;

/** By the names that `nameOf` gives. */
function shortcutsFor(play: Play, panels: Panels, withShift: boolean): Map<string, () => void> {
  const { cursor } = play;
  const keys = new Map<string, () => void>([
    ['Escape', panels.dismiss],
    ['`', panels.openConsole],
    ['O', () => toggleRoutes(play)],
    ['P', () => play.showViews({ showsTraffic: !play.inspection.showsTraffic })],
    ['K', () => play.showViews({ showsChecks: !play.inspection.showsChecks })],
    ['J', () => panels.open('books')],
    ['N', () => panels.open('alerts')],
    ['6', () => toggleSection(play)],
    ['7', () => panels.open('timelapse')],
    ['0', () => (play.isEditing || play.mine.draft?.isOwn) && panels.open('events')],
    ['U', panels.toggleMap],
    ['Z', () => toggleSlice(play)],
    [WALLS_KEY, () => toggleWalls(play)],
    ['[', () => stepLevel(play, 1)],
    [']', () => stepLevel(play, -1)],
    ['F2', () => play.switchMode()],
    ['Backspace', () => play.hand.undo()],
    ['PageUp', () => stepLevel(play, 1)],
    ['PageDown', () => stepLevel(play, -1)],
    ['I', () => play.hand.use(pipette(play.decks))],
    ['X', () => play.hand.use(new SelectTool(play.decks, 'demolish'))],
    ['M', () => play.hand.use(new SelectTool(play.decks, 'move'))],
    ['R', () => play.hand.rotate()],
    [`${SPEEDS.length + 1}`, () => toggleRush(play)],
    ['Space', () => togglePause(play)],
    ['Ctrl+Z', () => play.give(undo, {})],
    ['Ctrl+Shift+Z', () => play.give(redo, {})],
    ['Ctrl+Y', () => play.give(redo, {})],
    ['Enter', () => (cursor.at ? cursor[withShift ? 'hold' : 'press']() : play.hand.confirm())],
  ]);
  const stride = withShift ? STRIDE : 1;
  for (const { key, by } of NUDGES) {
    keys.set(key, () => {
      // The next Enter is for the map, and not for the button that chose the tool.
      (document.activeElement as HTMLElement | null)?.blur();
      if (play.hand.ghost && !cursor.at) play.hand.nudge(by);
      else cursor.move([by[0] * stride, by[1] * stride]);
    });
  }
  for (const { key, run } of actionsOf(play)) keys.set(key, () => run(play, panels.open));
  for (const [n, speed] of SPEEDS.entries()) {
    keys.set(`${n + 1}`, () => play.update(() => Object.assign(play.clock, { speed, paused: false })));
  }
  return keys;
}

export function onShortcut(event: KeyboardEvent, play: Play, panels: Panels): void {
  const name = nameOf(event);
  if (!name || event.defaultPrevented) return;
  const target = event.target as Element;
  if (name === 'Escape' ? target.closest('dialog') : isForField(event)) return;
  // A button reached by the keyboard keeps its own keys.
  if ((name === 'Space' || name === 'Enter') && target.matches('button, summary')) return;
  if (name.startsWith('Arrow') && target.closest('.card, .scroll')) return;
  const shortcut = shortcutsFor(play, panels, event.shiftKey).get(name);
  if (!shortcut) return;
  event.preventDefault();
  if (!event.repeat || repeats(name)) shortcut();
}
