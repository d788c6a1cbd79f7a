import type { Mine } from '../sim/mine.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { Agent } from '../state/world.ts';
import { canWork } from './work-sites.ts';

// Whether work can be got to depends only on the body and the region that it is in, so one answer serves them all.

/** By the number that a job gives each of its sites: whether it can be got to. */
export class Answers {
  private readonly known = new Map<number, boolean>();

  to(site: number, ask: () => boolean): boolean {
    let answer = this.known.get(site);
    if (answer === undefined) {
      answer = ask();
      this.known.set(site, answer);
    }
    return answer;
  }
}

/**
 * Which sites of one sort each class of agent can get to, kept until the ground changes. A job has its own:
 * it declares `const HOLES = () => new JobBoard()` and asks `mine.caches` for it.
 */
export class JobBoard {
  /** By class, and then by variant. */
  private readonly classes = new Map<number, { layout: number; variants: Map<number, Answers> }>();

  /** `variant` stands for whatever else the answers depend on, such as the class of a second machine. */
  answersFor(mine: Mine, agent: Agent, variant = 0): Answers {
    const key = classOf(mine, agent);
    const layout = agent.person ? mine.nav.layout : mine.nav.roads;
    let entry = this.classes.get(key);
    if (entry?.layout !== layout) {
      entry = { layout, variants: new Map() };
      this.classes.set(key, entry);
    }
    if (!entry.variants.has(variant)) entry.variants.set(variant, new Answers());
    return entry.variants.get(variant) as Answers;
  }
}

/** A whole number, the same for all who can get to the same places. */
export function classOf({ spaces, nav: { bodies } }: Mine, agent: Agent): number {
  const { network, node, kind } = spaces.of(agent);
  return (network.regions.regionOf(node) + 1) * bodies.length + bodies.indexOf(kind.body);
}

/** One of each class, counting bodies that share a network as one. */
export function oneOfEach(mine: Mine, agents: readonly Agent[]): Agent[] {
  const found: { agent: Agent; network: object; region: number }[] = [];
  for (const agent of agents) {
    const { network, node } = mine.spaces.of(agent);
    const region = network.regions.regionOf(node);
    let n = 0;
    while (n < found.length && (found[n].network !== network || found[n].region !== region)) n++;
    if (n === found.length) found.push({ agent, network, region });
  }
  return found.map(({ agent }) => agent);
}

/** A test of whether anyone of a role can get to a site. It holds until the ground changes or the crew moves. */
export function reachTestOf(mine: Mine, role: string): (site: WorkSite) => boolean {
  const crew = oneOfEach(mine, mine.crew(role));
  return (site) => crew.some((agent) => canWork(mine, agent, site));
}
