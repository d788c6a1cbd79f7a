import { tryEach } from '../../base/choosing.ts';
import { planOf, squaredDistance } from '../../geometry/plane.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, take } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import { idSchema } from '../../state/measures.ts';
import type { Agent } from '../../state/world.ts';
import { climbInto, STEP_UP } from './berths.ts';

export function cabSite(mine: Mine, machine: Agent): WorkSite {
  return { rect: mine.footprintOf(machine), z: machine.at[2], gap: [0, 0], reach: STEP_UP };
}

export function mayDrive(mine: Mine, { person }: Agent, machine: Agent): boolean {
  return (person?.licence ?? 0) >= mine.tierOf(machine);
}

/** Whether a driver's task is to drive the machine that they are in, and they still may. */
export function staysAboard(mine: Mine, driver: Agent): boolean {
  const { task } = driver;
  const machine = mine.roster.machineOf(driver);
  return (
    machine !== undefined &&
    task?.kind === 'drive' &&
    task.machine === machine.id &&
    mayDrive(mine, driver, machine)
  );
}

/** The machines that nobody is in or on the way to. */
export function unmanned(mine: Mine): Agent[] {
  return mine.world.agents.filter((agent) => !agent.person && !mine.roster.claimantOf(agent));
}

export function spareDrivers(mine: Mine): Agent[] {
  return mine.crew('driver').filter(({ task }) => task?.kind !== 'drive');
}

export const driving: Job<'drive'> = {
  kind: 'drive',
  fields: { machine: idSchema },
  roles: ['driver'],
  doing: ['Walking to a machine', 'At the controls'],
  seek(mine, driver) {
    const here = planOf(driver.at);
    // The biggest first, which fewer are licensed for.
    const rank = (machine: Agent): number =>
      (urgencyAt(mine.world, planOf(machine.at)) - 4 * mine.tierOf(machine)) * 1e7 +
      squaredDistance(planOf(machine.at), here);
    const machines = unmanned(mine).filter((machine) => mayDrive(mine, driver, machine));
    return tryEach(machines, rank, (machine) =>
      take(mine, driver, { kind: 'drive', machine: machine.id }, cabSite(mine, machine)),
    );
  },
  work(mine, driver, task) {
    const machine = mine.roster.get(task.machine);
    const { person } = driver;
    if (!machine || !person || !mayDrive(mine, driver, machine)) return false;
    if (person.berth || machine.trip) return true;
    if (!isAt(mine, driver, cabSite(mine, machine))) return take(mine, driver, task, cabSite(mine, machine));
    climbInto(person, machine.id, machine.at);
    return true;
  },
};
