import type { Mine } from '../../../core/sim/mine.ts';
import type { Agent } from '../../../core/state/world.ts';

export function reliefDrivers(mine: Mine): Agent[] {
  return mine.crew('driver').filter(({ person }) => person?.shift === 'late');
}

/** The relief drivers who lack the licence for the largest machine, and the price of one more licence for each. */
export function untrainedRelief(mine: Mine): { drivers: Agent[]; cost: number } {
  const { licencePrices } = mine.content.rules;
  const machines = mine.world.agents.filter(({ person }) => !person);
  const needed = Math.max(0, ...machines.map((machine) => mine.tierOf(machine)));
  const licenceOf = ({ person }: Agent): number => person?.licence ?? 0;
  const drivers = reliefDrivers(mine).filter((driver) => licenceOf(driver) < needed);
  return { drivers, cost: drivers.reduce((sum, driver) => sum + licencePrices[licenceOf(driver) - 1], 0) };
}
