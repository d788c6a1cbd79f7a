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

/** Adds a step of effort. True once there has been enough for `amount` at the agent's rate. */
export function labour(mine: Mine, agent: Agent, amount: number): boolean {
  agent.worked++;
  if (agent.worked * mine.kindOf(agent).rate * agent.pace < 100 * amount * STEPS_PER_TICK) return false;
  agent.worked = 0;
  return true;
}
