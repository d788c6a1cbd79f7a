import { floorHeight, rampCell, rampLength } from '../ramps/layout.ts';
import { dollars, Refusal } from '../state/refusal.ts';
import { byId } from '../state/world.ts';
import { holeRefund } from './blasting.ts';
import { defineOrder } from './order.ts';
import * as param from './params.ts';
import { rampPrice } from './ramps.ts';

export const cancel = defineOrder({
  name: 'cancel',
  summary: 'Drops a drill pattern or the rest of a ramp, and refunds the work not done.',
  params: { id: param.id },
  plan(mine, { id }) {
    const pattern = byId(mine.world.patterns, id);
    if (pattern) return { cost: 0 - holeRefund(mine, pattern.holes), pattern };
    const ramp = byId(mine.world.ramps, id);
    if (!ramp) throw new Refusal('not_found', `There is no pattern or ramp ${id}.`);
    if (ramp.dug === rampLength(ramp)) throw new Refusal('finished', `Ramp ${id} is already dug.`);
    return { cost: 0 - rampPrice(mine, rampLength(ramp) - ramp.dug, ramp.width), ramp };
  },
  apply(mine, { pattern, ramp, cost }) {
    const { world } = mine;
    if (pattern) {
      world.patterns = world.patterns.filter((each) => each !== pattern);
      mine.reshaped(pattern.rect);
    } else if (ramp.dug === 0) {
      world.ramps = world.ramps.filter((each) => each !== ramp);
    } else {
      ramp.drop = ramp.top - floorHeight(ramp, ramp.dug);
      ramp.path = [ramp.path[0], rampCell(ramp, ramp.dug)];
    }
    return { message: `Cancelled, with ${dollars(-cost)} back.` };
  },
});
