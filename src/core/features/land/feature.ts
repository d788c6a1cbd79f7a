import { defineFeature } from '../feature.ts';
import { claim } from './claim.ts';
import { cell, survey } from './queries.ts';

/** Buying land, and looking at what is under it. */
export const landFeature = defineFeature({
  orders: [claim],
  queries: [cell, survey],
});
