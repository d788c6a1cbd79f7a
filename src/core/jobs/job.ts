import { STEPS_PER_TICK } from '../base/limits.ts';
import type { Mine } from '../sim/mine.ts';
import type { JobOf } from '../sim/rulebook.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { Agent, Task } from '../state/world.ts';
import { sendTo } from '../traffic/trips.ts';
import { bestStand } from './best-stand.ts';
import { canWorkFrom } from './work-sites.ts';

export type Job<K extends Task['kind'] = Task['kind']> = JobOf<Mine, K>;

export function isAt(mine: Mine, agent: Agent, site: WorkSite): boolean {
  return canWorkFrom(site, mine.footprintOf(agent), agent.at[2]);
}

/** Takes a task if the agent can get to its site. */
export function take(mine: Mine, agent: Agent, task: Task, site: WorkSite): boolean {
  const node = bestStand(mine, agent, site);
  if (node >= 0) sendTo(mine, agent, task, node);
  return node >= 0;
}

/** Leaves an agent's task alone for some steps, unless it is roused. Returns true, as a job does when its task goes on. */
export function rest({ world }: Mine, agent: Agent, steps: number): true {
  agent.restsTo = world.step + steps;
  return true;
}

/** Has an agent see to its task as soon as it can. */
export function rouse({ roster }: Mine, agent: Agent): void {
  agent.restsTo = 0;
  roster.agenda.wake(agent);
}

/** Adds effort. True once there has been enough for `amount` at the agent's rate. Until then, up to a tick's effort is counted at once, and the agent rests for it. */
export function labour(mine: Mine, agent: Agent, amount: number): boolean {
  const needed = Math.ceil((100 * amount * STEPS_PER_TICK) / (mine.kindOf(agent).rate * agent.pace));
  const steps = Math.min(needed - 1 - agent.worked, STEPS_PER_TICK);
  agent.worked = steps > 0 ? agent.worked + steps : 0;
  return steps <= 0 || !rest(mine, agent, steps);
}

/** The steps of effort that an agent has really put into the piece of work in hand. */
export function effortOf({ world }: Mine, { worked, restsTo }: Agent): number {
  return Math.max(0, worked - Math.max(0, restsTo - world.step - 1));
}
