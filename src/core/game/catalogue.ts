import { demolish, lock, move, unlock, upgrade } from '../orders/alterations.ts';
import { blast, drill } from '../orders/blasting.ts';
import { allow, contract, goal, hint, level, spawn, star, tune } from '../orders/briefing.ts';
import { place } from '../orders/buildings.ts';
import { cancel } from '../orders/cancel.ts';
import {
  assign,
  buy,
  dismiss,
  hire,
  rally,
  refit,
  sell,
  shift,
  switchForeman,
  tow,
  train,
} from '../orders/crew.ts';
import { hull } from '../orders/hull.ts';
import { claim, terrain } from '../orders/land.ts';
import { copy, forget, paste } from '../orders/library.ts';
import { drop, edit, play, send } from '../orders/modes.ts';
import type { Order } from '../orders/order.ts';
import { deckRamp, door, floor, lift, room, stairs, wall } from '../orders/pieces.ts';
import { buildRamp } from '../orders/ramps.ts';
import { backfillRamp, oneWay, regradeRamp, resumeRamp, widenRamp } from '../orders/rework.ts';
import { land, paint, sculpt } from '../orders/sculpting.ts';
import { redo, undo } from '../orders/undo.ts';
import { zone } from '../orders/zones.ts';
import { spiral } from '../planners/spiral.ts';

/** Every kind of change to the world. */
export const ORDERS: readonly Order[] = [
  drill,
  blast,
  buildRamp,
  spiral,
  resumeRamp,
  widenRamp,
  regradeRamp,
  backfillRamp,
  oneWay,
  cancel,
  floor,
  wall,
  door,
  room,
  stairs,
  deckRamp,
  lift,
  place,
  move,
  upgrade,
  lock,
  unlock,
  demolish,
  copy,
  paste,
  forget,
  undo,
  redo,
  claim,
  hire,
  buy,
  dismiss,
  sell,
  refit,
  train,
  shift,
  assign,
  tow,
  zone,
  rally,
  switchForeman,
  edit,
  play,
  drop,
  send,
  terrain,
  sculpt,
  paint,
  land,
  hull,
  spawn,
  level,
  goal,
  contract,
  star,
  hint,
  allow,
  tune,
];
