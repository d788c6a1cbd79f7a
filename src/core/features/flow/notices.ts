import { counted } from '../../base/wording.ts';
import { planOf } from '../../geometry/plane.ts';
import { isWaiting } from '../../jobs/bookings.ts';
import { fullEarnings, lossOfIdle } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { ticksIn } from '../../state/flow.ts';
import { byId, isFullMining } from '../../state/world.ts';
import { holds } from '../../terrain/rock.ts';
import { curesFor } from './cures.ts';
import { bottleneckOf } from './limit.ts';
import { tippedOf } from './log.ts';
import { Reading } from './reading.ts';

/** Haulers, and the share of them all, that must be held back before it is worth an alert. */
const MANY = { count: 2, share: 0.25 };
/** Ticks with no ore after which it is worth a word. */
const BARREN = 120;

const WANTS = {
  loading: 'for want of diggers',
  road: 'since the road is full',
  outlet: 'since there is no room to unload',
};

const CRAMPED = 'until the next blast, since the rubble that is left has room for no more diggers.';

function heldNotices(mine: Mine, reading: Reading): Notice[] {
  const activities = ['held:loading', 'held:road', 'held:outlet'] as const;
  const agents = mine.crew('hauler').filter((hauler) => hauler.heldBy !== null && isWaiting(mine, hauler));
  if (agents.length === 0 || reading.isSettling) return [];
  const bottleneck = bottleneckOf(mine, reading);
  const { limit, reason, at = planOf(agents[0].at) } = bottleneck;
  if (limit !== 'loading' && limit !== 'road' && limit !== 'outlet') return [];
  const count = Math.max(1, Math.round(reading.count('hauler', ...activities)));
  const isPassing = byId(mine.world.ramps, bottleneck.link ?? 0)?.work != null;
  const isCramped = limit === 'loading' && reading.hasSpareDigger;
  const cause = isCramped ? CRAMPED : `${WANTS[limit]}.${limit === 'loading' ? '' : ` ${reason}`}`;
  const isMinor =
    isPassing || isCramped || count < MANY.count || reading.share('hauler', ...activities) < MANY.share;
  return [
    {
      code: 'haulers_held',
      message: `${counted(count, 'hauler')} ${count > 1 ? 'are' : 'is'} parked ${cause}`,
      at,
      agents,
      loss: lossOfIdle(mine, agents),
      isMinor,
      fixes: curesFor(mine, reading, bottleneck),
    },
  ];
}

/** Diggers take ore first, so waste alone means that no ore is broken where they can get at it. */
function wasteNotices(mine: Mine): Notice[] {
  const { flow, patterns, pits, ramps, options } = mine.world;
  const since = flow.findLast((_, n) => ticksIn(flow.slice(n)) >= BARREN);
  const now = tippedOf(mine);
  if (!since || now.ore > since.ore || now.waste === since.waste) return [];
  const piles = mine
    .crew('digger')
    .flatMap(({ task }) => (task?.kind === 'dig' && mine.piles.at(task.pile)) || []);
  if (piles.length === 0 || piles.some(({ rock }) => holds(mine.content.geology, rock, 'ore'))) return [];
  return [
    {
      code: 'only_waste',
      message:
        'Only waste is being hauled, and it earns nothing. No ore is broken where the diggers can get at it.',
      at: piles[0].at,
      loss: fullEarnings(mine) / 4,
      // It costs nothing without running costs, and the next blast or road may bring ore.
      isMinor:
        !options.economy ||
        patterns.length > 0 ||
        ramps.some(({ work }) => work) ||
        pits.some(({ state }) => state === 'mining'),
      tool: isFullMining(mine.world) ? 'pit' : 'drill',
    },
  ];
}

export function flowNotices(mine: Mine): Notice[] {
  return [...heldNotices(mine, new Reading(mine)), ...wasteNotices(mine)];
}
