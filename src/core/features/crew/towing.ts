import { STEPS_PER_TICK } from '../../base/limits.ts';
import { planOf } from '../../geometry/plane.ts';
import { homeOf, parkingSpot } from '../../jobs/parking.ts';
import { hasStand } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Agent } from '../../state/world.ts';
import { setDown } from '../../traffic/set-down.ts';
import { cabSite } from './driving.ts';

/** Someone on foot who cannot get to the main ground, or an empty machine that nobody there can walk to. */
function isStranded(mine: Mine, agent: Agent): boolean {
  const walkers = mine.nav.network('walker');
  const home = homeOf(mine, walkers);
  if (home < 0) return false;
  if (agent.person) return !agent.person.berth && !walkers.regions.reaches(mine.nodeOf(agent), home);
  return !mine.roster.claimantOf(agent) && !hasStand(walkers, home, cabSite(mine, agent));
}

export function towTo(mine: Mine, agent: Agent, node: number): void {
  setDown(mine, agent, node);
  Object.assign(agent, { stranded: 0, failures: 0 });
  mine.world.ledger.tows++;
}

/** On a progression site, those who have been stranded for long are brought back to the flag. Nobody aboard is ever moved. */
export function stepTowing(mine: Mine): void {
  const { world } = mine;
  const { everyTicks, towTicks } = mine.content.rules.foreman;
  const period = everyTicks * STEPS_PER_TICK;
  if (!world.options.progression) return;
  for (const agent of world.agents) {
    if ((world.step + agent.id) % period !== 0) continue;
    agent.stranded = isStranded(mine, agent) ? agent.stranded + everyTicks : 0;
    const node = agent.stranded > towTicks ? parkingSpot(mine, mine.networkOf(agent), agent) : -1;
    if (node < 0) continue;
    const message = `${mine.nameOf(agent)} was cut off for ${towTicks} s, and has been ${agent.person ? 'brought' : 'towed'} back to the flag.`;
    mine.emit({ kind: 'towed', at: planOf(agent.at), message });
    towTo(mine, agent, node);
  }
}
