import { defineFeature } from '../feature.ts';
import { stepPits } from './mining.ts';
import { pitNotices } from './notices.ts';
import { pit, pushback, setPit } from './orders.ts';
import { plans } from './queries.ts';
import { cancelPit } from './withdrawal.ts';

/** Pit plans: laying out benches and a road inside an outline, and having the crew mine them. */
export const pitsFeature = defineFeature({
  orders: [pit, pushback, setPit],
  queries: [plans],
  systems: [stepPits],
  notices: pitNotices,
  withdrawal: cancelPit,
});
