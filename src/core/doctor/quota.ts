import { dollars, percent } from '../base/wording.ts';
import { isBehind, isCovered, LONG_QUARTERS, quotaOf } from '../features/career/quota.ts';
import { isRunning } from '../features/career/run.ts';
import { bottleneckOf } from '../features/flow/limit.ts';
import { Reading, ratesOf } from '../features/flow/reading.ts';
import { pitProgress } from '../features/pits/queries.ts';
import { rockInHand } from '../features/plans/rock-to-come.ts';
import { centreOf } from '../geometry/plane.ts';
import { takersOf } from '../jobs/cargo.ts';
import type { Mine } from '../sim/mine.ts';
import type { Notice } from '../sim/notice.ts';
import { holds } from '../terrain/rock.ts';

// Why a career's quota is at risk. It is the doctor's, because the cause may lie in any feature.

/** What limits the ore, with its cure and the place to look. */
type OreLimit = Pick<Notice, 'message' | 'tool'> & Partial<Pick<Notice, 'at'>>;

/** For a crew that hauls mostly waste from a pit with quarters still to go, unless a quicker pit has priority already. */
function strippingLimit(mine: Mine): OreLimit | undefined {
  const { oreRate, wasteRate } = ratesOf(mine);
  if (wasteRate <= oreRate || takersOf(mine, 'ore').length === 0) return undefined;
  const worked = mine.world.pits.filter(({ state }) => state === 'mining' || state === 'hauling');
  const short = worked
    .map((pit) => ({ ...pitProgress(mine, pit), at: centreOf(pit.surface.rect) }))
    .filter(({ ticks }) => (ticks ?? 0) <= LONG_QUARTERS * mine.content.rules.career.quota.ticks);
  if (short.length === worked.length || short.some(({ priority }) => priority)) return undefined;
  const why = `${oreRate > 0 ? 'Mostly' : 'Only'} waste is being hauled, and quotas need ore.`;
  const quick = short.find(({ ore }) => ore > 0);
  return quick
    ? { message: `${why} Select pit ${quick.id}, and give it priority.`, at: quick.at }
    : { message: `${why} Plan a shallow pit on stained ground, and give it priority.`, tool: 'pit' };
}

/** For a mine that has no known ore to come, or nowhere to sell it. */
function supplyLimit(mine: Mine): OreLimit | undefined {
  if (holds(mine.content.geology, rockInHand(mine).rock, 'ore'))
    return takersOf(mine, 'ore').length === 0
      ? { message: 'Nothing buys the ore. Place a crusher.', tool: 'crusher' }
      : undefined;
  const paused = mine.world.pits.find((pit) => pit.state === 'paused' && pitProgress(mine, pit).ore > 0);
  return paused
    ? { message: `Pit ${paused.id} is paused. Select it to resume.`, at: centreOf(paused.surface.rect) }
    : { message: 'No known ore is broken or planned. Plan a pit on stained ground.', tool: 'pit' };
}

/** The slowest link from drill to outlet, and the share of the chain that waste takes, if that is most of it. */
function chainLimit(mine: Mine): OreLimit {
  const { oreRate, wasteRate } = ratesOf(mine);
  const { reason, at, role, hasEnough } = bottleneckOf(mine, new Reading(mine));
  const waste =
    wasteRate > oreRate ? `Waste is ${percent(wasteRate / (oreRate + wasteRate))} of what is hauled. ` : '';
  return { message: waste + reason, at, tool: role && !hasEnough ? 'crew' : undefined };
}

function behindNotice(mine: Mine): Notice {
  const { world, content } = mine;
  const isLast = world.career.misses + 1 >= content.rules.career.quota.misses;
  const need = `The quota needs ${dollars(quotaOf(mine) - world.career.sold)} more of ore before the quarter ends.`;
  const { message, at = world.rally, tool } = strippingLimit(mine) ?? supplyLimit(mine) ?? chainLimit(mine);
  return {
    code: 'quota_behind',
    message: `${need}${isLast ? ' To miss it ends the run.' : ''} ${message}`,
    at,
    tool,
    loss: 0,
  };
}

/** An alert once the quota is behind. Before that, a word as soon as stripping has stopped the ore, while there is time to plan another pit. */
export function quotaNotices(mine: Mine): Notice[] {
  const { world } = mine;
  if (!isRunning(world) || world.career.endless) return [];
  if (isBehind(mine)) return [behindNotice(mine)];
  const stripping = !isCovered(mine) && ratesOf(mine).oreRate === 0 && strippingLimit(mine);
  return stripping ? [{ code: 'quota_behind', at: world.rally, loss: 0, isMinor: true, ...stripping }] : [];
}
