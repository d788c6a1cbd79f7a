import { cancel } from '../../commands/cancel.ts';
import { centreOf } from '../../geometry/plane.ts';
import { lossOfRole, needOf, proposal } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { Ramp } from '../../state/world.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { whyBlocked } from './cutting.ts';
import { nextRow } from './roadworks.ts';
import { rowSites } from './row-sites.ts';

function rampNotices(mine: Mine, ramp: Ramp): Notice[] {
  const cause = whyBlocked(mine, ramp);
  const { id, work } = ramp;
  if (!cause || !work) return [];
  // Like drilling, a road is for work that comes later.
  const held = { at: centreOf(nextRow(work).rect), loss: lossOfRole(mine, 'rig') };
  if (cause === 'unreachable')
    return [
      {
        ...held,
        code: 'target_unreachable',
        message: `No digger can reach ramp ${id}.`,
        rects: rampRects(work.shape, work.kind === 'backfill' ? 0 : work.done, work.rows),
        need: needOf(mine, 'digger', () => rowSites(work)[0]),
      },
    ];
  return [
    {
      ...held,
      code: 'would_strand',
      message: `Ramp ${id} would cut off the digger's own way out. Give it another, or stop the work.`,
      fixes: [proposal('Stop the work', cancel, { id })],
      tool: 'ramp',
    },
  ];
}

export function workNotices(mine: Mine): Notice[] {
  return mine.world.ramps.flatMap((ramp) => rampNotices(mine, ramp));
}
