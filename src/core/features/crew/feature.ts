import { defineFeature } from '../feature.ts';
import { keepBedside } from './berths.ts';
import { dining, eating, sleeping } from './breaks.ts';
import { driving } from './driving.ts';
import { evacuating, parking } from './idling.ts';
import { crewNotices } from './notices.ts';
import { buy, dismiss, hire, rally, refit, sell, shift, tow, train } from './orders.ts';
import { listCrew } from './queries.ts';
import { stepTowing } from './towing.ts';
import { stepCrew } from './work.ts';

/** People and machines: hiring them, their shifts, and setting each to work. */
export const crewFeature = defineFeature({
  orders: [hire, buy, dismiss, sell, refit, train, shift, tow, rally],
  queries: [listCrew],
  systems: [stepCrew, stepTowing],
  jobs: [driving, dining, eating, sleeping, parking, evacuating],
  turns: { driver: 5 },
  notices: crewNotices,
  onDisturbed: keepBedside,
});
