import type { Feature } from '../feature.ts';
import { stepCareer } from './career.ts';
import { burnFuel, stepBooks } from './costs.ts';
import { stepGoals } from './goals.ts';

/** Running costs, contracts, ranks, and winning or losing a level. */
export const economyFeature: Feature = {
  systems: [stepBooks, stepCareer, stepGoals],
  onDriven: burnFuel,
};
