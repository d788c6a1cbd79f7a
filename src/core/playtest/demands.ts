import { openDeals } from '../features/career/deals.ts';
import { contractsOf, wants } from '../features/economy/contracts.ts';
import { progressOf } from '../features/economy/goals.ts';
import { ratesOf } from '../features/flow/reading.ts';
import type { Mine } from '../sim/mine.ts';
import { canBeWon, type Goal } from '../state/brief.ts';
import type { Material } from '../state/content.ts';
import type { Rock } from '../state/world.ts';
import { oresIn, rocksIn, tonnes, tonnesSold } from '../terrain/rock.ts';

/** Rock that a brief asks for. */
export interface Demand {
  /** By rock: how much a tonne of it counts for. */
  weights: Record<string, number>;
  /** How much is still wanted, in those units. */
  amount: number;
  /** The tick by which it is wanted, if there is one. */
  due: number | null;
  /** Whether it is only a lot to be getting on with, after which more is wanted. */
  isEndless: boolean;
  /** Set if the rock is wanted only for what it earns, so that it is no use at a loss. */
  isForMoney?: boolean;
  /** Tonnes a minute, if it is the pace that counts. */
  rate?: number;
}

/** Where no amount is given: the minutes of mining that are planned at a time, and the least tonnes. */
const LOT = { minutes: 15, tonnes: 2500 };
/** What has to be sold for each dollar that is kept, with running costs and without. */
const TURNOVER = { economy: 1.8, free: 1.2 };

/** How much of a demand some rock meets. */
export function countFor({ content }: Mine, { weights }: Demand, rock: Rock): number {
  let sum = 0;
  for (const id in weights) sum += (weights[id] * (rock[id] ?? 0) * content.geology.rocks[id].density) / 1000;
  return sum;
}

function evenly(rocks: readonly string[], amount: number, due: number | null): Demand {
  return { weights: Object.fromEntries(rocks.map((id) => [id, 1])), amount, due, isEndless: false };
}

/** Ore for its price and any bonus, counted in tonnes of the commonest. With no `dollars`, there is no end to it. */
export function forMoney(mine: Mine, dollars?: number): Demand {
  const { geology } = mine.content;
  const usual = geology.rocks[geology.ores[0].rock].price || 1;
  const lot = Math.max(LOT.tonnes, LOT.minutes * ratesOf(mine).oreRate);
  const open = [...contractsOf(mine).filter(({ state }) => state === 'open'), ...openDeals(mine.world)];
  const priceOf = (id: string): number => {
    const contract = open.find((each) => wants(geology, each, id));
    return geology.rocks[id].price + (contract ? contract.reward / contract.tonnes : 0);
  };
  return {
    weights: Object.fromEntries(oresIn(geology).map((id) => [id, priceOf(id) / usual])),
    amount: dollars === undefined ? lot : dollars / usual,
    due: mine.world.brief.deadline,
    isEndless: dollars === undefined,
    isForMoney: true,
  };
}

function demandOf(mine: Mine, goal: Goal): Demand | [] {
  const { world, content } = mine;
  const { geology } = content;
  const { deadline } = world.brief;
  const ores = oresIn(geology);
  switch (goal.kind) {
    case 'ore':
      return evenly(ores, goal.tonnes - tonnesSold(geology, world.ledger.crushed), deadline);
    case 'cash':
      return forMoney(
        mine,
        (goal.dollars - world.cash) * TURNOVER[world.options.economy ? 'economy' : 'free'],
      );
    case 'cost': {
      // Twice the tonnes that would bring down what has been spent, since they cost something too.
      const short = world.ledger.spent / goal.perTonne - tonnesSold(geology, world.ledger.crushed);
      return { ...evenly(ores, Math.max(LOT.tonnes, 2 * short), deadline), isEndless: true };
    }
    case 'rate':
      return {
        ...evenly(ores, Math.max(LOT.tonnes, LOT.minutes * goal.perMinute), deadline),
        isEndless: true,
        rate: goal.perMinute,
      };
    case 'waste': {
      const wastes = rocksIn(geology).filter((id) => !ores.includes(id));
      return evenly(wastes, goal.tonnes - tonnes(geology, world.ledger.dumped), deadline);
    }
    default:
      return [];
  }
}

/** Whether a demand is for ore, or for waste. */
export function materialFor({ content }: Mine, { weights }: Demand): Material {
  return Object.keys(weights).some((id) => content.geology.rocks[id].price > 0) ? 'ore' : 'waste';
}

/** The goals that are not met. */
export function openGoals(mine: Mine): Goal[] {
  return mine.world.brief.goals.filter((goal) => progressOf(mine, goal) < 1);
}

/** What the brief asks for as it stands now, the most pressing first. `isShort` is set if the bot needs money for something else. */
export function demandsOf(mine: Mine, isShort: boolean): Demand[] {
  const { world, content } = mine;
  const ores = oresIn(content.geology);
  const open = contractsOf(mine).filter(({ state }) => state === 'open');
  const contracts = open.map((contract, n) => {
    const rocks = ores.filter((id) => wants(content.geology, contract, id));
    // Each tonne goes to the first contract that wants it.
    const queue = open.slice(0, n + 1).filter((each) => rocks.some((id) => wants(content.geology, each, id)));
    return evenly(
      rocks,
      queue.reduce((sum, each) => sum + each.tonnes - each.delivered, 0),
      contract.due,
    );
  });
  // In a career it takes only those contracts that the ore in hand will fill.
  if (world.options.career || !canBeWon(world.brief)) return [forMoney(mine)];
  const asked = [...contracts, ...openGoals(mine).flatMap((goal) => demandOf(mine, goal))];
  if (asked.length > 0) return asked;
  // A pit that is dug for its depth has to be mined in time, and its ore has to go somewhere.
  if (world.pits.some(({ state }) => state === 'mining')) return [evenly(ores, 1, world.brief.deadline)];
  return isShort ? [forMoney(mine)] : [];
}
