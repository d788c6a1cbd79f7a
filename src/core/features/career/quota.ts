import { tickOf } from '../../base/ticks.ts';
import { counted, dollars } from '../../base/wording.ts';
import type { Mine } from '../../sim/mine.ts';
import { gainsOnOffer } from './gains.ts';

/** Dollars: quotas are rounded to a multiple of `round`, and stop rising at `most`. */
const QUOTA = { round: 100, most: 1e12 };
/** The share of a quarter after which a quota that is behind is an alert. */
const LATE = 2 / 3;
/** A pit that takes longer than so many quarters may cost a quota. */
export const LONG_QUARTERS = 2;

/** Dollars of ore to be sold in the present quarter. */
export function quotaOf({ world, content }: Mine): number {
  const { first, growth } = content.rules.career.quota;
  let quota = first;
  // `**` may round differently from one engine to the next.
  for (let n = 0; n < world.career.quarters && quota < QUOTA.most && growth > 1; n++) quota *= growth;
  return QUOTA.round * Math.round(Math.min(QUOTA.most, quota) / QUOTA.round);
}

export function quarterEnds({ world, content }: Mine): number {
  return world.career.began + content.rules.career.quota.ticks;
}

/** Whether the quarter is well on, and less of the quota has been sold than of the time has gone. */
export function isBehind(mine: Mine): boolean {
  const { career } = mine.world;
  const gone = (tickOf(mine.world) - career.began) / mine.content.rules.career.quota.ticks;
  return !career.endless && gone >= LATE && career.sold < gone * quotaOf(mine);
}

/** Whether what has been sold covers this quota and the next. */
export function isCovered(mine: Mine): boolean {
  return mine.world.career.sold >= (1 + mine.content.rules.career.quota.growth) * quotaOf(mine);
}

/** Closes the quarter when its time is up. Returns why the run is over, if it is. */
export function stepQuarter(mine: Mine): string | undefined {
  const { world, content } = mine;
  const { career } = world;
  if (tickOf(world) < quarterEnds(mine)) return undefined;
  const { misses } = content.rules.career.quota;
  const surplus = career.endless ? 0 : career.sold - quotaOf(mine);
  if (surplus < 0 && ++career.misses >= misses)
    return `${counted(misses, 'quota')} missed, the last by ${dollars(-surplus)}. The owners have closed the mine.`;
  career.quarters++;
  career.began = tickOf(world);
  career.sold = Math.max(0, surplus);
  career.choices++;
  const verdict =
    surplus < 0
      ? `The quota was missed by ${dollars(-surplus)}. Miss ${misses - career.misses} more, and the run is over.`
      : `Quarter ${career.quarters} is over${career.endless ? '' : ', and its quota was met'}.`;
  const carried = surplus > 0 ? ` The ${dollars(surplus)} over it counts towards the next.` : '';
  const choice = gainsOnOffer(mine).length > 0 ? ' There is a gain to choose.' : '';
  mine.emit({ kind: surplus < 0 ? 'setback' : 'rank', at: world.rally, message: verdict + carried + choice });
  return undefined;
}
