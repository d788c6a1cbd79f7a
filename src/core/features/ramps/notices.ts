import { centreOf } from '../../geometry/plane.ts';
import { needOf, needsRamp } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { Ramp } from '../../state/world.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { whyBlocked } from './cutting.ts';
import { nextRow } from './roadworks.ts';
import { rowSites } from './row-sites.ts';

function rampNotices(mine: Mine, ramp: Ramp): Notice[] {
  const cause = whyBlocked(mine, ramp);
  const { work } = ramp;
  if (!cause || !work) return [];
  const at = centreOf(nextRow(work).rect);
  if (cause === 'unreachable')
    return [
      needsRamp(mine, {
        code: 'target_unreachable',
        message: `No digger can reach ramp ${ramp.id}.`,
        at,
        rects: rampRects(work.shape, work.kind === 'backfill' ? 0 : work.done, work.rows),
        need: needOf(mine, 'digger', () => rowSites(work)[0]),
      }),
    ];
  return [
    {
      code: 'would_strand',
      message: `Ramp ${ramp.id} would cut off the digger's own way out. Give it another, or stop the work.`,
      at,
      remedy: 'ramp',
    },
  ];
}

export function workNotices(mine: Mine): Notice[] {
  return mine.world.ramps.flatMap((ramp) => rampNotices(mine, ramp));
}
