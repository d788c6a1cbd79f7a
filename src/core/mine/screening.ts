import type { Network } from '../routing/network.ts';
import type { Agent } from '../state/world.ts';
import type { Mine } from './mine.ts';
import { hasStand, type WorkSite } from './stands.ts';

// Whether work can be got to depends only on the body and the region that it is in, so one answer serves them all.

const answers = new WeakMap<
  Network,
  { layout: number; regions: Map<number, Map<number | string, boolean>> }
>();

/** A test of whether an agent could get to a site, which remembers each answer under a key until the ground changes. */
export function screenFor(mine: Mine, agent: Agent): (key: number | string, site: () => WorkSite) => boolean {
  const network = mine.networkOf(agent);
  const from = mine.nodeOf(agent);
  const { layout } = mine.nav;
  const cache = answers.get(network);
  const regions = cache?.layout === layout ? cache.regions : new Map<number, Map<number | string, boolean>>();
  if (regions !== cache?.regions) answers.set(network, { layout, regions });
  const region = network.regions.regionOf(from);
  const known = regions.get(region) ?? new Map<number | string, boolean>();
  regions.set(region, known);
  return (key, site) => {
    const answer = known.get(key) ?? hasStand(network, from, site());
    known.set(key, answer);
    return answer;
  };
}

/** The same for all who can get to the same places. */
export function classOf(mine: Mine, agent: Agent): string {
  return `${mine.kindOf(agent).body} ${mine.networkOf(agent).regions.regionOf(mine.nodeOf(agent))}`;
}

/** One of each class. */
export function oneOfEach(mine: Mine, agents: readonly Agent[]): Agent[] {
  const found: { agent: Agent; network: Network; region: number }[] = [];
  for (const agent of agents) {
    const { network, node } = mine.spaces.of(agent);
    const region = network.regions.regionOf(node);
    if (!found.some((each) => each.network === network && each.region === region))
      found.push({ agent, network, region });
  }
  return found.map(({ agent }) => agent);
}
