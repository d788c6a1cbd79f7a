import { STEPS_PER_TICK } from '../../base/limits.ts';
import { dollars } from '../../base/wording.ts';
import type { Plan } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Contract } from '../../state/brief.ts';
import type { Geology } from '../../state/content.ts';
import type { Rock } from '../../state/world.ts';
import { oreWeightOf, worth } from '../../terrain/rock.ts';

export interface Standing extends Contract {
  text: string;
  /** Tonnes. */
  delivered: number;
  state: 'open' | 'filled' | 'missed';
}

export function contractText({ content }: Mine, { tonnes, ore }: Pick<Contract, 'tonnes' | 'ore'>): string {
  return `${tonnes.toLocaleString('en-US')} t of ${ore ? content.geology.rocks[ore].name.toLowerCase() : 'ore'}`;
}

/** The contracts of the brief, with how far each has got. */
export function contractsOf(mine: Mine): Standing[] {
  const { brief, books, step } = mine.world;
  return brief.contracts.map((contract, n) => {
    const delivered = (books.delivered[n] ?? 0) / 1000;
    const unfilled = step >= contract.due * STEPS_PER_TICK ? 'missed' : 'open';
    const state = delivered >= contract.tonnes ? 'filled' : unfilled;
    return { ...contract, text: contractText(mine, contract), delivered, state };
  });
}

/** Whether a rock counts towards a contract. With no rock: whether any ore does. */
export function wants({ rocks }: Geology, { ore }: Pick<Contract, 'ore'>, rock: string | undefined): boolean {
  return ore === undefined || (rock !== undefined && (ore === rock || ore === rocks[rock].gradeOf));
}

/** The part of some rock that a contract for an ore would take: that ore in all its grades, or with none, everything. */
export function gradesIn(geology: Geology, rock: Rock, ore?: string): Rock {
  return Object.fromEntries(Object.entries(rock).filter(([id]) => wants(geology, { ore }, id)));
}

export function earn({ world }: Mine, amount: number): void {
  world.cash += amount;
  world.ledger.earned += amount;
}

/** Pays for a load of ore, with any dollars of `premium`, and puts it towards the first open contracts that want it. Returns its price. */
export function sell(mine: Mine, load: Rock, at: Plan, premium = 0): number {
  const { geology } = mine.content;
  const { books } = mine.world;
  const amount = worth(geology, load) + premium;
  earn(mine, amount);
  if (amount > 0) mine.emit({ kind: 'sold', at, amount });
  for (const [id, kind] of Object.entries(geology.rocks)) {
    let kilograms = Math.round((load[id] ?? 0) * oreWeightOf(geology, kind));
    for (const [n, contract] of kilograms > 0 ? contractsOf(mine).entries() : []) {
      const { tonnes, reward, text, state } = contract;
      if (state !== 'open' || !wants(geology, contract, id)) continue;
      while (books.delivered.length <= n) books.delivered.push(0);
      const taken = Math.min(kilograms, tonnes * 1000 - books.delivered[n]);
      books.delivered[n] += taken;
      kilograms -= taken;
      if (books.delivered[n] < tonnes * 1000) break;
      earn(mine, reward);
      const bonus = reward > 0 ? `, for a bonus of ${dollars(reward)}` : '';
      mine.emit({ kind: 'contract', at, message: `Delivered ${text}${bonus}.` });
    }
  }
  return amount;
}
