import { quotaOf } from '../../../core/features/career/quota.ts';
import { isRunning } from '../../../core/features/career/run.ts';
import { ratesOf } from '../../../core/features/flow/reading.ts';
import { pitProgress } from '../../../core/features/pits/queries.ts';
import { centreOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { LONG_QUARTERS } from '../../../tools/features/pits/pit-draft.ts';
import type { Advice } from '../../alerts/advice-text.ts';

/** For a crew that hauls only waste from a pit with quarters still to go, while sales do not cover this quota and the next. */
export function adviceOnStripping(mine: Mine): Advice | undefined {
  const { world } = mine;
  const { ticks: quarter, growth } = mine.content.rules.career.quota;
  if (!isRunning(world) || world.career.endless || world.career.sold >= (1 + growth) * quotaOf(mine))
    return undefined;
  const { oreRate, wasteRate } = ratesOf(mine);
  if (oreRate > 0 || wasteRate === 0) return undefined;
  const worked = world.pits.filter(({ state }) => state === 'mining' || state === 'hauling');
  const short = worked
    .map((pit) => ({ ...pitProgress(mine, pit), at: centreOf(pit.surface.rect) }))
    .filter(({ ticks }) => (ticks ?? 0) <= LONG_QUARTERS * quarter);
  if (short.length === worked.length || short.some(({ priority }) => priority)) return undefined;
  const why = 'Only waste is being hauled, and quotas need ore.';
  const quick = short.find(({ ore }) => ore > 0);
  return quick
    ? { text: `${why} Select pit ${quick.id}, and give it priority.`, at: quick.at }
    : { text: `${why} Plan a shallow pit on stained ground, and give it priority.`, action: 'pit' };
}
