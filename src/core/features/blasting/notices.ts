import { counted } from '../../base/refusal.ts';
import { centreOf, rectAt } from '../../geometry/plane.ts';
import { needOf, needsRamp } from '../../jobs/notices.ts';
import { oneOfEach } from '../../jobs/screening.ts';
import { canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import type { Agent, Pattern } from '../../state/world.ts';
import { holeSite } from './blast.ts';

function isOutOfReach(mine: Mine, crew: readonly Agent[], site: WorkSite): boolean {
  return !crew.some((agent) => canWork(mine, agent, site));
}

function patternNotices(mine: Mine, { id, holes, state, rect }: Pattern): Notice[] {
  const found: Notice[] = [];
  if (state === 'held') {
    const message = `Pattern ${id} is on hold: someone has no way out of the zone. Give them one, then blast again.`;
    found.push({ code: 'blast_held', message, at: centreOf(rect) });
  }
  const buried = holes.filter((hole) => hole.state === 'planned' && mine.piles.at(hole.at));
  if (buried.length > 0) {
    const message = `Rubble covers ${counted(buried.length, 'hole')} of pattern ${id}.`;
    found.push({
      code: 'buried_under_rubble',
      message,
      at: buried[0].at,
      rects: buried.map(({ at }) => rectAt(at)),
    });
  }
  for (const [role, stage] of [
    ['rig', 'planned'],
    ['shotfirer', 'drilled'],
  ] as const) {
    const crew = oneOfEach(mine, mine.crew(role));
    const missed = holes.filter(
      (hole) => hole.state === stage && isOutOfReach(mine, crew, holeSite(mine, hole.at)),
    );
    if (missed.length === 0) continue;
    const [code, { at }] = ['target_unreachable', missed[0]] as const;
    const problem = `No ${role} can reach ${counted(missed.length, 'hole')} of pattern ${id}.`;
    const rects = missed.map((hole) => rectAt(hole.at));
    const notice = {
      code,
      message: problem,
      at,
      rects,
      need: needOf(mine, role, (cell) => holeSite(mine, cell)),
    };
    found.push(
      crew.length > 0
        ? needsRamp(mine, notice)
        : { ...notice, message: `${problem} Hire one.`, remedy: 'crew' },
    );
  }
  return found;
}

export function blastingNotices(mine: Mine): Notice[] {
  return mine.world.patterns.flatMap((pattern) => patternNotices(mine, pattern));
}
