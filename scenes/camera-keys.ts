import type { View } from './view.ts';

/** Pixels a millisecond. */
const PAN_SPEED = 0.7;
/** Milliseconds to double the zoom. */
const ZOOM_MS = 500;

/** WASD pans and Q and E zoom, by where the keys lie and for as long as they are held. Call the result each frame. */
export function bindCameraKeys(view: View): (elapsedMs: number) => void {
  const held = new Set<string>();
  window.addEventListener('keydown', (event) => {
    const busy = (event.target as Element).closest('input, select, dialog');
    if (!busy && !event.ctrlKey && !event.metaKey && !event.altKey) held.add(event.code);
  });
  window.addEventListener('keyup', (event) => held.delete(event.code));
  // Whatever takes the focus may keep the key's release to itself.
  for (const type of ['blur', 'focusin']) window.addEventListener(type, () => held.clear());
  const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));
  return (elapsedMs) => {
    if (held.size === 0) return;
    view.pan(axis('KeyD', 'KeyA') * PAN_SPEED * elapsedMs, axis('KeyS', 'KeyW') * PAN_SPEED * elapsedMs);
    view.zoom(2 ** ((axis('KeyQ', 'KeyE') * elapsedMs) / ZOOM_MS), [view.size[0] / 2, view.size[1] / 2]);
  };
}
