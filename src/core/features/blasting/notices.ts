import { counted } from '../../base/wording.ts';
import { centreOf, rectAt } from '../../geometry/plane.ts';
import { isOnMainGround, lossOfRole, needOf, proposal } from '../../jobs/notices.ts';
import { pileSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { Pattern } from '../../state/world.ts';
import { blastZone, holeSite } from './blast.ts';
import { holeReachTest } from './hole-reach.ts';
import { blast, isCharged } from './orders.ts';

/** One hole holds up a whole pattern, so the loss is the pattern's share of all the blasting. */
function lossOf(mine: Mine, { holes }: Pattern): number {
  const all = mine.world.patterns.reduce((sum, each) => sum + each.holes.length, 0);
  return (lossOfRole(mine, 'rig') * holes.length) / Math.max(1, all);
}

function heldNotices(mine: Mine, pattern: Pattern): Notice[] {
  const { id, state, rect, shot } = pattern;
  if (state !== 'held') return [];
  const zone = blastZone(mine, pattern);
  const agent = mine.world.agents.find(
    (each) => !each.person?.berth?.machine && mine.isInside(each, zone) && !isOnMainGround(mine, each),
  );
  // The crew tries its own shots again without being told.
  if (shot && !agent) return [];
  const held = { code: 'blast_held', at: centreOf(rect), loss: lossOf(mine, pattern) } as const;
  return [
    agent
      ? {
          ...held,
          message: `Pattern ${id} is on hold: ${mine.nameOf(agent)} has no way out of the blast zone.`,
          need: { agent },
        }
      : {
          ...held,
          message: `Pattern ${id} is on hold, since someone could not get clear of it.`,
          fixes: [proposal('Blast again', blast, { id })],
          tool: 'blast',
        },
  ];
}

function buriedNotices(mine: Mine, pattern: Pattern): Notice[] {
  const { id, holes } = pattern;
  const buried = holes.filter((hole) => hole.state === 'planned' && mine.piles.at(hole.at));
  // A shot is marked under the rubble of the last, so that drilling follows the diggers.
  if (buried.length === 0 || pattern.shot) return [];
  const isRestCharged = holes.filter(isCharged).length === holes.length - buried.length;
  return [
    {
      code: 'buried_under_rubble',
      message: `Rubble covers ${counted(buried.length, 'hole')} of pattern ${id}.`,
      at: buried[0].at,
      loss: lossOf(mine, pattern),
      rects: buried.map(({ at }) => rectAt(at)),
      need: needOf(mine, 'digger', (cell) => pileSite(mine, cell)),
      fixes: isRestCharged ? [proposal('Fire what is charged', blast, { id, now: true })] : [],
    },
  ];
}

const STAGES = [
  ['rig', 'planned'],
  ['shotfirer', 'drilled'],
] as const;

function reachNotices(mine: Mine, pattern: Pattern): Notice[] {
  return STAGES.flatMap(([role, stage]): Notice[] => {
    const canReach = holeReachTest(mine, role);
    const missed = pattern.holes.filter(({ state, at }) => state === stage && !canReach(at));
    if (missed.length === 0) return [];
    return [
      {
        code: 'target_unreachable',
        message: `No ${role} can reach ${counted(missed.length, 'hole')} of pattern ${pattern.id}.`,
        at: missed[0].at,
        loss: lossOf(mine, pattern),
        rects: missed.map(({ at }) => rectAt(at)),
        need: needOf(mine, role, (cell) => holeSite(mine, cell)),
      },
    ];
  });
}

export function blastingNotices(mine: Mine): Notice[] {
  return mine.world.patterns.flatMap((pattern) =>
    [heldNotices, reachNotices, buriedNotices].flatMap((of) => of(mine, pattern)),
  );
}
