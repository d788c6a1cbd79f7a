import { leastFirst } from '../base/choosing.ts';
import { TOP_TIER } from '../base/limits.ts';
import type { Call } from '../commands/order.ts';
import type { Plan } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Need, Notice, Proposal } from '../sim/notice.ts';
import type { WorkSite } from '../sim/work-site.ts';
import type { Agent } from '../state/world.ts';

/** The share of the earnings that goes when all of a role stand idle. Drilling and charging hold up only what comes later. */
const STAKES: Readonly<Record<string, number>> = { hauler: 1, digger: 1, rig: 0.5, shotfirer: 0.5 };
const OTHER_STAKE = 0.1;

export function isOnMainGround(mine: Mine, agent: Agent): boolean {
  const { network, node } = mine.spaces.of(agent);
  return network.regions.regionOf(node) === network.regions.main;
}

/** That the most able of a role could get to a site; or, if there is none, a hire. */
export function needOf(mine: Mine, role: string, site: (at: Plan) => WorkSite, crew = mine.crew(role)): Need {
  const [agent] = leastFirst(
    crew,
    (each) => mine.tierOf(each) + (isOnMainGround(mine, each) ? 0 : TOP_TIER + 1),
  );
  const kinds = Object.entries(mine.content.crew).filter(([, kind]) => kind.role === role);
  return agent ? { agent, site } : { hire: kinds[0][0] };
}

/** One order, given once for each set of arguments. No call may depend on an earlier one, since each is priced alone. */
export function proposal(label: string, order: { name: string }, ...args: Call['args'][]): Proposal {
  return { label, calls: args.map((each) => ({ order, args: each })) };
}

/** Dollars a minute with nothing held up, roughly: a load of the cheapest plain ore from each hauler, or from one if there is none. */
export function fullEarnings(mine: Mine): number {
  const { geology, crew } = mine.content;
  const ores = Object.values(geology.rocks).filter(({ price, gradeOf }) => price > 0 && !gradeOf);
  const [perCubicMetre = 0] = ores
    .map(({ price, density, swell }) => (price * density) / swell)
    .sort((a, b) => a - b);
  const fleet = mine.crew('hauler').reduce((sum, hauler) => sum + mine.kindOf(hauler).capacity, 0);
  return perCubicMetre * (fleet || (Object.values(crew).find(({ capacity }) => capacity > 0)?.capacity ?? 0));
}

/** Dollars a minute that go while all of a role have no work. */
export function lossOfRole(mine: Mine, role: string): number {
  return fullEarnings(mine) * (STAKES[role] ?? OTHER_STAKE);
}

/** Dollars a minute that go while these stand idle. */
export function lossOfIdle(mine: Mine, agents: readonly Agent[]): number {
  const roles = agents.map((agent) => mine.kindOf(agent).role);
  return Math.max(
    0,
    ...[...new Set(roles)].map(
      (role) =>
        (lossOfRole(mine, role) * roles.filter((each) => each === role).length) / mine.crew(role).length,
    ),
  );
}

/** Everything that holds work up, the most costly first and minor things last. It changes nothing. */
export function notices(mine: Mine): Notice[] {
  if (mine.world.options.mode === 'trial') return [];
  return mine.pack.rulebook.hooks.notices
    .flatMap((hook) => hook(mine))
    .map((notice) => ({ ...notice, loss: Math.round(notice.loss) }))
    .sort((a, b) => Number(a.isMinor ?? false) - Number(b.isMinor ?? false) || b.loss - a.loss);
}
