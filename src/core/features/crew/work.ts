import { STEPS_PER_TICK } from '../../base/limits.ts';
import type { Trade } from '../../jobs/job.ts';
import { classOf } from '../../jobs/screening.ts';
import type { Mine } from '../../sim/mine.ts';
import { type CrewKind, ROLES } from '../../state/content.ts';
import { type Agent, BERTHED } from '../../state/world.ts';
import { stepSearches, stepTraffic } from '../../traffic/travel.ts';
import { halt } from '../../traffic/trips.ts';
import { blastZone } from '../blasting/blast.ts';
import { clearingPattern } from '../blasting/firing.ts';
import { charging, drilling } from '../blasting/holes.ts';
import { building, readyPieces } from '../camp/building.ts';
import { digging } from '../haulage/digging.ts';
import { cargoOf, hauling, timeHauler } from '../haulage/hauling.ts';
import { isWaitingToCut } from '../ramps/cutting.ts';
import { stepBerth } from './berths.ts';
import { isBreak, rest } from './breaks.ts';
import { driving } from './driving.ts';
import { idle } from './idling.ts';
import { live } from './shifts.ts';

const TRADES: Record<CrewKind['role'], Trade> = {
  rig: drilling,
  shotfirer: {
    seek: (mine, agent) => charging.seek(mine, agent) || building.seek(mine, agent),
    work: (mine, agent, task) => (task.kind === 'build' ? building : charging).work(mine, agent, task),
  },
  builder: building,
  digger: digging,
  hauler: hauling,
  driver: driving,
};

/** The most who are found work in one step, so that no step is much longer than the rest. */
const DISPATCHES = 3;
/** Steps for which one who has run out of work waits for more, before going to park. */
const LINGER = 30;

/** One step of the task in hand. Returns whether the agent is free for another. */
function act(mine: Mine, agent: Agent, clearing: boolean): boolean {
  const { task, trip, person } = agent;
  const isPaused = agent.pausedTo > mine.world.step;
  if (task?.kind === 'evacuate') {
    if (!clearing && !trip) agent.task = null;
    return false;
  }
  if (!task || task.kind === 'park')
    return person ? !person.berth : mine.roster.driverOf(agent) !== undefined;
  const trade = TRADES[mine.kindOf(agent).role];
  if (
    isPaused ||
    (person && isBreak(task) ? rest(mine, agent, person, task) : trip || trade.work(mine, agent, task))
  )
    return false;
  // Finishing a task may itself have sent the agent away.
  if (agent.task?.kind === 'evacuate') return false;
  Object.assign(agent, { task: null, worked: 0 });
  halt(mine, agent);
  if (isBreak(task) || person?.berth || !trade.seek(mine, agent)) agent.pausedTo = mine.world.step + LINGER;
  return false;
}

/** Finds work for free agents of one role. Where one finds none, its like are not tried. */
function dispatch(mine: Mine, trade: Trade, free: readonly Agent[]): void {
  const tried = new Set<string>();
  let left = DISPATCHES;
  for (const agent of free) {
    const like = `${classOf(mine, agent)} ${agent.tiedTo} ${agent.person?.licence} ${cargoOf(mine, agent)}`;
    if (tried.has(like)) continue;
    if (!trade.seek(mine, agent)) tried.add(like);
    else if (--left === 0) return;
  }
}

export function stepCrew(mine: Mine): void {
  const { step, agents } = mine.world;
  const pattern = clearingPattern(mine);
  const clearing = pattern !== undefined || isWaitingToCut(mine) || readyPieces(mine).length > 0;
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
    if (!person) timeHauler(mine, agent);
    if (!act(mine, agent, clearing)) continue;
    if (mine.kindOf(agent).role === role) free.push(agent);
    if (isDue && agent.pausedTo <= step) idle(mine, agent);
  }
  // A driver whose turn came after the machine's may have left for a break.
  dispatch(
    mine,
    TRADES[role],
    free.filter((agent) => agent.person || mine.roster.driverOf(agent)),
  );
  stepSearches(mine);
  stepTraffic(mine, pattern && blastZone(mine, pattern));
}
