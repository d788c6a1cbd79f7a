import { defineFeature } from '../feature.ts';
import { stepCareer } from './career.ts';
import { burnFuel, stepBooks } from './costs.ts';
import { stepGoals } from './goals.ts';
import { cashNotices } from './notices.ts';

/** Running costs, contracts, ranks, and winning or losing a level. */
export const economyFeature = defineFeature({
  systems: [stepBooks, stepCareer, stepGoals],
  notices: cashNotices,
  onDriven: burnFuel,
});
