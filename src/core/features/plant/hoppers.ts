import { tickOf } from '../../base/ticks.ts';
import { isBuilt } from '../../decks/pieces.ts';
import type { Mine } from '../../sim/mine.ts';
import type { MachineKind } from '../../state/plant.ts';
import type { Piece } from '../../state/world.ts';
import { networkOf, targetsOf, type Unit } from './network.ts';
import { isFull, stockOf } from './stocks.ts';

/** Ticks for which a full hopper must have stood still before haulers give up on it. */
const PATIENCE = 15;
/** The most units down a line that are looked at for its rate. */
const LOOK_AHEAD = 32;

/** A hopper's id as an outlet, far above any order's id. One order may place several hoppers, so it is made from where each stands. */
export function outletIdOf({ rect, z }: Piece): number {
  return ((z / 500 + 2 ** 15) * 2 ** 14 + rect.y0 * 2 + 2 ** 13) * 2 ** 14 + rect.x0 * 2 + 2 ** 13;
}

function isJammed(mine: Mine, hopper: Unit): boolean {
  const stock = stockOf(mine, hopper);
  if (!stock || stock.state === 'working' || tickOf(mine.world) - stock.since < PATIENCE) return false;
  return isFull(mine, hopper.kind as MachineKind, stock);
}

/** Those that haulers may be sent to. */
export function openHoppers(mine: Mine): Unit[] {
  return networkOf(mine).hoppers.filter((unit) => isBuilt(unit.piece) && !isJammed(mine, unit));
}

/** Tonnes a minute: that of the slowest unit before the line forks or comes to a bin. */
export function lineRate(hopper: Unit): number {
  let rate = hopper.kind.rate;
  let next = targetsOf(hopper);
  for (let n = 0; n < LOOK_AHEAD && next.length === 1 && !next[0].machine?.stores; n++) {
    rate = Math.min(rate, next[0].kind.rate);
    next = next[0].links.side.length > 0 ? [] : targetsOf(next[0]);
  }
  return rate;
}
