import type { Feature } from '../feature.ts';
import { stepBuildings } from './behaviours.ts';
import { crusher, dump } from './outlets.ts';

/** Buildings that do something. */
export const plantFeature: Feature = {
  systems: [stepBuildings],
  behaviours: { crusher, dump },
};
