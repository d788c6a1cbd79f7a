import { stepSearches, stepTraffic } from '../../traffic/travel.ts';
import { defineFeature } from '../feature.ts';
import { jamNotices } from './notices.ts';
import { trafficReport } from './queries.ts';
import { liftZone, zone } from './zones.ts';

/** Moving everyone along their routes, and the zones that steer them. */
export const trafficFeature = defineFeature({
  orders: [zone],
  queries: [trafficReport],
  systems: [stepSearches, stepTraffic],
  runsInTrial: true,
  notices: jamNotices,
  withdrawal: liftZone,
});
