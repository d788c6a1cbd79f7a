import { cabSite, mayDrive, spareDrivers } from '../features/crew/driving.ts';
import { cellOf, contains, grow, inMetres, type Plan } from '../geometry/plane.ts';
import { isOnMainGround } from '../jobs/notices.ts';
import { canWork } from '../jobs/work-sites.ts';
import type { Mine } from '../sim/mine.ts';
import type { Notice } from '../sim/notice.ts';
import type { Agent } from '../state/world.ts';
import { isShutAt, type Squeeze } from './openings.ts';
import { isOpen, type Question } from './question.ts';

// What the doctor is asked, and how that follows from what the player points at.

/** A way, a machine that nobody drives, work that nobody is hired for, or an opening that fails the checks. */
export type Complaint = Question | { machine: number } | { hire: string; at: Plan } | Squeeze;

/** Whether there is nothing to complain of. */
export function isWell(mine: Mine, complaint: Complaint): boolean {
  if ('hire' in complaint) return mine.crew(mine.content.crew[complaint.hire].role).length > 0;
  if ('body' in complaint) return isOpen(mine, complaint);
  if ('opening' in complaint) return !isShutAt(mine, complaint);
  const machine = mine.roster.get(complaint.machine);
  if (!machine || mine.roster.claimantOf(machine)) return true;
  return spareDrivers(mine).some(
    (driver) => mayDrive(mine, driver, machine) && canWork(mine, driver, cabSite(mine, machine)),
  );
}

/** Anyone on the main ground starts from home, so that the answer does not change as they move about. */
function startOf(mine: Mine, agent: Agent): Question['from'] {
  return isOnMainGround(mine, agent) ? 'home' : { agent: agent.id };
}

/** If a free driver has the licence, what a machine lacks is their way to it. */
function driverComplaint(mine: Mine, machine: Agent): Complaint {
  const site = cabSite(mine, machine);
  const licensed = spareDrivers(mine).filter((each) => mayDrive(mine, each, machine));
  const driver = licensed.find((each) => !canWork(mine, each, site));
  return driver ? { body: 'walker', from: startOf(mine, driver), to: { site } } : { machine: machine.id };
}

/** `at` is the part of the held-up work that was pointed at. */
export function complaintOf(mine: Mine, { need, at: own }: Notice, at = own): Complaint | undefined {
  if (!need) return undefined;
  if ('hire' in need) return { ...need, at };
  if ('walkTo' in need) return { body: 'walker', from: 'home', to: inMetres(need.walkTo) };
  if ('machine' in need) {
    const machine = mine.roster.get(need.machine);
    return machine && driverComplaint(mine, machine);
  }
  const { agent, site } = need;
  const { body } = mine.kindOf(agent);
  if (!site) return { body, from: { agent: agent.id }, to: 'home' };
  return { body, from: startOf(mine, agent), to: { site: site(cellOf(at)) } };
}

/** The notice of the red ghost at a place, and the corner of the part that is there. `slack` is how many metres it may be missed by. */
export function noticeAt(
  notices: readonly Notice[],
  at: Plan,
  slack = 0,
): [notice: Notice, part: Plan] | undefined {
  for (const margin of [0, slack]) {
    for (const notice of notices) {
      const rect = notice.need && notice.rects?.find((each) => contains(grow(each, margin), ...at));
      if (rect) return [notice, [rect.x0, rect.y0]];
    }
  }
  return undefined;
}

/** The notice that says what someone is held up by, if anything but a break holds them up. */
export function noticeAbout(notices: readonly Notice[], agent: Agent): Notice | undefined {
  const own = notices.filter(({ agents, isMinor }) => !isMinor && agents?.includes(agent));
  return own.find(({ need }) => need) ?? own[0];
}

/** A machine with nobody in it wants a driver. Anyone else wants a way to the main ground. */
export function complaintAbout(mine: Mine, agent: Agent): Complaint {
  if (!agent.person && !mine.roster.claimantOf(agent)) return driverComplaint(mine, agent);
  const own = mine.roster.machineOf(agent) ?? agent;
  return { body: mine.kindOf(own).body, from: { agent: own.id }, to: 'home' };
}
