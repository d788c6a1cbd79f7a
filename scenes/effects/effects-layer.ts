import type Phaser from 'phaser';
import { dollars } from '../../src/core/base/wording.ts';
import { contains, type Plan } from '../../src/core/geometry/plane.ts';
import type { PlayEvent } from '../../src/tools/play/open-game.ts';
import { addLabel, pinLabel } from '../drawing/label.ts';
import { FRESH_STEPS, type Layer, type Stage } from '../layer.ts';
import type { Dust } from './dust.ts';

const SALE_MS = 1600;
const MOST_SALES = 6;
const PUFFS: Partial<Record<PlayEvent['kind'], number>> = { dug: 3, drilled: 3, built: 3, tipped: 6 };

/** A puff of dust from each piece of work, and the price of each load. */
export function effectsLayer(stage: Stage, dust: Dust): Layer {
  const { play } = stage;
  const heard: { event: Extract<PlayEvent, { at: Plan }>; step: number }[] = [];
  let sales: { label: Phaser.GameObjects.Text; at: Plan; age: number }[] = [];
  // Making a label is slow, so each is used again.
  const spare: Phaser.GameObjects.Text[] = [];
  return {
    hear(event) {
      if ('at' in event && contains(play.decks.drawn, ...event.at))
        heard.push({ event, step: play.mine.world.step });
    },
    draw({ realMs }) {
      for (const { event, step } of heard.splice(0)) {
        if (play.mine.world.step - step > FRESH_STEPS) continue;
        dust.raise('puff', ...event.at, PUFFS[event.kind] ?? 0);
        if (event.kind === 'dug') dust.raise('spill', ...event.at, 3);
        if (event.kind !== 'sold' || sales.length >= MOST_SALES) continue;
        const label = spare.pop() ?? addLabel(stage, 20).setColor('#b9f58a');
        sales.push({ label: label.setText(`+${dollars(event.amount)}`), at: event.at, age: 0 });
      }
      for (const sale of sales) {
        sale.age += realMs / SALE_MS;
        const rise = play.settings.reducedMotion ? 2 : 4 * sale.age;
        pinLabel(stage, sale.label.setAlpha(2 - 2 * sale.age), [sale.at[0], sale.at[1] - rise]);
        if (sale.age >= 1) spare.push(sale.label);
      }
      sales = sales.filter(({ age }) => age < 1);
    },
  };
}
