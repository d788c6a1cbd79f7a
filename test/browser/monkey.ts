/**
 * Runs in the page, so it can use nothing from outside itself. It drives the frames and the clock too, so that a
 * seed plays much the same game on any machine. Resolves to how many gestures of each kind it made.
 */
export async function monkey({ seed, gestures }) {
  const FRAME_MS = 100;
  const GESTURES_A_FRAME = 25;
  /** Gestures for which a dialog's control rests once used, since many make a new site, which takes a second. */
  const DIALOG_REST = 4000;
  const LARGEST_SITE = 128;
  const KEYS = [
    ...'abcdefghijklmnopqrstuvwxyz12349 `?',
    ...['Escape', 'Enter', 'Enter', 'Enter', 'Backspace', 'Delete', 'Tab', 'F2', 'PageUp', 'PageDown'],
    ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
  ];
  const TEXTS = [
    '',
    ' ',
    '0',
    '1',
    '7',
    '-3',
    '0.25',
    '1e99',
    '99999999999',
    'NaN',
    '<b>"x',
    '__proto__',
    'é☃',
  ];
  const LINES = [
    'help',
    'tick 3',
    'undo',
    'redo',
    'hire builder',
    'blast',
    'edit',
    'play',
    'route from:',
    'check',
  ];

  let state = seed;
  const random = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return (Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
  const pick = (list) => list[Math.floor(random() * list.length)];
  const anywhere = () => [random() * innerWidth, random() * innerHeight];
  const near = (at) => at.map((each) => each + (random() - 0.5) * 240);

  const realFrame = window.requestAnimationFrame.bind(window);
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  await new Promise(realFrame);
  let now = performance.now();
  // Work that is budgeted by the clock must see it move.
  performance.now = () => (now += 1);
  const frame = () => {
    now += FRAME_MS;
    for (const callback of waiting.splice(0)) callback(now);
  };
  // A made-up pointer cannot be captured, and nobody is there to take a download.
  Element.prototype.setPointerCapture = () => {};
  HTMLAnchorElement.prototype.click = () => {};

  const canvas = document.querySelector('#game canvas');
  const dialog = () => [...document.querySelectorAll('dialog:modal')].at(-1);
  const usedAt = new Map();
  let count = 0;
  const control = (selector) => {
    const all = [...(dialog() ?? document).querySelectorAll(selector)];
    while (all.length > 0) {
      const [each] = all.splice(Math.floor(random() * all.length), 1);
      if (each.disabled || each.closest('[inert], .banners') || !each.checkVisibility()) continue;
      if (!dialog()) return each;
      const name = each.ariaLabel ?? (each.name || each.textContent);
      if (count - (usedAt.get(name) ?? -DIALOG_REST) < DIALOG_REST) continue;
      usedAt.set(name, count);
      return each;
    }
  };
  const send = (target, Kind, type, init) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...init }));
  const pointer = (pointerId, button = 0) => {
    const pointerType = pointerId === 1 ? 'mouse' : 'touch';
    return (type, [clientX, clientY], buttons = 1) =>
      send(canvas, PointerEvent, `pointer${type}`, {
        ...{ pointerId, pointerType, isPrimary: pointerId < 3, clientX, clientY, button, buttons },
      });
  };
  const anyPointer = () => pointer(pick([1, 2]), pick([0, 0, 0, 0, 0, 0, 0, 0, 1, 2]));
  const ending = () => (random() < 0.1 ? 'cancel' : 'up');

  const kinds = {
    tap() {
      const [press, at] = [anyPointer(), anywhere()];
      press('move', at, 0);
      press('down', at);
      press(ending(), at);
    },
    async drag() {
      const [press, from] = [anyPointer(), anywhere()];
      press('down', from);
      press('move', near(from));
      if (random() < 0.15) await kinds[pick(['key', 'button', 'wheel'])]();
      const to = near(from);
      press('move', to);
      press(ending(), to);
    },
    pinch() {
      const fingers = [2, 3].map((id) => [pointer(id), anywhere()]);
      for (const type of ['down', 'move', ending()]) for (const [press, at] of fingers) press(type, near(at));
    },
    wheel() {
      const [clientX, clientY] = anywhere();
      send(canvas, WheelEvent, 'wheel', { clientX, clientY, deltaY: (random() - 0.5) * 900, deltaMode: 0 });
    },
    key() {
      const key = pick(KEYS);
      const code = /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key;
      const init = { key, code, ctrlKey: 'zy'.includes(key), shiftKey: random() < 0.1 };
      const isLeft = send(document.activeElement, KeyboardEvent, 'keydown', init);
      if (isLeft && key === 'Escape') dialog()?.requestClose();
      send(document.activeElement, KeyboardEvent, 'keyup', init);
    },
    button() {
      document.activeElement.blur();
      const button = control('button, summary, input[type=checkbox], input[type=radio]');
      if (button) button.click();
      else dialog()?.requestClose();
    },
    field() {
      const field = control('input:not([type=file], [type=checkbox], [type=radio]), select, textarea');
      if (!field) return kinds.button();
      field.focus();
      field.value = field.options
        ? pick([...field.options].filter(({ value }) => !(value > LARGEST_SITE)))?.value
        : pick(random() < 0.7 ? TEXTS : LINES);
      for (const type of ['input', 'change']) send(field, Event, type);
      if (send(field, KeyboardEvent, 'keydown', { key: 'Enter' }) && field.isConnected)
        field.form?.requestSubmit();
      field.blur();
    },
  };
  const ON_THE_MAP = 'tap tap tap drag drag pinch wheel key key key button button button button field'.split(
    ' ',
  );
  const IN_A_DIALOG = 'key button button field'.split(' ');

  const made = {};
  while (++count <= gestures) {
    const kind = pick(dialog() ? IN_A_DIALOG : ON_THE_MAP);
    made[kind] = (made[kind] ?? 0) + 1;
    await kinds[kind]();
    if (count % GESTURES_A_FRAME === 0) frame();
    // Lets storage and timers answer.
    if (count % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return made;
}
