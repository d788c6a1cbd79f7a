import { NEVER } from '../../base/choosing.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import { act, DISPATCH_EVERY, dispatch, jobFor, turnOf } from '../../jobs/dispatch.ts';
import type { Mine } from '../../sim/mine.ts';
import { shortIdOf } from '../../state/agents.ts';
import { type Agent, BERTHED } from '../../state/world.ts';
import { stepBerth } from './berths.ts';
import { staysAboard } from './driving.ts';
import { idle } from './idling.ts';
import { driveOn, live } from './shifts.ts';

function isAtControls({ task, person }: Agent): boolean {
  return person?.berth?.climb === BERTHED && task?.kind === 'drive';
}

/** The first step after this one that leaves `turn` when divided by `period`. */
function nextTurn(step: number, turn: number, period: number): number {
  return step + period - ((step + period - turn) % period);
}

/** Each agent has its own step of the tick, which a driver shares with the machine that they came with. */
function beatOf(agent: Agent): number {
  return (STEPS_PER_TICK - (shortIdOf(agent) % STEPS_PER_TICK)) % STEPS_PER_TICK;
}

/** The next step on which an agent has anything to do, unless it is given a task or its trip ends before then. */
function wakeOf(mine: Mine, agent: Agent): number {
  const { step } = mine.world;
  const { task, trip, person } = agent;
  const beat = nextTurn(step, beatOf(agent), STEPS_PER_TICK);
  if (person?.berth) return isAtControls(agent) ? Math.max(beat, agent.restsTo) : step + 1;
  if (!task || task.kind === 'park')
    return Math.min(beat, nextTurn(step, turnOf(mine, agent), DISPATCH_EVERY));
  // A machine does not tire or eat, so it need not wake once a tick.
  const latest = person ? beat : NEVER;
  if (trip) return person && jobFor(mine, task).isBreak ? step + 1 : latest;
  return Math.min(latest, Math.max(step + 1, agent.restsTo));
}

export function stepCrew(mine: Mine): void {
  const { step } = mine.world;
  let clearing: boolean | undefined;
  const isClearing = (): boolean => {
    clearing ??= mine.pack.rulebook.hooks.isClearing.some((hook) => hook(mine));
    return clearing;
  };
  /** By role, for those whose turn it is. */
  const free = new Map<string, Agent[]>();
  const attend = (agent: Agent): void => {
    const { person } = agent;
    const isDue = step % STEPS_PER_TICK === beatOf(agent);
    if (isAtControls(agent) && (!isDue || agent.restsTo > step)) return;
    if (person && isDue) live(mine, agent, person);
    if (person && isAtControls(agent) && staysAboard(mine, agent)) {
      driveOn(mine, agent, person);
      return;
    }
    if (person?.berth) stepBerth(mine, agent, person);
    if (!act(mine, agent, isClearing)) return;
    const { role } = mine.kindOf(agent);
    if (turnOf(mine, agent) === step % DISPATCH_EVERY && !free.get(role)?.push(agent))
      free.set(role, [agent]);
    if (isDue && agent.pausedTo <= step) idle(mine, agent);
  };
  mine.roster.agenda.eachAwake(step, (agent) => {
    attend(agent);
    return wakeOf(mine, agent);
  });
  // A driver whose turn came after the machine's may have left for a break.
  for (const agents of free.values())
    dispatch(
      mine,
      agents.filter((agent) => agent.person || mine.roster.driverOf(agent)),
    );
}
