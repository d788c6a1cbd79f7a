import { ORDERS } from '../../src/core/game/catalogue.ts';
import { carryOut } from '../../src/core/orders/order.ts';
import { attempt, Refusal } from '../../src/core/state/refusal.ts';

/** Gives an order, and says whether it was accepted. */
export function give(mine, name, args) {
  return !(
    attempt(() =>
      carryOut(
        mine,
        ORDERS.find((order) => order.name === name),
        args,
      ),
    ) instanceof Refusal
  );
}

export const square = (x, y, half) => [
  [x - half, y - half],
  [x + half, y + half],
];
