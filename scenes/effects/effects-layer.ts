import { dollars } from '../../src/core/base/wording.ts';
import { contains, type Plan } from '../../src/core/geometry/plane.ts';
import type { PlayEvent } from '../../src/tools/play/open-game.ts';
import { Figure } from '../drawing/figures.ts';
import { FRESH_STEPS, type Layer, type Stage } from '../layer.ts';
import type { Dust } from './dust.ts';

const SALE_MS = 1600;
const MOST_SALES = 6;
const EARNED = 0xb9f58a;
const PUFFS: Partial<Record<PlayEvent['kind'], number>> = { dug: 3, drilled: 3, built: 3, tipped: 6 };

/** A puff of dust from each piece of work, and the price of each load. */
export function effectsLayer(stage: Stage, dust: Dust): Layer {
  const { play } = stage;
  const heard: { event: Extract<PlayEvent, { at: Plan }>; step: number }[] = [];
  const sales: { price: Figure; at: Plan; age: number }[] = [];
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
        sales.push({ price: new Figure(stage, `+${dollars(event.amount)}`), at: event.at, age: 0 });
      }
      for (const sale of sales) sale.age += realMs / SALE_MS;
      while (sales[0]?.age >= 1) sales.shift();
      for (const { price, at, age } of sales) {
        const rise = play.settings.reducedMotion ? 2 : 4 * age;
        price.draw([at[0], at[1] - rise], EARNED, Math.min(1, 2 - 2 * age));
      }
    },
  };
}
