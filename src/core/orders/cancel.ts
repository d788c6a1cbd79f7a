import type { Mine } from '../mine/mine.ts';
import { dollars, Refusal } from '../state/refusal.ts';
import { byId, type Ramp, type RampWork } from '../state/world.ts';
import { holeRefund } from './blasting.ts';
import { defineOrder } from './order.ts';
import * as param from './params.ts';

/** A ramp keeps the rows that are road. After a widening or regrading that is cut short, it keeps its old shape. */
function stopWork({ world }: Mine, ramp: Ramp, { kind, rows, done }: RampWork): void {
  ramp.work = null;
  if (kind === 'dig') ramp.rows = done;
  if (kind === 'backfill') ramp.rows = rows - done;
  if (ramp.rows === 0) world.ramps = world.ramps.filter((each) => each !== ramp);
}

export const cancel = defineOrder({
  name: 'cancel',
  summary: 'Drops a drill pattern or the work on a ramp, and refunds what was not done.',
  params: { id: param.id },
  plan(mine, { id }) {
    const pattern = byId(mine.world.patterns, id);
    if (pattern) return { cost: 0 - holeRefund(mine, pattern.holes), pattern };
    const ramp = byId(mine.world.ramps, id);
    if (!ramp) throw new Refusal('not_found', `There is no pattern or ramp ${id}.`);
    const { work } = ramp;
    if (!work) throw new Refusal('finished', `There is no work in hand on ramp ${id}.`);
    return { cost: 0 - (work.rows - work.done) * work.rowPrice, ramp, work };
  },
  apply(mine, { pattern, ramp, work, cost }) {
    if (pattern) {
      mine.world.patterns = mine.world.patterns.filter((each) => each !== pattern);
      mine.reshaped(pattern.rect);
    } else {
      stopWork(mine, ramp, work);
    }
    return { message: `Cancelled, with ${dollars(-cost)} back.` };
  },
});
