import { Refusal } from '../../base/refusal.ts';
import { tickOf } from '../../base/ticks.ts';
import { clockText, dollars } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import type { Mine } from '../../sim/mine.ts';
import { interestPaid } from '../../state/career.ts';
import { spend } from '../../state/cash.ts';
import { creditLeft } from '../economy/goals.ts';
import { requireRun } from './run.ts';

// The loan, and the notice that the bank gives before it closes a mine.

const AMOUNT = param.bare(param.whole(1, 1e12));

/** Dollars more that the bank would lend. */
export function creditOf({ world, content }: Mine): number {
  const { least, share } = content.rules.career.loan;
  return Math.max(0, least + 1000 * Math.floor((share * world.ledger.earned) / 1000) - world.career.loan);
}

/** Dollars a quarter. */
export function interestOn({ content }: Mine, amount: number): number {
  return Math.round(amount * content.rules.career.loan.interest);
}

export const borrow = defineOrder({
  name: 'borrow',
  needs: 'nothing',
  isNotSpending: true,
  summary: "Borrows dollars from a career's bank. The interest is paid as time goes by.",
  params: { amount: AMOUNT },
  plan(mine, { amount }) {
    requireRun(mine);
    const credit = creditOf(mine);
    if (amount > credit)
      throw new Refusal(
        'over_limit',
        `The bank will lend ${credit > 0 ? `only ${dollars(credit)}` : 'no'} more, until more has been earned.`,
      );
    return { cost: -amount, result: `${dollars(interestOn(mine, amount))} of interest a quarter` };
  },
  apply(mine, { cost }) {
    const { career } = mine.world;
    career.loan -= cost;
    const message = `The loan is now ${dollars(career.loan)}, at ${dollars(interestOn(mine, career.loan))} of interest a quarter.`;
    return { message, loan: career.loan };
  },
});

export const repay = defineOrder({
  name: 'repay',
  needs: 'nothing',
  isNotSpending: true,
  summary: 'Pays back some dollars of the loan, or all of it.',
  params: { amount: param.optional(AMOUNT) },
  plan(mine, { amount }) {
    requireRun(mine);
    const { loan } = mine.world.career;
    if (loan === 0) throw new Refusal('no_change', 'There is no loan to pay back.');
    return { cost: Math.min(loan, amount ?? loan) };
  },
  apply({ world: { career } }, { cost }) {
    career.loan -= cost;
    const message = career.loan > 0 ? `The loan is now ${dollars(career.loan)}.` : 'The loan is paid off.';
    return { message, loan: career.loan };
  },
});

export function noticeText({ world, content }: Mine, closesAt: number): string {
  return `The bank closes the mine in ${clockText(closesAt - tickOf(world))}, unless the cash is above ${dollars(-content.rules.economy.overdraft)} by then.`;
}

/** Pays the interest, and gives notice or takes it back. Returns why the run is over, if it is. */
export function stepBank(mine: Mine): string | undefined {
  const { world, content } = mine;
  const { career } = world;
  const { loan, quota } = content.rules.career;
  const paid = interestPaid(career);
  career.interest += Math.round((1000 * career.loan * loan.interest) / quota.ticks);
  spend(world, interestPaid(career) - paid);
  if (world.cash >= 0) career.isSpared = false;
  if (career.isSpared || creditLeft(mine) >= 0) career.closesAt = null;
  else if (career.closesAt === null) {
    career.closesAt = tickOf(world) + loan.noticeTicks;
    mine.emit({ kind: 'setback', at: world.rally, message: noticeText(mine, career.closesAt) });
  } else if (tickOf(world) >= career.closesAt)
    return `The mine was ${dollars(-world.cash)} overdrawn, and the bank closed it.`;
  return undefined;
}
