import { cancel } from '../commands/cancel.ts';
import type { Order } from '../commands/order.ts';
import type { Query, Sum } from '../commands/query.ts';
import { redo, undo } from '../commands/undo.ts';
import { doctorFeature } from '../doctor/feature.ts';
import { blastingFeature } from '../features/blasting/feature.ts';
import { campFeature } from '../features/camp/feature.ts';
import { careerFeature } from '../features/career/feature.ts';
import { crewFeature } from '../features/crew/feature.ts';
import { economyFeature } from '../features/economy/feature.ts';
import { editorFeature } from '../features/editor/feature.ts';
import { defineFeature, type Feature } from '../features/feature.ts';
import { flowFeature } from '../features/flow/feature.ts';
import { haulageFeature } from '../features/haulage/feature.ts';
import { landFeature } from '../features/land/feature.ts';
import { pitsFeature } from '../features/pits/feature.ts';
import { plantFeature } from '../features/plant/feature.ts';
import { prospectingFeature } from '../features/prospecting/feature.ts';
import { rampsFeature } from '../features/ramps/feature.ts';
import { routesFeature } from '../features/routes/feature.ts';
import { storyFeature } from '../features/story/feature.ts';
import { tipsFeature } from '../features/tips/feature.ts';
import { trafficFeature } from '../features/traffic/feature.ts';
import { wallsFeature } from '../features/walls/feature.ts';
import { status } from './status.ts';

/** Every feature. In each step their systems run in this order, and a role looks for their jobs in it. */
const LISTED = [
  rampsFeature,
  prospectingFeature,
  blastingFeature,
  pitsFeature,
  tipsFeature,
  wallsFeature,
  campFeature,
  haulageFeature,
  plantFeature,
  crewFeature,
  trafficFeature,
  flowFeature,
  storyFeature,
  economyFeature,
  careerFeature,
  landFeature,
  routesFeature,
  editorFeature,
  doctorFeature,
  defineFeature({ orders: [cancel, undo, redo] }),
] as const;

export const FEATURES: readonly Feature[] = LISTED;

type CommandsOf<F> = F extends Feature<infer O, infer Q, infer S> ? O | Q | S : never;

/** Every order, query and sum, each with its own name, parameters and reply. */
export type Defined = CommandsOf<(typeof LISTED)[number]> | typeof status;

/** Every kind of change to the world. */
export const ORDERS: readonly Order[] = FEATURES.flatMap(({ orders = [] }) => orders);
export const QUERIES: readonly Query[] = [status, ...FEATURES.flatMap(({ queries = [] }) => queries)];
export const SUMS: readonly Sum[] = FEATURES.flatMap(({ sums = [] }) => sums);
