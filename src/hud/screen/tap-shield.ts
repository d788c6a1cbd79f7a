/** Milliseconds within which a second tap is part of a double one. */
const DOUBLE_TAP_MS = 400;

/**
 * A button that goes or moves when it is pressed uncovers the map or another button, on which the second half of a
 * double tap would land. So the place is covered for a moment. A button that stays, such as a stepper's, can be tapped as fast as one likes.
 */
export function shieldDoubleTaps(root: HTMLElement): void {
  root.addEventListener('click', (event) => {
    const { clientX: x, clientY: y, detail } = event;
    const button = event.composedPath().find((each) => each instanceof HTMLButtonElement);
    if (!button || detail === 0) return;
    const pressed = performance.now();
    const watch = (): void => {
      if (!button.contains(document.elementFromPoint(x, y))) cover(x, y);
      // What a button starts may change the screen only some frames later.
      else if (performance.now() - pressed < DOUBLE_TAP_MS) requestAnimationFrame(watch);
    };
    queueMicrotask(watch);
  });
}

function cover(x: number, y: number): void {
  if (document.elementFromPoint(x, y)?.className === 'tap-shield') return;
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
