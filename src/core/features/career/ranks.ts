import { Refusal } from '../../base/refusal.ts';
import { dollars } from '../../base/wording.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Rules } from '../../state/content.ts';

// Ranks come with earnings, and unlock tiers and land.

type Rank = Rules['career']['ranks'][number];

/** The place of the mine's rank in the content's list. */
export function rankOf({ world, content }: Mine): number {
  return Math.max(
    0,
    content.rules.career.ranks.findLastIndex(({ earned }) => earned <= world.ledger.earned),
  );
}

/** In a career, the first rank that allows something, unless the mine's own does. */
function rankNeeded(mine: Mine, allows: (rank: Rank) => boolean): Rank | undefined {
  const { ranks } = mine.content.rules.career;
  const { career, mode } = mine.world.options;
  return !career || mode === 'edit' || allows(ranks[rankOf(mine)]) ? undefined : ranks.find(allows);
}

export function rankForTier(mine: Mine, tier: number): Rank | undefined {
  return rankNeeded(mine, (rank) => rank.tier >= tier);
}

export function rankForLand(mine: Mine): Rank | undefined {
  return rankNeeded(mine, (rank) => mine.world.career.freePlots > 0 || rank.plots > mine.world.books.plots);
}

export function refuseUntil(rank: Rank | undefined, what: string): void {
  if (rank)
    throw new Refusal(
      'locked',
      `${what} comes with the rank of ${rank.name}, once ${dollars(rank.earned)} has been earned.`,
    );
}

/** What a promotion unlocks, the best first. */
function unlockedBy(from: Rank, to: Rank): string[] {
  const gains = [
    to.tier > from.tier && `tier ${to.tier} machines`,
    to.plots > from.plots && 'more land',
  ].filter((gain) => gain !== false);
  return gains.length > 0 ? gains : ['nothing more'];
}

interface Promotion {
  name: string;
  /** Dollars. */
  toEarn: number;
  /** Of the way there from the last rank. */
  share: number;
  gains: string[];
}

/** The mine's rank, and how far it is from the next if there is one. */
export function careerOf(mine: Mine): { rank: Rank; next?: Promotion } {
  const [rank, next] = mine.content.rules.career.ranks.slice(rankOf(mine));
  if (!next) return { rank };
  const { earned } = mine.world.ledger;
  const share = (earned - rank.earned) / (next.earned - rank.earned);
  return {
    rank,
    next: { name: next.name, toEarn: next.earned - earned, share, gains: unlockedBy(rank, next) },
  };
}

export function announceRank(mine: Mine, before: number): void {
  const { ranks } = mine.content.rules.career;
  const { world } = mine;
  if (!world.options.career || rankOf(mine) === before) return;
  const rank = ranks[rankOf(mine)];
  const message = `New rank: ${rank.name}. It unlocks ${unlockedBy(ranks[before], rank).join(' and ')}.`;
  mine.emit({ kind: 'rank', at: world.rally, message });
}
