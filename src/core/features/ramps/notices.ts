import { cancel } from '../../commands/cancel.ts';
import { centreOf, rectAt } from '../../geometry/plane.ts';
import { lossOfRole, needOf, proposal } from '../../jobs/notices.ts';
import { pileSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import type { Ramp, RampWork } from '../../state/world.ts';
import { rampRects } from '../../terrain/ramp-path.ts';
import { whyNotDug } from './cutting.ts';
import { awaitsBlast } from './deep-rock.ts';
import { nextRow } from './roadworks.ts';
import { rubbleInTheWay } from './row-shots.ts';
import { rowSites } from './row-sites.ts';
import { endOf } from './rows.ts';
import { outOfReachOf } from './stalls.ts';

/** The rubble that holds up a shot. What its holes lack is told with those of any pattern, and a lack of outlets with any rubble. */
function rubbleNotices(mine: Mine, { id }: Ramp, work: RampWork): Notice[] {
  const piles = rubbleInTheWay(mine, work);
  if (piles.length === 0) return [];
  const stranded = outOfReachOf(mine, piles);
  if (!stranded) {
    const message = `Ramp ${id} is not blasted further until the rubble on it has been hauled away.`;
    return [{ code: 'buried_under_rubble', message, at: piles[0].at, loss: 0, isMinor: true }];
  }
  return [
    {
      code: 'debris_out_of_reach',
      message: `No ${stranded.role} can reach the rubble that holds up ramp ${id}.`,
      at: stranded.piles[0].at,
      loss: lossOfRole(mine, 'rig'),
      rects: stranded.piles.map(({ at }) => rectAt(at)),
      need: needOf(mine, stranded.role, (cell) => pileSite(mine, cell)),
    },
  ];
}

function rampNotices(mine: Mine, ramp: Ramp): Notice[] {
  const { id, work } = ramp;
  if (!work) return [];
  if (awaitsBlast(mine, ramp, work)) return rubbleNotices(mine, ramp, work);
  const cause = whyNotDug(mine, ramp, work);
  if (!cause) return [];
  // Like drilling, a road is for work that comes later.
  const held = { at: centreOf(nextRow(work).rect), loss: lossOfRole(mine, 'rig') };
  if (cause === 'unreachable')
    return [
      {
        ...held,
        code: 'target_unreachable',
        message: `No digger can reach ramp ${id}.`,
        rects: rampRects(work.shape, work.kind === 'backfill' ? 0 : work.done, endOf(work)),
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
