import { STEPS_PER_TICK } from '../base/limits.ts';
import type { Mine } from '../sim/mine.ts';
import type { JobOf } from '../sim/rulebook.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { Agent, Task } from '../state/world.ts';
import { sendTo } from '../traffic/trips.ts';
import { bestStand, canWorkFrom } from './work-sites.ts';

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

/** Adds a step of effort. True once there has been enough for `amount` at the agent's rate. Until then the job is asked again once a tick. */
export function labour(mine: Mine, agent: Agent, amount: number): boolean {
  const left =
    Math.ceil((100 * amount * STEPS_PER_TICK) / (mine.kindOf(agent).rate * agent.pace)) - ++agent.worked;
  if (left > 0) return !rest(mine, agent, Math.min(left, STEPS_PER_TICK));
  agent.worked = 0;
  return true;
}
