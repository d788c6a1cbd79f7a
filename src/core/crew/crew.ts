import type { Mine } from '../mine/mine.ts';
import { blastZone } from '../mine/works.ts';
import type { CrewKind } from '../state/content.ts';
import { STEPS_PER_TICK } from '../state/limits.ts';
import type { Agent } from '../state/world.ts';
import { building, readyPieces } from './building.ts';
import { isWaitingToCut } from './cutting.ts';
import { digging } from './digging.ts';
import { clearingPattern } from './firing.ts';
import { hauling } from './hauling.ts';
import { charging, drilling } from './holes.ts';
import { idle } from './idling.ts';
import type { Trade } from './job.ts';
import { travel } from './travel.ts';

const TRADES: Record<CrewKind['role'], Trade> = {
  rig: drilling,
  shotfirer: {
    seek: (mine, agent) => charging.seek(mine, agent) || building.seek(mine, agent),
    work: (mine, agent, task) => (task.kind === 'build' ? building : charging).work(mine, agent, task),
  },
  builder: building,
  digger: digging,
  hauler: hauling,
};

function act(mine: Mine, agent: Agent, clearing: boolean): void {
  const trade = TRADES[mine.kindOf(agent).role];
  const { task } = agent;
  if (task && task.kind !== 'park') {
    if (task.kind === 'evacuate' ? clearing || agent.trip : agent.trip || trade.work(mine, agent, task))
      return;
    // Finishing a task may itself have sent the agent away.
    if (agent.task?.kind === 'evacuate' && task.kind !== 'evacuate') return;
    agent.task = null;
    trade.seek(mine, agent);
  } else if ((mine.world.step + agent.id) % STEPS_PER_TICK === 0 && !trade.seek(mine, agent)) {
    // The free look for work once a tick, each on its own step.
    idle(mine, agent);
  }
}

export function stepCrew(mine: Mine): void {
  const pattern = clearingPattern(mine);
  const closed = pattern && blastZone(mine, pattern);
  const clearing = closed !== undefined || isWaitingToCut(mine) || readyPieces(mine).length > 0;
  for (const agent of mine.world.agents) {
    act(mine, agent, clearing);
    travel(mine, agent, closed);
  }
}
