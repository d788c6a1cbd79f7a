import { defineFeature } from '../feature.ts';
import { burnFuel, stepBooks } from './costs.ts';
import { stepGoals } from './goals.ts';
import { cashNotices } from './notices.ts';

/** Running costs, contracts, and winning or losing a level. */
export const economyFeature = defineFeature({
  systems: [stepBooks, stepGoals],
  notices: cashNotices,
  onDriven: burnFuel,
});
