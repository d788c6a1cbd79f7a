import { cellOf, contains, grow, type Plan } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Notice } from '../sim/notice.ts';
import type { Agent } from '../state/world.ts';
import type { Complaint } from './diagnose.ts';

// From what the player points at to what the doctor is asked.

/** `at` is the part of the held-up work that was pointed at. */
export function complaintOf(mine: Mine, { need, message, at: own }: Notice, at = own): Complaint | undefined {
  if (!need || 'machine' in need) return need;
  if ('hire' in need) return { ...need, message, at };
  const { agent, site } = need;
  return {
    body: mine.kindOf(agent).body,
    from: { agent: agent.id },
    to: site ? { site: site(cellOf(at)) } : 'home',
  };
}

/** The complaint of the red ghost at a place, if there is one. `slack` is how many metres it may be missed by. */
export function complaintAt(
  mine: Mine,
  notices: readonly Notice[],
  at: Plan,
  slack = 0,
): Complaint | undefined {
  for (const margin of [0, slack]) {
    for (const notice of notices) {
      const rect = notice.need && notice.rects?.find((each) => contains(grow(each, margin), ...at));
      if (rect) return complaintOf(mine, notice, [rect.x0, rect.y0]);
    }
  }
  return undefined;
}

/** A machine with nobody in it wants a driver. Anyone else wants a way to the main ground. */
export function complaintAbout(mine: Mine, agent: Agent): Complaint {
  if (!agent.person && !mine.roster.claimantOf(agent)) return { machine: agent.id };
  const own = mine.roster.machineOf(agent) ?? agent;
  return { body: mine.kindOf(own).body, from: { agent: own.id }, to: 'home' };
}
