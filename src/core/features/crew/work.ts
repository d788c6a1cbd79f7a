import { STEPS_PER_TICK } from '../../base/limits.ts';
import { act, dispatch, jobFor } from '../../jobs/dispatch.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Agent, BERTHED } from '../../state/world.ts';
import { stepBerth } from './berths.ts';
import { idle } from './idling.ts';
import { live } from './shifts.ts';

export function stepCrew(mine: Mine): void {
  const { step, agents } = mine.world;
  const clearing = mine.pack.rulebook.hooks.isClearing.some((hook) => hook(mine));
  const role = ROLES[step % ROLES.length];
  const free: Agent[] = [];
  for (const agent of agents) {
    const { person } = agent;
    // Each has its own step of the tick.
    const isDue = (step + agent.id) % STEPS_PER_TICK === 0;
    if (person && isDue) live(mine, agent, person);
    // Someone at the controls has nothing of their own to do.
    else if (agent.task?.kind === 'drive' && person?.berth?.climb === BERTHED) continue;
    if (person?.berth) stepBerth(mine, agent, person);
    if (agent.task) jobFor(mine, agent.task).time?.(mine, agent);
    if (!act(mine, agent, clearing)) continue;
    if (mine.kindOf(agent).role === role) free.push(agent);
    if (isDue && agent.pausedTo <= step) idle(mine, agent);
  }
  // A driver whose turn came after the machine's may have left for a break.
  dispatch(
    mine,
    free.filter((agent) => agent.person || mine.roster.driverOf(agent)),
  );
}

const ROLES = ['shotfirer', 'rig', 'digger', 'hauler', 'builder', 'driver'] as const;
