import { STEPS_PER_TICK } from '../../base/limits.ts';
import { tickOf } from '../../base/ticks.ts';
import { jobFor } from '../../jobs/dispatch.ts';
import { rest } from '../../jobs/job.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Agent, BERTHED, isFullMining, type Person } from '../../state/world.ts';
import { halt } from '../../traffic/trips.ts';
import { servicedPace } from '../camp/workshops.ts';
import { findBed, findMeal, startBreak } from './breaks.ts';
import { isStuck } from './idling.ts';
import { FASTEST, paceOf, sleepIn } from './rest.ts';

/** The most ticks that the driver of a working machine lives ahead. */
const AHEAD = 4;

/** Ticks since a shift's day began. The late shift's day is half a day behind. */
export function dayTickOf({ world, content }: Mine, shift: Person['shift']): number {
  const { dayTicks } = content.rules.life;
  return (tickOf(world) + (shift === 'late' ? dayTicks / 2 : 0)) % dayTicks;
}

export function isOnShift(mine: Mine, { shift }: Person): boolean {
  return dayTickOf(mine, shift) < mine.content.rules.life.shiftTicks;
}

/** A hauler first tips its load, and no machine is left on a ramp that it was only driving along. */
function mayLeave(machine?: Agent): boolean {
  return (
    !machine || (machine.task?.kind !== 'tip' && machine.task?.kind !== 'evacuate' && !machine.trip?.lane)
  );
}

/** At work on shift and in fair spirits, a driver only tires. So the next few ticks are counted at once, and the driver rests through them. */
export function driveOn(mine: Mine, driver: Agent, person: Person): void {
  const { dayTicks, shiftTicks, morale } = mine.content.rules.life;
  const task = mine.roster.machineOf(driver)?.task;
  const ticks = Math.min(
    AHEAD,
    Math.min(dayTicks, shiftTicks) - 1 - dayTickOf(mine, person.shift),
    2 * shiftTicks - 1 - person.tired,
  );
  if (!task || task.kind === 'park' || person.morale < morale.floor || ticks <= 0) return;
  person.tired += ticks;
  rest(mine, driver, (ticks + 1) * STEPS_PER_TICK);
}

/** A second in someone's life. With no canteen or bed to go to they work on, and slow down. */
export function live(mine: Mine, agent: Agent, person: Person): void {
  const { shiftTicks, morale } = mine.content.rules.life;
  const { task } = agent;
  const machine = mine.roster.machineOf(agent);
  const dayTick = dayTickOf(mine, person.shift);
  const isOff = dayTick >= shiftTicks;
  const isAsleep = task?.kind === 'sleep' && person.berth?.climb === BERTHED && !machine;
  const wasTired = person.tired > 0;
  if (isAsleep) sleepIn(mine, person, task.bed);
  else person.tired = Math.min(2 * shiftTicks, person.tired + 1);
  if (wasTired && person.tired === 0) person.morale = Math.min(100, person.morale + morale.sleep);
  if (isStuck(machine ?? agent)) person.morale = Math.max(0, person.morale - morale.stuck);
  else if (person.morale < morale.floor && dayTick % 10 === 0) person.morale++;
  if (dayTick === 0) {
    if (!person.fed && mine.world.step > STEPS_PER_TICK)
      person.morale = Math.max(Math.min(person.morale, morale.floor), person.morale - morale.hunger);
    person.fed = false;
  }
  agent.pace = paceOf(mine, person);
  if (machine) machine.pace = Math.min(FASTEST, agent.pace + servicedPace(mine));
  // Under the full mining rules, whoever has slept enough gets up, and stays up for the rest of the break.
  const isRested = isFullMining(mine.world) && person.tired <= dayTick - shiftTicks;
  const isUp = isOff ? isRested && person.tired === 0 : person.tired < shiftTicks;
  if (task?.kind === 'sleep' && isUp) {
    agent.task = null;
    halt(mine, agent);
  }
  // Someone worn out or in low spirits does not wait for the end of the shift.
  const wantsMeal = !person.fed && (isOff || person.morale < morale.floor);
  const wantsBed = (isOff && !isRested) || person.tired === 2 * shiftTicks;
  if (!(wantsMeal || wantsBed) || !mayLeave(machine)) return;
  if ((task && jobFor(mine, task).isBreak) || task?.kind === 'evacuate') return;
  const next =
    (wantsMeal ? findMeal(mine, agent) : undefined) ?? (wantsBed ? findBed(mine, agent) : undefined);
  if (next) startBreak(mine, agent, next);
}
