import { describe, expect, test } from 'vitest';
import { HeldKeys, Layout, nameOf, repeats, withoutAccent } from '../../src/tools/input/keys.ts';

const letters = (row) => [...row].map((letter) => `Key${letter}`);
const PLACES = [
  ...['Backquote', 'Digit1', 'Digit2', 'Digit3', 'Digit4'],
  ...[...letters('QWERTYUIOP'), 'BracketLeft', 'BracketRight'],
  ...[...letters('ASDFGHJKL'), 'Semicolon', 'Quote'],
  ...[...letters('ZXCVBNM'), 'Comma', 'Period', 'Slash'],
];
/** What each of those places types. A dead key is shown as •. */
const LAYOUTS = {
  QWERTY: "`1234 qwertyuiop[] asdfghjkl;' zxcvbnm,./",
  AZERTY: `²&é"' azertyuiop•$ qsdfghjklmù wxcvbn,;:!`,
  QWERTZ: '•1234 qwertzuiopü+ asdfghjklöä yxcvbnm,.-',
  Hungarian: '01234 qwertzuiopőú asdfghjkléá yxcvbnm,.-',
  Dvorak: "`1234 ',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz",
  Colemak: "`1234 qwfpgjluy;[] arstdhneio' zxcvbkm,./",
  Russian: 'ё1234 йцукенгшщзхъ фывапролджэ ячсмитьбю.',
  Greek: "`1234 ;ςερτυθιοπ[] ασδφγηξκλ•' ζχψωβνμ,./",
};
const SHORTCUTS = [...'BCFGHIJKLMNOPRTUVXZ1234[]`'];

function press(code, key, more = {}) {
  return { code, key, getModifierState: (name) => name === 'AltGraph' && more.altGraph === true, ...more };
}

describe.each(Object.entries(LAYOUTS))('on %s', (_, rows) => {
  const typed = [...rows.replaceAll(' ', '')].map((key) => (key === '•' ? 'Dead' : key));
  const plain = PLACES.map((code, n) => press(code, typed[n]));
  const shifted = plain.map(({ code, key }) => press(code, key.toUpperCase(), { shiftKey: true }));

  test('the camera keeps its six places, which do nothing else', () => {
    const camera = plain.filter((each) => /^(Pan|Zoom)/.test(nameOf(each) ?? ''));
    expect(Object.fromEntries(camera.map((each) => [each.code, nameOf(each)]))).toEqual({
      KeyQ: 'ZoomOut',
      KeyW: 'PanUp',
      KeyE: 'ZoomIn',
      KeyA: 'PanLeft',
      KeyS: 'PanDown',
      KeyD: 'PanRight',
    });
  });

  test('every shortcut has a key', () => {
    expect([...plain, ...shifted].map(nameOf)).toEqual(expect.arrayContaining(SHORTCUTS));
  });

  test('a label that names a key of the layout names one that gives its shortcut', () => {
    const layout = new Layout();
    for (const each of [...plain, ...shifted]) layout.learnFrom(each);
    for (const name of SHORTCUTS) {
      const label = layout.labelOf(name);
      const keys = label.startsWith('Shift+') ? shifted : plain;
      // A layout without the character has it printed at its US place.
      const named =
        keys.find(({ key }) => key.toUpperCase() === label.at(-1)) ??
        keys[LAYOUTS.QWERTY.replaceAll(' ', '').toUpperCase().indexOf(label)];
      expect(nameOf(named), label).toBe(name);
    }
  });
});

test.each([
  ['Dvorak F', press('KeyY', 'f'), 'F'],
  ['Russian F', press('KeyF', 'а'), 'F'],
  ['Caps Lock', press('KeyF', 'F'), 'F'],
  ['AZERTY Shift+Z', press('KeyW', 'Z', { shiftKey: true }), 'Z'],
  ['QWERTY Shift+W', press('KeyW', 'W', { shiftKey: true }), 'PanUp'],
  ['the number pad', press('Numpad2', '2'), '2'],
  ['the number pad without Num Lock', press('Numpad2', 'ArrowDown'), 'ArrowDown'],
  ['AltGr+8 on Windows', press('Digit8', '[', { ctrlKey: true, altKey: true }), '['],
  ['AltGr+9 on Linux', press('Digit9', ']', { altGraph: true }), ']'],
  ['Option+5', press('Digit5', '[', { altKey: true }), '['],
  ['AltGr+Q', press('KeyQ', '@', { altGraph: true }), undefined],
  ['Polish AltGr+Z', press('KeyZ', 'ż', { ctrlKey: true, altKey: true }), undefined],
  ['Alt+F', press('KeyF', 'f', { altKey: true }), undefined],
  ['QWERTZ Ctrl+Z', press('KeyY', 'z', { ctrlKey: true }), 'Ctrl+Z'],
  ['AZERTY Cmd+Z', press('KeyW', 'z', { metaKey: true }), 'Ctrl+Z'],
  ['AZERTY Ctrl+W', press('KeyZ', 'w', { ctrlKey: true }), 'Ctrl+W'],
  ['Russian Ctrl+Shift+Z', press('KeyZ', 'Я', { ctrlKey: true, shiftKey: true }), 'Ctrl+Shift+Z'],
  ['a dead backquote', press('Backquote', 'Dead', { keyCode: 229 }), '`'],
  ['a letter for an input method', press('KeyF', 'Process', { keyCode: 229 }), undefined],
  ['Escape within a word', press('Escape', 'Escape', { isComposing: true }), undefined],
  ["Safari's Enter that ends a word", press('Enter', 'Enter', { keyCode: 229 }), undefined],
  ["autofill's event, which has no key", {}, undefined],
])('%s has the right name', (_, event, name) => {
  expect(nameOf(event)).toBe(name);
});

test('labels follow a change of layout', () => {
  const layout = new Layout();
  layout.learnFrom(press('KeyW', 'z'));
  layout.learnFrom(press('BracketRight', '$'));
  expect(['Z', ']', 'Ctrl+Z'].map((name) => layout.labelOf(name))).toEqual(['Shift+Z', '$', 'Ctrl+Z']);
  layout.learnFrom(press('KeyW', 'w'));
  expect(['Z', ']'].map((name) => layout.labelOf(name))).toEqual(['Z', ']']);
});

test('steps repeat, and switches and orders do not', () => {
  const steps = ['ArrowLeft', 'PageUp', '[', ']', 'Backspace', 'Ctrl+Z'];
  expect([...steps, 'Z', 'B', 'R', 'Space', 'Enter', 'Escape', 'F2', '`'].filter(repeats)).toEqual(steps);
});

test('a camera key is held until it is released, under whatever name', () => {
  const held = new HeldKeys();
  held.down(press('KeyW', 'z'));
  expect(held.axis('PanDown', 'PanUp')).toBe(1);
  held.down(press('KeyS', 's'));
  expect(held.axis('PanDown', 'PanUp')).toBe(0);
  held.up(press('KeyW', 'Z', { shiftKey: true }));
  expect(held.axis('PanDown', 'PanUp')).toBe(-1);
});

test('nothing stays held after Cmd, which hides releases', () => {
  const held = new HeldKeys();
  held.down(press('KeyD', 'd'));
  held.down(press('MetaLeft', 'Meta', { metaKey: true }));
  held.down(press('KeyD', 'd', { metaKey: true }));
  expect(held.axis('PanLeft', 'PanRight')).toBe(0);
});

test('the accent of the dead key that opened the console is dropped, and no other', () => {
  expect(['^help', 'èdit', '`', 'save Émile^'].map(withoutAccent)).toEqual([
    'help',
    'edit',
    '',
    'save Émile^',
  ]);
});
