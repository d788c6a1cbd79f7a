import { defineFeature } from '../feature.ts';
import { ROUTE_QUERIES } from './queries.ts';

/** Questions for the router. */
export const routesFeature = defineFeature({
  queries: ROUTE_QUERIES,
});
