import { defineFeature } from '../feature.ts';
import { stepBuildings } from './behaviours.ts';
import { plantNotices } from './notices.ts';
import { adjust, belt, chute } from './orders.ts';
import { crusher, dump } from './outlets.ts';
import { plant } from './report.ts';
import { stepPlant } from './running.ts';
import { tending } from './tending.ts';

/** Buildings that do something; and the machines and conveyors that a player lays out. */
export const plantFeature = defineFeature({
  orders: [belt, chute, adjust],
  queries: [plant],
  systems: [stepBuildings, stepPlant],
  jobs: [tending],
  turns: { operator: 4 },
  behaviours: { crusher, dump },
  notices: plantNotices,
});
