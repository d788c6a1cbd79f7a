import { redo, undo } from '../core/orders/undo.ts';
import { SPEEDS } from '../tools/clock.ts';
import { pipette } from '../tools/pipette.ts';
import type { Play } from '../tools/play.ts';
import { SelectTool } from '../tools/select-tool.ts';
import { actionsOf, type Sheet } from './actions.ts';
import { toggleRoutes } from './route-panel.tsx';
import { NUDGES } from './tool-strip.tsx';
import { togglePause } from './top-bar.tsx';

export interface Panels {
  open(panel: Sheet): void;
  openConsole(): void;
  /** Puts down the tool, the selection and any panel. */
  dismiss(): void;
}

function shortcutsFor(play: Play, panels: Panels): Map<string, () => void> {
  const keys = new Map<string, () => void>([
    ['escape', panels.dismiss],
    ['`', panels.openConsole],
    ['o', () => toggleRoutes(play)],
    ['p', () => play.watchTraffic(!play.showsTraffic)],
    ['k', () => play.check(!play.showsChecks)],
    ['f2', () => play.switchMode()],
    ['backspace', () => play.undo()],
    ['pageup', () => play.update(() => play.decks.step(1))],
    ['pagedown', () => play.update(() => play.decks.step(-1))],
    ['i', () => play.use(pipette(play.decks))],
    ['x', () => play.use(new SelectTool(play.decks, 'demolish'))],
    ['m', () => play.use(new SelectTool(play.decks, 'move'))],
    ['r', () => play.rotate()],
    [' ', () => togglePause(play)],
    ['enter', () => play.confirm()],
  ]);
  for (const { key, by } of NUDGES) keys.set(key.toLowerCase(), () => play.nudge(by));
  for (const { key, run } of actionsOf(play)) keys.set(key.toLowerCase(), () => run(play, panels.open));
  for (const [n, speed] of SPEEDS.entries()) {
    keys.set(`${n + 1}`, () => play.update(() => Object.assign(play.clock, { speed, paused: false })));
  }
  return keys;
}

export function onShortcut(event: KeyboardEvent, play: Play, panels: Panels): void {
  const target = event.target as Element;
  const key = event.key.toLowerCase();
  if (event.altKey || target.closest('input, select, dialog')) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    play.give(key === 'y' || event.shiftKey ? redo : undo, {});
    return;
  }
  // A button reached by the keyboard keeps its own keys.
  if ((key === ' ' || key === 'enter') && target.matches('button')) return;
  const shortcut = shortcutsFor(play, panels).get(key);
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}
