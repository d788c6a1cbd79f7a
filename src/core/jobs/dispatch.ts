import { TOP_TIER } from '../base/limits.ts';
import type { Mine } from '../sim/mine.ts';
import type { Agent, Task } from '../state/world.ts';
import { halt } from '../traffic/trips.ts';
import { bookingsOf } from './bookings.ts';
import { cargoOf } from './cargo.ts';
import type { Job } from './job.ts';
import { classOf } from './screening.ts';

export function jobFor({ pack }: Mine, { kind }: Task): Job {
  return pack.rulebook.jobs.get(kind) as Job;
}

/** Gives a free agent the first job of its role that has work for it. */
function seekWork(mine: Mine, agent: Agent): boolean {
  return (
    mine.pack.rulebook.roles.get(mine.kindOf(agent).role)?.some((job) => job.seek?.(mine, agent)) ?? false
  );
}

/** The most who are found work in one step, so that no step is much longer than the rest. */
const DISPATCHES = 3;

/** Steps between two looks for work by those of one role who are free. */
export const DISPATCH_EVERY = 6;

/** Steps between two looks by a machine that is being held back. */
export const HELD_FOR = { atLeast: 3 * DISPATCH_EVERY, atMost: 9 * DISPATCH_EVERY };
/** Millimetres within which two machines would be held back by the same thing. */
const TOGETHER = 32_000;

/** On which of every `DISPATCH_EVERY` steps an agent's role looks for work. */
export function turnOf(mine: Mine, agent: Agent): number {
  return (mine.pack.rulebook.turns.get(mine.kindOf(agent).role) ?? 0) % DISPATCH_EVERY;
}

/** Steps for which one who has run out of work waits for more, before going to park. */
const LINGER = 30;

/** One step of the task in hand. Returns whether the agent is free for another. */
export function act(mine: Mine, agent: Agent, isClearing: () => boolean): boolean {
  const { task, trip, person } = agent;
  const isPaused = agent.pausedTo > mine.world.step;
  if (task?.kind === 'evacuate') {
    if (!trip && !isClearing()) agent.task = null;
    return false;
  }
  if (!task || task.kind === 'park')
    return person ? !person.berth : mine.roster.driverOf(agent) !== undefined;
  if (agent.restsTo > mine.world.step) return false;
  const job = jobFor(mine, task);
  if (isPaused || (trip && !job.isBreak) || job.work(mine, agent, task)) return false;
  // Finishing a task may itself have sent the agent away.
  if (agent.task?.kind === 'evacuate') return false;
  Object.assign(agent, { task: null, worked: 0 });
  halt(mine, agent);
  if (job.isBreak || person?.berth || !seekWork(mine, agent)) agent.pausedTo = mine.world.step + LINGER;
  return false;
}

/** A number shared by those of one role who would find the same work: in class, licence and cargo. */
function likenessOf(mine: Mine, agent: Agent): number {
  const cargo = cargoOf(mine, agent);
  const licensed = classOf(mine, agent) * (TOP_TIER + 1) + (agent.person?.licence ?? 0);
  return licensed * 3 + (cargo === undefined ? 0 : cargo === 'ore' ? 1 : 2);
}

/** Whether what one agent found holds for another that is like it. Room to work in is a matter of where they are. */
function speaksFor(first: Agent, { tiedTo, at }: Agent): boolean {
  const apart = Math.max(Math.abs(first.at[0] - at[0]), Math.abs(first.at[1] - at[1]));
  return first.tiedTo === tiedTo && (first.heldBy === null || apart <= TOGETHER);
}

/** Whether a machine that is held back looks again: often if what held it has room now, and otherwise seldom. */
function isHoldDue(mine: Mine, machine: Agent, link: number): boolean {
  const { step } = mine.world;
  return (
    step % HELD_FOR.atMost < DISPATCH_EVERY ||
    (step % HELD_FOR.atLeast < DISPATCH_EVERY && !bookingsOf(mine).isFull(link, machine))
  );
}

/** Finds work for free agents of one role, the biggest first. Where one finds none, others that are like it are not tried. */
export function dispatch(mine: Mine, free: readonly Agent[]): void {
  const looking = free.filter((agent) => agent.heldBy === null || isHoldDue(mine, agent, agent.heldBy));
  /** By likeness: those who found none. */
  const tried = new Map<number, Agent[]>();
  let left = DISPATCHES;
  for (const agent of looking.sort((a, b) => mine.kindOf(b).rate - mine.kindOf(a).rate)) {
    const likeness = likenessOf(mine, agent);
    const others = tried.get(likeness) ?? [];
    const like = others.find((other) => speaksFor(other, agent));
    if (like) bookingsOf(mine).hold(agent, like.heldBy);
    else if (!seekWork(mine, agent)) tried.set(likeness, [...others, agent]);
    else if (--left === 0) return;
  }
}
