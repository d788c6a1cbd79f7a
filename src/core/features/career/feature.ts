import { defineFeature } from '../feature.ts';
import { borrow, repay } from './bank.ts';
import { takeContract } from './board.ts';
import { takeGain, trolley } from './gains.ts';
import { careerNotices } from './notices.ts';
import { stepCareer } from './progress.ts';
import { career } from './queries.ts';

/** The board of contracts, quotas, gains, ranks and the bank. */
export const careerFeature = defineFeature({
  orders: [takeContract, takeGain, trolley, borrow, repay],
  queries: [career],
  systems: [stepCareer],
  notices: careerNotices,
  faultIn({ world, pack: { content } }) {
    const { board, deals } = world.career;
    const isWrong = [...board, ...deals].some(
      (each) =>
        each && ((each.ore && !Object.hasOwn(content.geology.rocks, each.ore)) || each.advance > each.reward),
    );
    return isWrong
      ? { path: ['career'], problem: 'a contract has an unknown ore, or an advance above its reward' }
      : undefined;
  },
});
