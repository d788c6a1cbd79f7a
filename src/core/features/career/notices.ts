import { dollars } from '../../base/wording.ts';
import { fullEarnings, proposal } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { payroll } from '../economy/costs.ts';
import { isCashLow } from '../economy/forecast.ts';
import { borrow, creditOf, noticeText } from './bank.ts';
import { isRunning } from './run.ts';

/** The loan that an alert offers leaves about so many dollars in hand. */
const RESCUE = 5000;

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

export function careerNotices(mine: Mine): Notice[] {
  return isRunning(mine.world) ? [cashNotice(mine)].flat() : [];
}
