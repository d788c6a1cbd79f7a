import { contains, grow, overlaps, planOf, type Rect } from '../geometry/plane.ts';
import { type FloodOptions, flooded } from '../routing/flood.ts';
import type { Flooded } from '../routing/flooded.ts';
import { type NodeTest, nearestByWay, nearestOnMainGround, nearestReachable } from '../routing/nearest.ts';
import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { Agent } from '../state/world.ts';
import { sendTo } from '../traffic/trips.ts';

/** A change to the ground that is about to be made. */
export interface Hazard {
  /** The same for as long as the change is the same. */
  key: string;
  change: FloodOptions;
  /** Where nobody may be. */
  zone?: Rect;
  /** Set where the nearest place on the map may be a bench up or down, and far by road. */
  isTerraced?: boolean;
}

/** The ground that will still be the main ground after a change. */
interface Shelter {
  home: number;
  safe: Flooded;
}

/** Shelters are asked for at every step of a wait, so they are kept until the graph changes. */
const SHELTERS = (): Map<Network, { layout: number; shelters: Map<string, Shelter> }> => new Map();

function outsideTest(mine: Mine, agent: Agent, zone?: Rect): NodeTest {
  return (node) => !zone || !overlaps(zone, mine.footprintOf(agent, mine.nav.graph.pointOf(node)));
}

function shelterFrom(mine: Mine, agent: Agent, { key, change, zone }: Hazard): Shelter {
  const network = mine.networkOf(agent);
  const { layout } = mine.nav;
  const known = mine.caches.get(SHELTERS);
  const cache = known.get(network);
  const shelters = cache?.layout === layout ? cache.shelters : new Map<string, Shelter>();
  known.set(network, { layout, shelters });
  const question = `${key} ${mine.world.rally}`;
  if (!shelters.has(question)) {
    const isClear = (node: number): boolean => {
      const under = mine.footprintOf(agent, network.graph.pointOf(node));
      const around = grow(under, 1);
      return !(zone && overlaps(zone, under)) && !change.levels?.some(({ x, y }) => contains(around, x, y));
    };
    const from = (test: NodeTest): Shelter => {
      const home = nearestOnMainGround(network, mine.world.rally, (node) => test(node) && isClear(node));
      return { home, safe: flooded(network, home < 0 ? [] : [home], change) };
    };
    // If the flag itself is about to be cut off, safety is on the larger side.
    const flagSide = from(() => true);
    const otherSide =
      2 * flagSide.safe.size < network.graph.cellCount ? from((node) => !flagSide.safe.has(node)) : flagSide;
    shelters.set(question, otherSide.safe.size > flagSide.safe.size ? otherSide : flagSide);
  }
  return shelters.get(question) as Shelter;
}

/** Whether an agent on a node would be no worse off after the change. One that is already cut off cannot be. */
export function safetyTest(mine: Mine, agent: Agent, hazard: Hazard): NodeTest {
  const { home, safe } = shelterFrom(mine, agent, hazard);
  return (node) => safe.has(node) || !mine.networkOf(agent).regions.reaches(node, home);
}

/** Sends an agent out of the zone, and off any ground that the change would cut off. */
export function evacuate(mine: Mine, agent: Agent, hazard: Hazard): 'clear' | 'leaving' | 'trapped' {
  // A driver goes where the machine does.
  if (agent.person?.berth?.machine) return 'clear';
  const network = mine.networkOf(agent);
  const here = mine.nodeOf(agent);
  const inside = hazard.zone !== undefined && mine.isInside(agent, hazard.zone);
  if (!inside && safetyTest(mine, agent, hazard)(here)) return 'clear';
  if (agent.task?.kind === 'evacuate' && agent.trip) return 'leaving';
  const { safe } = shelterFrom(mine, agent, hazard);
  const isOutside = outsideTest(mine, agent, hazard.zone);
  const nearest = (test: NodeTest): number =>
    hazard.isTerraced
      ? nearestByWay(network, here, test)
      : nearestReachable(network, here, planOf(agent.at), test);
  const good = nearest(
    (node) => safe.has(node) && isOutside(node) && mine.spaces.isVacant(network, node, agent),
  );
  const refuge = good < 0 && inside ? nearest(isOutside) : good;
  if (refuge < 0) return inside ? 'trapped' : 'clear';
  sendTo(mine, agent, { kind: 'evacuate' }, refuge);
  return 'leaving';
}
