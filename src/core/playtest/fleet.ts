import { payroll } from '../features/economy/costs.ts';
import type { Mine } from '../sim/mine.ts';
import { byNeeds } from '../state/bodies.ts';
import type { Tier } from '../state/mining.ts';

/** The biggest of the machines that have to get to the rubble. */
export function haulTier(mine: Mine): Tier {
  const machines = [...mine.crew('digger'), ...mine.crew('hauler')];
  const bodies = new Set(['t1', ...machines.map((each) => mine.kindOf(each).body)]);
  return [...bodies].sort((a, b) => byNeeds(mine.content, b, a))[0];
}

export function cheapestKind({ content: { crew } }: Mine, role: string): string | undefined {
  return Object.keys(crew)
    .filter((kind) => crew[kind].role === role)
    .sort((a, b) => crew[a].price - crew[b].price)[0];
}

/** Dollars that so many minutes of wages and fuel take. Fuel is reckoned to cost as much as wages. */
export function runningCost(mine: Mine, minutes: number): number {
  return mine.world.options.economy ? 2 * minutes * payroll(mine) : 0;
}
