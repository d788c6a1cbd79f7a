import { grouped } from '../../base/wording.ts';
import { centreOf } from '../../geometry/plane.ts';
import { fullEarnings } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { tipProgress } from './filling.ts';
import { wasteWithoutRoom } from './need.ts';

/** The player is warned once the tips have less than this share of the last one left. */
const NEARLY_FULL = 0.2;

export function tipNotices(mine: Mine): Notice[] {
  const { tips, patterns } = mine.world;
  const open = tips.map((tip) => ({ tip, ...tipProgress(mine, tip) })).filter(({ room }) => room > 0);
  const room = open.reduce((sum, each) => sum + each.room, 0);
  const last = open.at(-1);
  if (!last || room > NEARLY_FULL * last.capacity) return [];
  const isShort = patterns.some(({ shot }) => !shot) || wasteWithoutRoom(mine) > 0;
  const next = isShort ? 'Mark another.' : 'That is enough for what is planned.';
  return [
    {
      code: 'tip_filling',
      message: `Tip ${last.id} is nearly full, with room for ${grouped(room)} t more. ${next}`,
      at: centreOf(last.tip.surface.rect),
      loss: fullEarnings(mine) / 4,
      isMinor: !isShort,
      tool: 'tip',
    },
  ];
}
