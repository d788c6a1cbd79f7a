import type { Feature } from '../feature.ts';
import { cutting, isWaitingToCut } from './cutting.ts';
import { stepForeman, switchForeman } from './foreman.ts';
import { workNotices } from './notices.ts';
import { buildRamp, cancelWork } from './orders.ts';
import { suggestRoad } from './queries.ts';
import { backfillRamp, oneWay, regradeRamp, resumeRamp, widenRamp } from './rework.ts';
import { spiral } from './spiral.ts';

/** Haul roads: laying them out, cutting and reworking them, and the foreman who orders them unasked. */
export const rampsFeature: Feature = {
  orders: [buildRamp, spiral, resumeRamp, widenRamp, regradeRamp, backfillRamp, oneWay, switchForeman],
  queries: [suggestRoad],
  systems: [stepForeman],
  jobs: [cutting],
  notices: workNotices,
  withdrawal: cancelWork,
  isClearing: isWaitingToCut,
};
