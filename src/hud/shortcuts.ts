import { redo, undo } from '../core/orders/undo.ts';
import { pipette } from '../tools/camp/pipette.ts';
import { SelectTool } from '../tools/camp/select-tool.ts';
import { SPEEDS } from '../tools/clock.ts';
import type { Play } from '../tools/play.ts';
import { actionsOf, type Sheet } from './bars/actions.ts';
import { NUDGES } from './bars/tool-strip.tsx';
import { togglePause } from './bars/top-bar.tsx';
import { stepSlice, toggleSlice } from './map/slice-panel.tsx';
import { toggleRoutes } from './panels/route-panel.tsx';

export interface Panels {
  open(panel: Sheet): void;
  close(): void;
  openConsole(): void;
  openMenu(): void;
  toggleMap(): void;
  /** Puts down the tool, the selection and any panel. */
  dismiss(): void;
}

/** Steps that the cursor takes at once with Shift. */
const STRIDE = 5;

function shortcutsFor(play: Play, panels: Panels, withShift: boolean): Map<string, () => void> {
  const { cursor } = play;
  const keys = new Map<string, () => void>([
    ['escape', panels.dismiss],
    ['`', panels.openConsole],
    ['o', () => toggleRoutes(play)],
    ['p', () => play.watchTraffic(!play.showsTraffic)],
    ['k', () => play.check(!play.showsChecks)],
    ['j', () => panels.open('books')],
    ['n', () => panels.open('alerts')],
    ['u', panels.toggleMap],
    ['z', () => toggleSlice(play)],
    ['[', () => stepSlice(play, -1)],
    [']', () => stepSlice(play, 1)],
    ['f2', () => play.switchMode()],
    ['backspace', () => play.undo()],
    ['pageup', () => play.update(() => play.decks.step(1))],
    ['pagedown', () => play.update(() => play.decks.step(-1))],
    ['i', () => play.use(pipette(play.decks))],
    ['x', () => play.use(new SelectTool(play.decks, 'demolish'))],
    ['m', () => play.use(new SelectTool(play.decks, 'move'))],
    ['r', () => play.rotate()],
    [' ', () => togglePause(play)],
    ['enter', () => (cursor.at ? cursor[withShift ? 'hold' : 'press']() : play.confirm())],
  ]);
  const stride = withShift ? STRIDE : 1;
  for (const { key, by } of NUDGES) {
    keys.set(key.toLowerCase(), () => {
      // The next Enter is for the map, and not for the button that chose the tool.
      (document.activeElement as HTMLElement | null)?.blur();
      if (play.ghost && !cursor.at) play.nudge(by);
      else cursor.move([by[0] * stride, by[1] * stride]);
    });
  }
  for (const { key, run } of actionsOf(play)) keys.set(key.toLowerCase(), () => run(play, panels.open));
  for (const [n, speed] of SPEEDS.entries()) {
    keys.set(`${n + 1}`, () => play.update(() => Object.assign(play.clock, { speed, paused: false })));
  }
  return keys;
}

export function onShortcut(event: KeyboardEvent, play: Play, panels: Panels): void {
  const target = event.target as Element;
  const key = event.key.toLowerCase();
  const isTyping = target.matches('input, select') && key !== 'escape';
  if (event.altKey || event.defaultPrevented || isTyping || target.closest('dialog')) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    play.give(key === 'y' || event.shiftKey ? redo : undo, {});
    return;
  }
  // A button reached by the keyboard keeps its own keys.
  if ((key === ' ' || key === 'enter') && target.matches('button, summary')) return;
  if (key.startsWith('arrow') && target.closest('.card, .scroll')) return;
  const shortcut = shortcutsFor(play, panels, event.shiftKey).get(key);
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}
