import { defineFeature } from '../feature.ts';
import { binLoading } from './bin-loading.ts';
import { digging } from './digging.ts';
import { collecting, tipping } from './hauling.ts';
import { stepHauls } from './hauls.ts';
import { haulageNotices } from './notices.ts';
import { assign } from './orders.ts';

/** Diggers that load rubble, and haulers that carry it. */
export const haulageFeature = defineFeature({
  orders: [assign],
  systems: [stepHauls],
  jobs: [digging, tipping, binLoading, collecting],
  turns: { digger: 2, hauler: 3 },
  notices: haulageNotices,
});
