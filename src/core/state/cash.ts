import type { World } from './world.ts';

/** Takes dollars from the cash, and counts them as spent. A refund is negative. */
export function spend(world: World, amount: number): void {
  world.cash -= amount;
  world.ledger.spent += amount;
}
