import { tickOf } from '../../../core/base/ticks.ts';
import type { Unit } from '../../../core/features/plant/network.ts';
import { placeOf, stockOf } from '../../../core/features/plant/stocks.ts';
import { stoppageOf } from '../../../core/features/plant/stoppages.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';

/** Ticks for which a unit must have stood still before that shows. The gap between two loads is not worth a badge. */
const AFTER = { blocked: 2, untended: 2, starved: 20 };

export interface Badge {
  /** One that is `waiting` is backed up behind another, which is `blocked` or `untended`. */
  kind: 'blocked' | 'waiting' | 'starved' | 'untended';
  at: Plan;
}

/** A conveyor has a badge only if the fault is its own, since the player can already see that it is still or empty. */
export function badgeOf(mine: Mine, unit: Unit): Badge | undefined {
  const { state = 'working', since = 0 } = stockOf(mine, unit) ?? {};
  if (state === 'working' || tickOf(mine.world) - since < AFTER[state]) return undefined;
  const stoppage = stoppageOf(mine, unit);
  if (stoppage) return { kind: state, at: stoppage.at };
  if (unit.conveyor && (state === 'blocked' || unit.sources.length > 0)) return undefined;
  return { kind: state === 'blocked' ? 'waiting' : state, at: placeOf(unit.piece) };
}
