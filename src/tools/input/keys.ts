/** What is read of a `KeyboardEvent`. */
export type KeyPress = Pick<
  KeyboardEvent,
  | 'key'
  | 'code'
  | 'keyCode'
  | 'isComposing'
  | 'shiftKey'
  | 'ctrlKey'
  | 'metaKey'
  | 'altKey'
  | 'getModifierState'
>;

/** The camera's keys go by where they lie, so that they keep their shape on every layout. */
const CAMERA = {
  KeyW: 'PanUp',
  KeyA: 'PanLeft',
  KeyS: 'PanDown',
  KeyD: 'PanRight',
  KeyQ: 'ZoomOut',
  KeyE: 'ZoomIn',
} as const;
export type CameraKey = (typeof CAMERA)[keyof typeof CAMERA];

/** The signs that are shortcuts, by their places on a US keyboard. */
const SIGNS: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Backquote: '`' };
/** The letters and digits that may be shortcuts: not the camera's six, nor 0, which Hungarian has on the console's key. */
const FREE = /^(?![WASDQE])[A-Z1-9]$/;
/** Keys that every layout names alike. */
const NAMED = /^(Arrow\w+|Page\w+|F\d+|Enter|Escape|Backspace|Tab)$/;
/** The `keyCode` of a press that an input method has taken. In Safari it alone marks the Enter that ends a word. */
const INPUT_METHOD = 229;

/** Keys that step, and so repeat while they are held. */
const STEPS = /^(Arrow\w+|Page\w+|Backspace|\[|\]|Ctrl\+.+)$/;

function cameraKeyAt(code: string): CameraKey | undefined {
  return CAMERA[code as keyof typeof CAMERA];
}

function isSign(character: string): boolean {
  return Object.values(SIGNS).includes(character);
}

/** What a US keyboard has at a place. */
function characterAt(code: string): string | undefined {
  return SIGNS[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

function plainName(key: string, code: string, withShift: boolean): string | undefined {
  const typed = key.toUpperCase();
  const isShortcut = FREE.test(typed) || isSign(typed);
  const camera = cameraKeyAt(code);
  if (camera) return withShift && isShortcut ? typed : camera;
  return isShortcut ? typed : characterAt(code);
}

/**
 * The one name of a press, such as `PanUp`, `F`, `[`, `Space` or `Ctrl+Z`. All that listens to keys goes by it,
 * so no press can do two things. A key is named by what it types if that is a shortcut, and otherwise by its
 * place. The camera's places come first: a shortcut that a layout puts on one of them is typed with Shift.
 */
export function nameOf(press: KeyPress): string | undefined {
  const { key, code, shiftKey, metaKey } = press;
  // Autofill sends a keydown without a key.
  if (!key || press.isComposing || (press.keyCode === INPUT_METHOD && key !== 'Dead')) return undefined;
  // Many layouts type the signs with AltGr, which Windows reports as Ctrl+Alt, and macOS as Alt.
  if (press.altKey || press.getModifierState('AltGraph')) return isSign(key) && !metaKey ? key : undefined;
  if (press.ctrlKey || metaKey) {
    // As in the browser's own shortcuts, place counts only where the layout has no Latin letters.
    const character = /^[ -~]$/.test(key) ? key.toUpperCase() : characterAt(code);
    return character && `Ctrl+${shiftKey ? 'Shift+' : ''}${character}`;
  }
  if (key === ' ') return 'Space';
  return NAMED.test(key) ? key : plainName(key, code, shiftKey);
}

export function repeats(name: string): boolean {
  return STEPS.test(name);
}

/** Whether a press goes to a field or a dialog, and so is not the game's. */
export function isForField({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, select, textarea, dialog') !== null;
}

/** A command's line without the accent that a dead key leaves at its start, if that key opened the console. */
export function withoutAccent(line: string): string {
  return line.replace(/^[`^´¨~ˇ°]/, '').replace(/^[À-ž]/, (letter) => letter.normalize('NFD')[0]);
}

/** The camera keys that are down. */
export class HeldKeys {
  /** By place, since a key's name can change while it is held. */
  private readonly held = new Map<string, string>();

  down(press: KeyPress): void {
    const camera = cameraKeyAt(press.code);
    // macOS reports no release of a key while Cmd is down.
    if (press.metaKey) this.clear();
    else if (camera && nameOf(press) === camera) this.held.set(press.code, camera);
    else this.held.delete(press.code);
  }

  up({ key, code }: KeyPress): void {
    if (key === 'Meta') this.clear();
    else this.held.delete(code);
  }

  clear(): void {
    this.held.clear();
  }

  /** 1 or -1 if only one of two opposite keys is down, and otherwise 0. */
  axis(less: CameraKey, more: CameraKey): number {
    const names = [...this.held.values()];
    return Number(names.includes(more)) - Number(names.includes(less));
  }
}

/** What is known of the player's layout, for telling them which key to press. */
export class Layout {
  /** What each place types with no other key down. */
  private readonly typed = new Map<string, string>();

  learn(code: string, key: string): void {
    const typed = key.toUpperCase();
    if (key.length !== 1 || !characterAt(code) || this.typed.get(code) === typed) return;
    // A place that types something new means another layout.
    if (this.typed.has(code)) this.typed.clear();
    this.typed.set(code, typed);
  }

  learnFrom(press: KeyPress): void {
    const isPlain = !(press.shiftKey || press.ctrlKey || press.metaKey || press.altKey);
    if (isPlain && nameOf(press) && !press.getModifierState('AltGraph')) this.learn(press.code, press.key);
  }

  /** What to press for the shortcut of this name. */
  labelOf(name: string): string {
    const places = [...this.typed.keys()].filter((code) => this.typed.get(code) === name);
    if (places.length > 0) return places.every(cameraKeyAt) ? `Shift+${name}` : name;
    // Letters and digits are printed on nearly every keyboard, but the signs are not.
    const [home = ''] = Object.entries(SIGNS).find(([, sign]) => sign === name) ?? [];
    const typed = this.typed.get(home);
    return typed && plainName(typed, home, false) === name ? typed : name;
  }
}
