import { defineFeature } from '../feature.ts';
import { cutting, isWaitingToCut } from './cutting.ts';
import { extendRamp } from './extend.ts';
import { stepForeman, switchForeman } from './foreman.ts';
import { workNotices } from './notices.ts';
import { buildRamp } from './orders.ts';
import { suggestRoad } from './queries.ts';
import { backfillRamp, oneWay, regradeRamp, resumeRamp, widenRamp } from './rework.ts';
import { stepShots } from './row-shots.ts';
import { spiral } from './spiral.ts';
import { cancelWork } from './work.ts';

/** Haul roads: laying them out, cutting and reworking them, and the foreman who orders them unasked. */
export const rampsFeature = defineFeature({
  orders: [
    buildRamp,
    spiral,
    resumeRamp,
    extendRamp,
    widenRamp,
    regradeRamp,
    backfillRamp,
    oneWay,
    switchForeman,
  ],
  queries: [suggestRoad],
  systems: [stepShots, stepForeman],
  jobs: [cutting],
  notices: workNotices,
  withdrawal: cancelWork,
  isClearing: isWaitingToCut,
});
