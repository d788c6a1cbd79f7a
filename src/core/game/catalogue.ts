import { switchForeman } from '../crew/foreman.ts';
import { blast, drill } from '../orders/blasting.ts';
import { demolish, place } from '../orders/buildings.ts';
import { cancel } from '../orders/cancel.ts';
import { dismiss, hire, rally } from '../orders/crew.ts';
import { claim, terrain } from '../orders/land.ts';
import type { Order } from '../orders/order.ts';
import { buildRamp } from '../orders/ramps.ts';
import { backfillRamp, oneWay, regradeRamp, widenRamp } from '../orders/rework.ts';
import { spiral } from '../planners/spiral.ts';

/** Every kind of change to the world. */
export const ORDERS: readonly Order[] = [
  drill,
  blast,
  buildRamp,
  spiral,
  widenRamp,
  regradeRamp,
  backfillRamp,
  oneWay,
  cancel,
  place,
  demolish,
  claim,
  hire,
  dismiss,
  rally,
  switchForeman,
  terrain,
];
