import { tickOf } from '../../base/ticks.ts';
import { cellUnder, planOf, squaredDistance } from '../../geometry/plane.ts';
import { haulMapOf } from '../../jobs/haul-map.ts';
import type { Job } from '../../jobs/job.ts';
import { homeOf, parkingSpot } from '../../jobs/parking.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Agent } from '../../state/world.ts';
import { sendTo } from '../../traffic/trips.ts';
import { freePlaces, NEARBY } from '../camp/amenities.ts';
import { reliefPost } from './relief.ts';

const FAILURES_UNTIL_STUCK = 3;
/** Ticks between two looks at whether there is a better place to wait. */
const MOVE_EVERY = 15;
/** Metres nearer to the work for which a waiting driver gets up. */
const WORTH_MOVING = 15;

export function isStuck(agent: Agent): boolean {
  return agent.failures >= FAILURES_UNTIL_STUCK;
}

/**
 * Whether one who is waiting should wait elsewhere: someone on stairs or in a lift, a driver from whom the work has moved
 * away, or a machine where haulers run. The last two look only now and then, since there may be nowhere better.
 */
function shouldMove(mine: Mine, agent: Agent): boolean {
  const { network, node } = mine.spaces.of(agent);
  const isDue = (tickOf(mine.world) + agent.id) % MOVE_EVERY === 0;
  if (!agent.person) return isDue && haulMapOf(mine).isNear(...cellUnder(agent.at));
  return (
    network.graph.connectorAt(node) !== undefined ||
    (isDue && (reliefPost(mine, agent)?.gain ?? 0) > WORTH_MOVING)
  );
}

/** With nothing to do, people go to a seat and machines to the flag. One that keeps finding no way there is stuck. */
export function idle(mine: Mine, agent: Agent): void {
  const { network, node: here } = mine.spaces.of(agent);
  const { regions } = network;
  const isHome = regions.regionOf(here) === regions.main;
  if (agent.task?.kind === 'park' && (isHome || agent.trip) && (agent.trip || !shouldMove(mine, agent)))
    return;
  if (isHome || regions.reaches(here, homeOf(mine, network))) {
    const at = planOf(agent.at);
    const post = reliefPost(mine, agent);
    const seat = agent.person && !post ? freePlaces(mine, agent, 'seats', at).at(0) : post?.seat;
    // If the flag is far off, they wait out of the way where they are.
    const staysPut = !post && isHome && squaredDistance(mine.world.rally, at) >= NEARBY * NEARBY;
    const spot = seat ?? parkingSpot(mine, network, agent, staysPut ? at : undefined);
    sendTo(mine, agent, { kind: 'park' }, spot >= 0 ? spot : here);
    return;
  }
  agent.task = null;
  if (isStuck(agent)) return;
  agent.failures++;
  if (!isStuck(agent)) return;
  mine.emit({
    kind: 'agent_stuck',
    at: planOf(agent.at),
    message: `${mine.nameOf(agent)} is cut off from the main ground.`,
  });
}

/** Parking and evacuating have no `seek`, since agents are sent to them directly. It is `jobs/dispatch.ts` that ends them. */
export const parking: Job<'park'> = {
  kind: 'park',
  fields: {},
  doing: ['Going to wait', 'Idle'],
  work: () => true,
};
export const evacuating: Job<'evacuate'> = {
  kind: 'evacuate',
  fields: {},
  doing: ['Getting out of the way', 'Standing clear'],
  work: () => true,
};
