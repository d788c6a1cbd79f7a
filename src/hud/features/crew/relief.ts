import { train } from '../../../core/features/crew/orders.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Agent } from '../../../core/state/world.ts';

export function reliefDrivers(mine: Mine): Agent[] {
  return mine.crew('driver').filter(({ person }) => person?.shift === 'late');
}

/** The relief drivers who lack the licence for the largest machine, and the price of one more licence for each. */
export function untrainedRelief(mine: Mine): { drivers: Agent[]; cost: number } {
  const machines = mine.world.agents.filter(({ person }) => !person);
  const needed = Math.max(0, ...machines.map((machine) => mine.tierOf(machine)));
  const drivers = reliefDrivers(mine).filter(({ person }) => (person?.licence ?? 0) < needed);
  return { drivers, cost: drivers.reduce((sum, { id }) => sum + train.plan(mine, { id }).cost, 0) };
}
