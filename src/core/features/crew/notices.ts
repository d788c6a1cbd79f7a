import { planOf } from '../../geometry/plane.ts';
import { jobFor } from '../../jobs/dispatch.ts';
import { lossOfIdle, proposal } from '../../jobs/notices.ts';
import { homeOf } from '../../jobs/parking.ts';
import { classOf } from '../../jobs/screening.ts';
import { canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { Agent } from '../../state/world.ts';
import { cabSite, mayDrive, spareDrivers, unmanned } from './driving.ts';
import { isStuck } from './idling.ts';
import { tow } from './orders.ts';

function about(mine: Mine, agent: Agent): Pick<Notice, 'at' | 'agents' | 'loss'> {
  return { at: planOf(agent.at), agents: [agent], loss: lossOfIdle(mine, [agent]) };
}

/** A machine is not short of a driver while one who could take it is only on a break. */
function driverNotices(mine: Mine): Notice[] {
  const spare = spareDrivers(mine);
  // The biggest first, as drivers choose.
  const machines = unmanned(mine).sort((a, b) => mine.tierOf(b) - mine.tierOf(a));
  return machines.flatMap((machine): Notice[] => {
    const [driver] = spare
      .filter((each) => mayDrive(mine, each, machine) && canWork(mine, each, cabSite(mine, machine)))
      .sort((a, b) => (a.person?.licence ?? 0) - (b.person?.licence ?? 0));
    if (driver) spare.splice(spare.indexOf(driver), 1);
    if (driver) return [];
    const message = `${mine.nameOf(machine)} has no driver.`;
    return [{ code: 'no_driver', message, ...about(mine, machine), need: { machine: machine.id } }];
  });
}

function breakNotices(mine: Mine): Notice[] {
  const agents = mine.world.agents.filter(({ task }) => task && jobFor(mine, task).isBreak);
  if (agents.length === 0) return [];
  const message = `${agents.length} of the crew ${agents.length > 1 ? 'are' : 'is'} on a break, to eat or sleep.`;
  const loss = lossOfIdle(mine, [...agents, ...unmanned(mine)]);
  return [{ code: 'on_break', message, at: planOf(agents[0].at), agents, loss, isMinor: true }];
}

/** One who is stuck finds out that a way has opened only at their next try. */
function isStillCutOff(mine: Mine, agent: Agent): boolean {
  if (!isStuck(agent)) return false;
  const network = mine.networkOf(agent);
  return !network.regions.reaches(mine.nodeOf(agent), homeOf(mine, network));
}

/** Those who are shut in together share one need, so that the way out is looked for once. */
function stuckNotices(mine: Mine): Notice[] {
  const firsts = new Map<number, Agent>();
  const stuck = mine.world.agents.filter((agent) => isStillCutOff(mine, agent));
  return stuck.map((agent) => {
    const key = mine.networkOf(agent).moves.canStand(mine.nodeOf(agent)) ? classOf(mine, agent) : -agent.id;
    const first = firsts.get(key) ?? agent;
    firsts.set(key, first);
    return {
      code: 'agent_stuck',
      message: `${mine.nameOf(agent)} is cut off.`,
      ...about(mine, agent),
      need: { agent: first },
      ...(!agent.person && {
        fixes: [proposal(`Tow ${mine.nameOf(agent)} to the flag`, tow, { id: agent.id })],
      }),
    };
  });
}

export function crewNotices(mine: Mine): Notice[] {
  return [...stuckNotices(mine), ...driverNotices(mine), ...breakNotices(mine)];
}
