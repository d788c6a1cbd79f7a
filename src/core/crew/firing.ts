import { overlaps, planOf, type Rect } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { takenSpots } from '../mine/rally.ts';
import { blastZone, fire } from '../mine/works.ts';
import { isCharged } from '../orders/blasting.ts';
import { flood } from '../routing/flood.ts';
import { type NodeTest, nearestOnMainGround, nearestReachable } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import { STEPS_PER_TICK } from '../state/limits.ts';
import type { Agent, Pattern } from '../state/world.ts';
import { sendTo } from './travel.ts';

/** The ground that will still be joined to the flag once a pattern has fired. */
interface Shelter {
  pattern: Pattern;
  revision: number;
  home: number;
  safe: Uint8Array;
}

/** Asked for at every step of a warning, and the same until the graph or the flag changes. */
const shelters = new WeakMap<Network, Shelter>();

function shelterFrom(mine: Mine, agent: Agent, pattern: Pattern, isOutside: NodeTest): Shelter {
  const network = mine.networkOf(agent);
  const { revision } = mine.nav;
  const home = nearestOnMainGround(network, mine.world.rally, isOutside);
  const known = shelters.get(network);
  if (known?.pattern === pattern && known.revision === revision && known.home === home) return known;
  const shelter = {
    pattern,
    revision,
    home,
    safe: flood(network, home < 0 ? [] : [home], { block: [pattern.rect] }),
  };
  shelters.set(network, shelter);
  return shelter;
}

/** Sends an agent out of the zone, and off any ground that the crater would cut off. */
function evacuate(mine: Mine, agent: Agent, pattern: Pattern): 'clear' | 'leaving' | 'trapped' {
  const network = mine.networkOf(agent);
  const zone = blastZone(mine, pattern);
  const under = (node: number): Rect => mine.footprintOf(agent, network.graph.pointOf(node));
  const isOutside: NodeTest = (node) => !overlaps(zone, under(node));
  const { home, safe } = shelterFrom(mine, agent, pattern, isOutside);
  const here = mine.nodeOf(agent);
  const inside = mine.isInside(agent, zone);
  if (!inside && (safe[here] === 1 || !network.regions.reaches(here, home))) return 'clear';
  if (agent.task?.kind === 'evacuate' && agent.trip) return 'leaving';
  const taken = takenSpots(mine, agent);
  const isGood: NodeTest = (node) =>
    safe[node] === 1 && isOutside(node) && !taken.some((rect) => overlaps(rect, under(node)));
  const nearest = (test: NodeTest): number => nearestReachable(network, here, planOf(agent.at), test);
  const good = nearest(isGood);
  const refuge = good < 0 && inside ? nearest(isOutside) : good;
  if (refuge < 0) return inside ? 'trapped' : 'clear';
  sendTo(mine, agent, { kind: 'evacuate' }, refuge);
  return 'leaving';
}

function clearAndFire(mine: Mine, pattern: Pattern): void {
  let clear = true;
  for (const agent of mine.world.agents) {
    const state = evacuate(mine, agent, pattern);
    clear &&= state === 'clear';
    if (state !== 'trapped') continue;
    pattern.state = 'held';
    const message = `The blast is off: ${mine.nameOf(agent)} has no way out of the zone.`;
    mine.emit({ kind: 'blast_held', at: planOf(agent.at), message });
    return;
  }
  if (pattern.fuse > 0) pattern.fuse--;
  else if (clear) fire(mine, pattern);
}

/** One pattern at a time, so that nobody is driven from one zone into another. */
export function clearingPattern(mine: Mine): Pattern | undefined {
  return mine.world.patterns.find((pattern) => pattern.state === 'clearing');
}

/** Sounds the warning for an armed pattern once it is charged, clears its zone, and fires it. */
export function stepFiring(mine: Mine): void {
  const clearing = clearingPattern(mine);
  if (clearing) {
    clearAndFire(mine, clearing);
    return;
  }
  const ready = mine.world.patterns.find(({ state, holes }) => state === 'armed' && holes.every(isCharged));
  if (!ready) return;
  ready.state = 'clearing';
  ready.fuse = mine.content.rules.blast.warningSeconds * STEPS_PER_TICK;
  mine.emit({ kind: 'warning', rect: blastZone(mine, ready) });
}
