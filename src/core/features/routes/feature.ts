import type { Feature } from '../feature.ts';
import { ROUTE_QUERIES } from './queries.ts';

/** Questions for the router. */
export const routesFeature = {
  queries: ROUTE_QUERIES,
} satisfies Feature;
