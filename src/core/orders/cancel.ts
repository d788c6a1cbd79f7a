import type { Mine } from '../mine/mine.ts';
import { dollars, Refusal } from '../state/refusal.ts';
import { byId, type Ramp, type RampWork } from '../state/world.ts';
import { holeRefund } from './blasting.ts';
import { defineOrder } from './order.ts';
import * as param from './params.ts';
import { priceLeft } from './ramps.ts';

/** A ramp keeps the rows that are road. Half widened, it keeps its old width; half regraded, it takes its new line. */
function stopWork({ world }: Mine, ramp: Ramp, { kind, shape, rows, done }: RampWork): void {
  ramp.work = null;
  if (kind === 'dig') ramp.rows = done;
  if (kind === 'regrade' && done > 0) Object.assign(ramp, { shape, rows });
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
    const warnings =
      work.kind === 'regrade' && work.done > 0
        ? ['That leaves a step in the road until it is regraded.']
        : [];
    return { cost: 0 - priceLeft(mine, work), ramp, work, warnings };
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
