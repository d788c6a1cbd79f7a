import { Refusal } from '../../base/refusal.ts';
import { clockText, dollars } from '../../base/wording.ts';
import { defineQuery } from '../../commands/query.ts';
import { interestPaid } from '../../state/career.ts';
import { creditOf } from './bank.ts';
import { dealsOf, dealText } from './deals.ts';
import { gainsOnOffer } from './gains.ts';
import { careerLink } from './link.ts';
import { quarterEnds, quotaOf } from './quota.ts';
import { scoreOf } from './run.ts';

export const career = defineQuery({
  name: 'career',
  summary: "Reports a career's quota, board, contracts, gains, loan and score.",
  params: {},
  ask(mine) {
    const { world, content } = mine;
    if (!world.options.career) throw new Refusal('not_allowed', 'This game is not a career.');
    const { quarters, endless, sold, misses, gains, wired, freePlots, loan, penalties, closesAt } =
      world.career;
    const quota = endless ? null : quotaOf(mine);
    const board = world.career.board.flatMap((each, n) =>
      each ? { offer: n + 1, text: dealText(mine, each), ...each } : [],
    );
    const choice = gainsOnOffer(mine);
    const lines = [
      `Quarter ${quarters + 1} ends at ${clockText(quarterEnds(mine))}. The score is ${scoreOf(world)}, and the loan ${dollars(loan)}.`,
      ...(quota === null
        ? []
        : [`${dollars(sold)} of a quota of ${dollars(quota)} is sold, and ${misses} missed so far.`]),
      ...board.map(
        ({ offer, text, ticks, reward, advance, penalty }) =>
          `Offer ${offer}: ${text} within ${clockText(ticks)}, for ${dollars(reward)} with ${dollars(advance)} in advance. The penalty is ${dollars(penalty)}.`,
      ),
      ...choice.map((id) => `Gain ${id}: ${content.rules.career.gains[id].about}`),
    ];
    return {
      message: lines.join('\n'),
      quarter: quarters + 1,
      ends: quarterEnds(mine),
      quota,
      sold,
      misses,
      board,
      contracts: dealsOf(mine),
      choice,
      gains: [...gains],
      wired: [...wired],
      freePlots,
      loan,
      credit: creditOf(mine),
      interest: interestPaid(world.career),
      penalties,
      closesAt,
      score: scoreOf(world),
      link: careerLink(world),
    };
  },
});
