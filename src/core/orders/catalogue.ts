import { blast, drill } from './blasting.ts';
import { demolish, place } from './buildings.ts';
import { cancel } from './cancel.ts';
import { dismiss, hire, rally } from './crew.ts';
import { claim, terrain } from './land.ts';
import type { Order } from './order.ts';
import { buildRamp, oneWay } from './ramps.ts';

/** Every kind of change to the world. */
export const ORDERS: readonly Order[] = [
  drill,
  blast,
  buildRamp,
  oneWay,
  cancel,
  place,
  demolish,
  claim,
  hire,
  dismiss,
  rally,
  terrain,
];
