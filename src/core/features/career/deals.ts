import { tickOf } from '../../base/ticks.ts';
import { clockText, dollars, grouped } from '../../base/wording.ts';
import type { Plan } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Deal, Offer } from '../../state/career.ts';
import { spend } from '../../state/cash.ts';
import type { Rock, World } from '../../state/world.ts';
import { oreWeightOf } from '../../terrain/rock.ts';
import { contractText, earn, wants } from '../economy/contracts.ts';

// The contracts that the player has taken from the board.

/** The share of a lot's time that is left when the player is told that it is behind. */
const LAST_CALL = 1 / 3;

export function openDeals({ career }: World): Deal[] {
  return career.deals.filter(({ state }) => state === 'open');
}

/** Ticks between two lots. */
export function lotTicks({ ticks, lots }: Offer): number {
  return Math.floor(ticks / (lots + 1));
}

export function dealText(mine: Mine, offer: Offer): string {
  const { kind, lots, grade, tonnes, ore } = offer;
  if (kind === 'rate') return `${lots} lots of ${contractText(mine, { ore, tonnes: tonnes / lots })}`;
  return `${contractText(mine, offer)}${kind === 'blend' ? `, averaging $${grade.toFixed(2)} a tonne` : ''}`;
}

/** The lot that is being delivered at a tick, counted from 1: when it is due, and the kilograms that must have come by then in all. */
export function lotAt(deal: Deal, tick: number): { number: number; due: number; kilograms: number } {
  const every = Math.max(1, lotTicks(deal));
  const later = Math.max(0, Math.min(deal.lots - 1, Math.floor((deal.due - tick - 1) / every)));
  const number = deal.lots - later;
  return {
    number,
    due: deal.due - later * every,
    kilograms: Math.ceil((1000 * deal.tonnes * number) / deal.lots),
  };
}

/** Says so if two thirds of a lot's time have gone, and less of it has been delivered than that. */
export function lateText(mine: Mine, deal: Deal): string | undefined {
  const tick = tickOf(mine.world);
  const { due, kilograms } = lotAt(deal, tick);
  const short = (kilograms - deal.kilograms) / 1000;
  const left = (due - tick) / (deal.lots > 1 ? lotTicks(deal) : deal.ticks);
  if (left > LAST_CALL || short <= (left * deal.tonnes) / deal.lots) return undefined;
  return `The contract for ${dealText(mine, deal)} needs ${grouped(Math.ceil(short))} t more within ${clockText(due - tick)}.`;
}

/** Dollars a tonne of what has been delivered. */
export function gradeOf({ worth, kilograms }: Deal): number {
  return kilograms > 0 ? worth / kilograms : 0;
}

/** Kilograms that a contract has room for. A blend that has its tonnes takes any ore that would raise its grade, and no more than that needs. */
function roomIn(deal: Deal, tick: number, price: number): number {
  const short = lotAt(deal, tick).kilograms - deal.kilograms;
  if (short > 0 || price <= deal.grade) return short;
  return Math.ceil((deal.grade * deal.kilograms - deal.worth) / (price - deal.grade));
}

function fill(mine: Mine, deal: Deal, at: Plan): void {
  deal.state = 'filled';
  mine.world.ledger.earned += deal.advance;
  earn(mine, deal.reward - deal.advance);
  const message = `Delivered ${dealText(mine, deal)}. The buyer pays ${dollars(deal.reward - deal.advance)}.`;
  mine.emit({ kind: 'contract', at, message });
}

/** Each tonne counts for the oldest open contract that has room for it. */
export function deliver(mine: Mine, load: Rock, at: Plan): void {
  const { world, content } = mine;
  const { geology } = content;
  for (const [id, kind] of Object.entries(geology.rocks)) {
    let kilograms = Math.round((load[id] ?? 0) * oreWeightOf(geology, kind));
    for (const deal of kilograms > 0 ? openDeals(world) : []) {
      if (!wants(geology, deal, id)) continue;
      const taken = Math.max(0, Math.min(kilograms, roomIn(deal, tickOf(world), kind.price)));
      kilograms -= taken;
      deal.kilograms += taken;
      deal.worth += Math.ceil(taken * kind.price);
      if (deal.kilograms >= 1000 * deal.tonnes && gradeOf(deal) >= deal.grade) fill(mine, deal, at);
    }
  }
}

/** The advance goes back, and the penalty is paid. */
export function forfeit(mine: Mine, deal: Deal): void {
  const { world } = mine;
  deal.state = 'missed';
  world.cash -= deal.advance;
  world.career.penalties += deal.penalty;
  spend(world, deal.penalty);
}

export function stepDeals(mine: Mine): void {
  const { world } = mine;
  const tick = tickOf(world);
  for (const deal of openDeals(world)) {
    const lot = lotAt(deal, tick - 1);
    if (tick < deal.due && (tick < lot.due || deal.kilograms >= lot.kilograms)) continue;
    forfeit(mine, deal);
    const cost = ` Its advance of ${dollars(deal.advance)} goes back, with a penalty of ${dollars(deal.penalty)}.`;
    const message = `The contract for ${dealText(mine, deal)} was missed.${deal.penalty > 0 ? cost : ''}`;
    mine.emit({ kind: 'setback', at: world.rally, message });
  }
}

/** The contracts that have been taken, as `status` and `career` report them. */
export function dealsOf(mine: Mine) {
  return mine.world.career.deals.map((deal) => {
    const { kilograms, worth: _worth, inHand: _inHand, ...terms } = deal;
    return { ...terms, text: dealText(mine, deal), delivered: kilograms / 1000, average: gradeOf(deal) };
  });
}
