import { expect, test } from 'vitest';
import { LabelPool } from '../../scenes/drawing/label.ts';

/** Stands in for a Phaser text, and notes each colour that it is given. */
function fakeLabel() {
  const label = { style: { color: '#fff' }, colours: [] };
  for (const method of ['setOrigin', 'setDepth', 'setText', 'setVisible', 'setPosition', 'setScale'])
    label[method] = () => label;
  label.setColor = (colour) => {
    label.style.color = colour;
    label.colours.push(colour);
  };
  return label;
}

test('a label that is used again takes a new colour with the same text, and is not repainted otherwise', () => {
  const label = fakeLabel();
  const pool = new LabelPool({ scene: { add: { text: () => label } }, view: { scale: 16 } }, 16);
  for (const colour of [undefined, '#ff0000', '#ff0000', '#00ff00'])
    pool.show([{ text: 'Goal', at: [0, 0], colour }]);
  expect(label.colours).toEqual(['#ff0000', '#00ff00']);
});
