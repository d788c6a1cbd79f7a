import { tickOf } from '../../base/ticks.ts';
import { dollars } from '../../base/wording.ts';
import { fullEarnings, proposal } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { payroll } from '../economy/costs.ts';
import { isCashLow } from '../economy/forecast.ts';
import { borrow, creditOf, noticeText } from './bank.ts';
import { quotaOf } from './quota.ts';
import { isRunning } from './run.ts';

/** The loan that an alert offers leaves about so many dollars in hand. */
const RESCUE = 5000;
/** The share of a quarter after which a quota that is behind is an alert. */
const LATE = 2 / 3;

function cashNotice(mine: Mine): Notice | [] {
  const { world, content } = mine;
  const { closesAt, isSpared } = world.career;
  if (closesAt === null && !isCashLow(mine)) return [];
  const amount = Math.min(creditOf(mine), 1000 * Math.ceil((RESCUE - world.cash) / 1000));
  const stake = isSpared
    ? 'Nothing can be bought in debt.'
    : `Below ${dollars(-content.rules.economy.overdraft)} the bank gives notice, and then closes the mine.`;
  const state = closesAt === null ? `Cash is running out. ${stake}` : noticeText(mine, closesAt);
  return {
    code: closesAt === null ? 'cash_low' : 'bank_notice',
    message: `${state} ${amount > 0 ? 'Borrow, or sell' : 'Sell'} ore or a machine.`,
    at: world.rally,
    // All that the mine could earn is at stake, so the bank's notice is told first.
    loss: payroll(mine) + (closesAt === null ? 0 : Math.ceil(fullEarnings(mine))),
    fixes: amount > 0 ? [proposal(`Borrow ${dollars(amount)}`, borrow, { amount })] : [],
  };
}

/** Whether the quarter is well on, and less of the quota has been sold than of the time has gone. */
export function isBehind(mine: Mine): boolean {
  const { career } = mine.world;
  const gone = (tickOf(mine.world) - career.began) / mine.content.rules.career.quota.ticks;
  return !career.endless && gone >= LATE && career.sold < gone * quotaOf(mine);
}

function quotaNotice(mine: Mine): Notice | [] {
  const { world, content } = mine;
  if (!isBehind(mine)) return [];
  const isLast = world.career.misses + 1 >= content.rules.career.quota.misses;
  return {
    code: 'quota_behind',
    message: `The quota needs ${dollars(quotaOf(mine) - world.career.sold)} more of ore before the quarter ends.${isLast ? ' To miss it ends the run.' : ''}`,
    at: world.rally,
    loss: 0,
  };
}

export function careerNotices(mine: Mine): Notice[] {
  return isRunning(mine.world) ? [cashNotice(mine), quotaNotice(mine)].flat() : [];
}
