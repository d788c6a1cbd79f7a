import { chance } from '../../base/chance.ts';
import { Refusal } from '../../base/refusal.ts';
import { tickOf } from '../../base/ticks.ts';
import { counted, dollars } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import type { Mine } from '../../sim/mine.ts';
import { DEAL_KINDS, type Offer } from '../../state/career.ts';
import type { Rock } from '../../state/world.ts';
import { addRock, oresIn, tonnes, worth } from '../../terrain/rock.ts';
import { gradesIn } from '../economy/contracts.ts';
import { sampleOf } from '../economy/costs.ts';
import { dealText, openDeals } from './deals.ts';
import { reservesOf, SOON } from './reserves.ts';
import { requireRun } from './run.ts';

// The board: an offer of each kind, for ore that the mine can reach soon.

/** Offers are rounded to multiples of these. */
const ROUND = { tonnes: 10, dollars: 50 };
/** Keeps the draws for offers apart from those for ore bodies. */
const SALT = 900;
/** An offer asks for no more than this share of the ore in reach, and of what the mine would sell in its time at its recent pace. */
const ASKED = { ofReserves: 0.6, ofPace: 0.6 };
/** The least tonnes in reach for which there is a buyer. */
const LEAST_RESERVES = 200;
/** Ore in hand is this many times as likely to be asked for as ore that has still to be planned. */
const IN_HAND_ODDS = 4;

/** The tonnes of one ore in some rock, or of any ore, less what the open contracts still ask for. */
export function spareTonnes({ world, content: { geology } }: Mine, rock: Rock, ore?: string): number {
  const promised = openDeals(world)
    .filter((deal) => deal.ore === ore)
    .reduce((sum, deal) => sum + Math.max(0, deal.tonnes - deal.kilograms / 1000), 0);
  return (ore ? tonnes(geology, gradesIn(geology, rock, ore)) : tonnes(geology, rock, 'ore')) - promised;
}

/** Tonnes sold in the last so many ticks. */
function soldOfLate(mine: Mine, ticks: number): number {
  const now = sampleOf(mine);
  const then = mine.world.books.samples.findLast(({ tick }) => tick <= now.tick - ticks);
  return then ? ((now.tonnes - then.tonnes) * ticks) / (now.tick - then.tick) : now.tonnes;
}

function rounded(amount: number): number {
  return ROUND.dollars * Math.ceil(amount / ROUND.dollars);
}

function drawBoard(mine: Mine): Offer[] {
  const { world, content } = mine;
  const { geology } = content;
  const { contract, loan, quota } = content.rules.career;
  const { inHand, shallow } = reservesOf(mine);
  const all = { ...inHand };
  addRock(all, shallow);
  const ores = [...new Set(oresIn(geology).map((id) => geology.rocks[id].gradeOf ?? id))]
    .map((ore) => {
      const rock = gradesIn(geology, all, ore);
      const held = Math.max(0, spareTonnes(mine, inHand, ore));
      const free = spareTonnes(mine, all, ore);
      return {
        ore,
        held,
        free,
        odds: free + (IN_HAND_ODDS - 1) * held,
        price: worth(geology, rock) / tonnes(geology, rock),
      };
    })
    .filter(({ free }) => free >= LEAST_RESERVES);
  const usual = Math.max(contract.tonnes, ASKED.ofPace * soldOfLate(mine, contract.ticks));
  return (ores.length > 0 ? DEAL_KINDS : []).map((kind, place) => {
    const draw = (n: number): number => chance(world.terrain.seed, world.books.offered, 4 * place + n, SALT);
    let lot = draw(0) * ores.reduce((sum, { odds }) => sum + odds, 0);
    const { ore, held, free, price } =
      ores.find(({ odds }) => {
        lot -= odds;
        return lot < 0;
      }) ?? ores[0];
    const lots = kind === 'rate' ? contract.lots : 1;
    const most = Math.min(usual * (0.6 + 0.8 * draw(1)), ASKED.ofReserves * free);
    const asked = ROUND.tonnes * lots * Math.max(1, Math.floor(most / ROUND.tonnes / lots));
    const ticks = 60 * Math.ceil((contract.ticks * (SOON + 0.4 * draw(2))) / 60);
    const reward = rounded(asked * price * contract.bonus * (kind === 'tonnes' ? 1 : contract.premium));
    const advance = Math.min(reward, rounded(reward * contract.advance));
    // Whatever the content says, an advance that is not worked off costs more than the same loan.
    const penalty = rounded(
      Math.max(reward * contract.penalty, 1 + (advance * loan.interest * ticks) / quota.ticks),
    );
    const grade = kind === 'blend' ? Math.floor(4 * price) / 4 : 0;
    return {
      kind,
      ore,
      tonnes: asked,
      ticks,
      lots,
      grade,
      reward,
      advance,
      penalty,
      inHand: Math.floor(held),
    };
  });
}

/** Puts up new offers in place of the old, when that is due. */
export function stepBoard(mine: Mine): void {
  const { world, content } = mine;
  const { career } = world;
  if (tickOf(world) < career.boardDue) return;
  career.board = drawBoard(mine);
  career.boardDue = tickOf(world) + content.rules.career.contract.boardTicks;
  if (career.board.length === 0) return;
  world.books.offered++;
  mine.emit({ kind: 'offer', at: world.rally, message: 'There are new contracts in the Office.' });
}

export const takeContract = defineOrder({
  name: 'take_contract',
  needs: 'nothing',
  isNotSpending: true,
  summary: "Takes the offer at a place on a career's board. Its advance is paid at once.",
  params: { offer: param.bare(param.whole(1, DEAL_KINDS.length)) },
  plan(mine, args) {
    requireRun(mine);
    const { held } = mine.content.rules.career.contract;
    const offer = mine.world.career.board[args.offer - 1];
    if (!offer) throw new Refusal('not_found', 'That place on the board is empty.');
    if (openDeals(mine.world).length >= held)
      throw new Refusal('too_many', `A mine can hold ${counted(held, 'contract')} at a time.`);
    return { cost: 0 - offer.advance, offer };
  },
  apply(mine, { offer }) {
    const { world } = mine;
    const { career } = world;
    const due = tickOf(world) + offer.ticks;
    career.board = career.board.map((each) => (each === offer ? null : each));
    career.deals = [...openDeals(world), { ...offer, due, kilograms: 0, worth: 0, state: 'open' }];
    return {
      message: `Took the contract for ${dealText(mine, offer)}, with an advance of ${dollars(offer.advance)}.`,
      due,
    };
  },
});
