import { leastFirst } from '../base/choosing.ts';
import { contains, type Plan } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Need, Notice } from '../sim/notice.ts';
import type { WorkSite } from '../sim/work-site.ts';

/** That the most able of a role could get to a site; or, if there is none, a hire. */
export function needOf(mine: Mine, role: string, site: (at: Plan) => WorkSite, crew = mine.crew(role)): Need {
  const [agent] = leastFirst(crew, (each) => mine.tierOf(each));
  const kinds = Object.entries(mine.content.crew).filter(([, kind]) => kind.role === role);
  return agent ? { agent, site } : { hire: kinds[0][0] };
}

/** A problem that a ramp would mend. */
export function needsRamp(mine: Mine, notice: Notice): Notice {
  const { message: problem, at, rects } = notice;
  const zone = mine.world.zones.find(
    ({ kind, rect }) => (kind === 'keep_out' || kind === 'no_machines') && contains(rect, ...at),
  );
  if (zone && rects) return { ...notice, message: `${problem} It is in zone ${zone.id}, which is closed.` };
  if (mine.crew('digger').length > 0)
    return { ...notice, message: `${problem} It needs a ramp.`, remedy: 'ramp' };
  return { ...notice, message: `${problem} Hire a digger.`, remedy: 'crew' };
}

/** These come before all others, since they stop whatever work there is. */
const FIRST: readonly Notice['code'][] = ['agent_stuck', 'traffic_jam', 'no_driver'];

/** Everything that holds work up. It asks the same questions as the crew does, and changes nothing. */
export function notices(mine: Mine): Notice[] {
  if (mine.world.options.mode === 'trial') return [];
  const rank = ({ code }: Notice): number => (FIRST.includes(code) ? FIRST.indexOf(code) : FIRST.length);
  return mine.pack.rulebook.hooks.notices.flatMap((hook) => hook(mine)).sort((a, b) => rank(a) - rank(b));
}
