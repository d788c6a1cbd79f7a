import { HeldKeys, isForField } from '../../src/tools/input/keys.ts';
import type { View } from '../view.ts';

/** Pixels a millisecond. */
const PAN_SPEED = 0.7;
/** Milliseconds to double the zoom. */
const ZOOM_MS = 500;

/** Pans and zooms for as long as the camera's keys are held. Call the result each frame. */
export function bindCameraKeys(view: View): (elapsedMs: number) => void {
  const held = new HeldKeys();
  window.addEventListener('keydown', (event) => isForField(event) || held.down(event));
  window.addEventListener('keyup', (event) => held.up(event));
  // Whatever takes the focus or hides the page may keep a key's release to itself, and so may the browser's menu.
  for (const type of ['blur', 'focusin']) window.addEventListener(type, () => held.clear());
  document.addEventListener('visibilitychange', () => held.clear());
  window.addEventListener('contextmenu', (event) => event.defaultPrevented || held.clear());
  return (elapsedMs) => {
    const [across, down] = [held.axis('PanRight', 'PanLeft'), held.axis('PanDown', 'PanUp')];
    const closer = held.axis('ZoomOut', 'ZoomIn');
    if (across !== 0 || down !== 0) view.pan(across * PAN_SPEED * elapsedMs, down * PAN_SPEED * elapsedMs);
    if (closer !== 0) view.zoom(2 ** ((closer * elapsedMs) / ZOOM_MS), [view.size[0] / 2, view.size[1] / 2]);
  };
}
