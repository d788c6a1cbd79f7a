import { attempt, Refusal } from '../../src/core/base/refusal.ts';
import { carryOut } from '../../src/core/commands/order.ts';
import { ORDERS } from '../../src/core/game/features.ts';

/** Gives an order, and throws its refusal if there is one. */
export function mustGive(mine, name, args) {
  return carryOut(
    mine,
    ORDERS.find((order) => order.name === name),
    args,
  );
}

/** Gives an order, and says whether it was accepted. */
export function give(mine, name, args) {
  return !(attempt(() => mustGive(mine, name, args)) instanceof Refusal);
}

export const square = (x, y, half) => [
  [x - half, y - half],
  [x + half, y + half],
];
