import type { Network } from '../routing/network.ts';
import type { Mine } from '../sim/mine.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { Agent } from '../state/world.ts';
import { canWork } from './work-sites.ts';

// Whether work can be got to depends only on the body and the region that it is in, so one answer serves them all.

const ANSWERS = (): Map<Network, { layout: number; topics: Map<string, Map<number, boolean>> }> => new Map();

/** Remembers the answers to a question, by a number, for all who are of an agent's class, until the ground changes. */
export function rememberFor(
  mine: Mine,
  agent: Agent,
  topic: string,
): (key: number, ask: () => boolean) => boolean {
  const { network, node } = mine.spaces.of(agent);
  const layout = agent.person ? mine.nav.layout : mine.nav.roads;
  const answers = mine.caches.get(ANSWERS);
  const cache = answers.get(network);
  const topics = cache?.layout === layout ? cache.topics : new Map<string, Map<number, boolean>>();
  if (topics !== cache?.topics) answers.set(network, { layout, topics });
  const question = `${network.regions.regionOf(node)} ${topic}`;
  const known = topics.get(question) ?? new Map<number, boolean>();
  topics.set(question, known);
  return (key, ask) => {
    const answer = known.get(key) ?? ask();
    known.set(key, answer);
    return answer;
  };
}

/** A test of whether an agent could get to a site of one sort, named by a number. */
export function screenFor(
  mine: Mine,
  agent: Agent,
  sort: string,
): (key: number, site: () => WorkSite) => boolean {
  const remember = rememberFor(mine, agent, sort);
  return (key, site) => remember(key, () => canWork(mine, agent, site()));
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
