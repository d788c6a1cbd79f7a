import { chance } from '../../base/chance.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import { dollars, Refusal } from '../../base/refusal.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Rules } from '../../state/content.ts';
import { contractsOf, contractText } from './contracts.ts';

// The endless game: one contract after another, and ranks that unlock tiers and land.

type Rank = Rules['career']['ranks'][number];

/** Tonnes in which contracts are written. */
const LOT = 50;
/** Keeps the draws for contracts apart from those for ore bodies. */
const SALT = 900;

/** The place of the mine's rank in the content's list. */
export function rankOf({ world, content }: Mine): number {
  return Math.max(
    0,
    content.rules.career.ranks.findLastIndex(({ earned }) => earned <= world.ledger.earned),
  );
}

/** The rank that something still waits for, in a career. */
function awaited(mine: Mine, allows: (rank: Rank) => boolean): Rank | undefined {
  const { ranks } = mine.content.rules.career;
  const { career, mode } = mine.world.options;
  return !career || mode === 'edit' || allows(ranks[rankOf(mine)]) ? undefined : ranks.find(allows);
}

export function rankForTier(mine: Mine, tier: number): Rank | undefined {
  return awaited(mine, (rank) => rank.tier >= tier);
}

export function rankForLand(mine: Mine): Rank | undefined {
  return awaited(mine, (rank) => rank.plots > mine.world.books.plots);
}

export function refuseUntil(rank: Rank | undefined, what: string): void {
  if (rank)
    throw new Refusal(
      'locked',
      `${what} comes with the rank of ${rank.name}, once ${dollars(rank.earned)} has been earned.`,
    );
}

/** What one rank has over another, the best first. */
function gainsOf(from: Rank, to: Rank): string[] {
  const gains = [
    to.tier > from.tier && `tier ${to.tier} machines`,
    to.plots > from.plots && 'more land',
  ].filter((gain) => gain !== false);
  return gains.length > 0 ? gains : ['bigger contracts'];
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
  return { rank, next: { name: next.name, toEarn: next.earned - earned, share, gains: gainsOf(rank, next) } };
}

export function announceRank(mine: Mine, before: number): void {
  const { ranks } = mine.content.rules.career;
  const { world } = mine;
  if (!world.options.career || rankOf(mine) === before) return;
  const rank = ranks[rankOf(mine)];
  const message = `New rank: ${rank.name}. It unlocks ${gainsOf(ranks[before], rank).join(' and ')}.`;
  mine.emit({ kind: 'rank', at: world.rally, message });
}

/** When a contract is filled or missed, the next is offered. Higher ranks are asked for deeper ores. */
export function stepCareer(mine: Mine): void {
  const { world, content } = mine;
  const { books, brief, terrain } = world;
  if (!world.options.career || world.step % STEPS_PER_TICK !== 0) return;
  const [last] = contractsOf(mine);
  if (last?.state === 'open') return;
  const draw = (n: number): number => chance(terrain.seed, books.offered, n, SALT);
  const rank = rankOf(mine);
  const { ores, rocks } = content.geology;
  const usual = content.rules.career.contract;
  const belt = Math.floor(draw(0) * Math.min(ores.length, Math.max(1, rank)));
  const { rock: ore } = ores[belt];
  const tonnes = LOT * Math.ceil((usual.tonnes * (rank + 1) * (0.7 + 0.6 * draw(1))) / (belt + 1) / LOT);
  const contract = {
    tonnes,
    ore,
    due: world.step / STEPS_PER_TICK + usual.ticks * (belt + 1),
    reward: LOT * Math.round((tonnes * rocks[ore].price * usual.bonus) / LOT),
  };
  Object.assign(brief, { contracts: [contract] });
  Object.assign(books, { delivered: [], offered: books.offered + 1 });
  const lapsed = last?.state === 'missed' ? 'The contract has lapsed. ' : '';
  const message = `${lapsed}A buyer wants ${contractText(mine, contract)}, for a bonus of ${dollars(contract.reward)}.`;
  mine.emit({ kind: 'offer', at: world.rally, message });
}
