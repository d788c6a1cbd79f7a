/** Milliseconds for which a mouse rests before a tip shows, and pixels kept around one. */
const DELAY_MS = 350;
const GAP = 6;

/** The attributes that give a control a tip, which shows under a mouse and on keyboard focus. */
export function tip(text: string, shortcut?: string): Record<string, string | undefined> {
  return {
    'data-tip': text,
    'data-key': shortcut,
    'aria-keyshortcuts': shortcut?.replace('Ctrl', 'Control'),
  };
}

/** It lies outside the HUD, which is scaled and whose panels clip. As a popover it shows over the menu too. */
export function showTooltips(root: HTMLElement): void {
  const bubble = Object.assign(document.createElement('div'), { className: 'tooltip', popover: 'manual' });
  bubble.setAttribute('aria-hidden', 'true');
  let timer: ReturnType<typeof setTimeout> | undefined;

  const hide = (): void => {
    clearTimeout(timer);
    bubble.remove();
  };
  const show = (control: HTMLElement): void => {
    if (!control.isConnected) return;
    const { tip: text = '', key } = control.dataset;
    const keys = key ? [Object.assign(document.createElement('kbd'), { textContent: key })] : [];
    bubble.replaceChildren(text, ...keys);
    document.body.append(bubble);
    bubble.showPopover?.();
    const [box, { width, height }] = [control.getBoundingClientRect(), bubble.getBoundingClientRect()];
    const left = Math.max(GAP, Math.min(innerWidth - width - GAP, box.left + (box.width - width) / 2));
    const top = box.top > innerHeight / 2 ? box.top - height - GAP : box.bottom + GAP;
    bubble.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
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
