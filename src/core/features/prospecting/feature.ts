import { defineFeature } from '../feature.ts';
import { coreNotices, coring } from './drilling.ts';
import { cancelCore, core } from './orders.ts';

/** Where ore is hidden: the cores that show it. */
export const prospectingFeature = defineFeature({
  orders: [core],
  jobs: [coring],
  notices: coreNotices,
  withdrawal: cancelCore,
});
