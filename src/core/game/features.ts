import { cancel } from '../commands/cancel.ts';
import type { Order } from '../commands/order.ts';
import { redo, undo } from '../commands/undo.ts';
import { blast, drill } from '../features/blasting/orders.ts';
import { demolish, lock, move, unlock, upgrade } from '../features/camp/alterations.ts';
import { hull } from '../features/camp/hull.ts';
import { copy, forget, paste } from '../features/camp/library.ts';
import { deckRamp, door, floor, lift, room, stairs, wall } from '../features/camp/pieces.ts';
import { place } from '../features/camp/place.ts';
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
} from '../features/crew/orders.ts';
import { allow, contract, goal, hint, level, spawn, star, tune } from '../features/editor/briefing.ts';
import { drop, edit, play, send } from '../features/editor/modes.ts';
import { land, paint, sculpt } from '../features/editor/sculpting.ts';
import { claim, terrain } from '../features/land/claim.ts';
import { buildRamp } from '../features/ramps/orders.ts';
import { backfillRamp, oneWay, regradeRamp, resumeRamp, widenRamp } from '../features/ramps/rework.ts';
import { spiral } from '../features/ramps/spiral.ts';
import { zone } from '../features/traffic/zones.ts';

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
