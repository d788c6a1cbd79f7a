import { centreOf, sizeOf } from '../../core/geometry/plane.ts';
import { layout } from './key-labels.ts';
import { sharesOf } from './measure.ts';

/** Milliseconds for which a mouse rests before a tip shows, and pixels kept around one. */
const DELAY_MS = 350;
const GAP = 6;

/** The attributes that give a control a tip, which shows under a mouse and on keyboard focus. */
export function tip(text: string, shortcut?: string): Record<string, string | undefined> {
  return {
    'data-tip': text,
    'data-key': shortcut,
    'aria-keyshortcuts': shortcut && layout.labelOf(shortcut).replace('Ctrl', 'Control'),
  };
}

const percent = (share: number): string => `${100 * share}%`;

/** Puts the bubble under its control, or over one in the lower half of the window. There it clears the whole of a tool's strip, whose figures the control changes. */
function place(bubble: HTMLElement, control: HTMLElement): void {
  bubble.style.inset = '';
  const [box, own] = [sharesOf(control), sharesOf(bubble)];
  const [width, height] = sizeOf(own);
  const left = percent(centreOf(box)[0] - width / 2);
  bubble.style.left = `clamp(${GAP}px, ${left}, ${percent(1 - width)} - ${GAP}px)`;
  const { y0 } = sharesOf(control.closest('.tool-strip') ?? control);
  bubble.style.top =
    box.y0 > 0.5 && y0 > height
      ? `calc(${percent(y0 - height)} - ${GAP}px)`
      : `calc(${percent(box.y1)} + ${GAP}px)`;
}

export function showTooltips(root: HTMLElement): void {
  const bubble = Object.assign(document.createElement('div'), { className: 'tooltip' });
  bubble.setAttribute('aria-hidden', 'true');
  let timer: ReturnType<typeof setTimeout> | undefined;

  const hide = (): void => {
    clearTimeout(timer);
    bubble.remove();
  };
  const show = (control: HTMLElement): void => {
    if (!control.isConnected) return;
    const { tip: text = '', key } = control.dataset;
    const keys = key
      ? [Object.assign(document.createElement('kbd'), { textContent: layout.labelOf(key) })]
      : [];
    bubble.replaceChildren(text, ...keys);
    // Nothing outside an open dialog can show over it.
    (control.closest('dialog') ?? root).append(bubble);
    place(bubble, control);
  };
  const offer = ({ target }: Event, delayMs: number): void => {
    const control = (target as Element).closest<HTMLElement>('[data-tip]');
    hide();
    if (control) timer = setTimeout(() => show(control), delayMs);
  };

  root.addEventListener('pointerover', (event) => event.pointerType === 'mouse' && offer(event, DELAY_MS));
  root.addEventListener(
    'focusin',
    (event) => (event.target as Element).matches(':focus-visible') && offer(event, 0),
  );
  for (const type of ['pointerout', 'pointerdown', 'focusout', 'keydown'])
    window.addEventListener(type, hide);
}
