import { borrow, creditOf, repay } from '../../features/career/bank.ts';
import { takeContract } from '../../features/career/board.ts';
import { openDeals } from '../../features/career/deals.ts';
import { gainsOnOffer, takeGain } from '../../features/career/gains.ts';
import { reservesOf } from '../../features/career/reserves.ts';
import { isRunning } from '../../features/career/run.ts';
import { gradesIn } from '../../features/economy/contracts.ts';
import { ratesOf } from '../../features/flow/reading.ts';
import type { Offer } from '../../state/career.ts';
import { tonnes, worth } from '../../terrain/rock.ts';
import { runningCost } from '../fleet.ts';
import type { Player } from '../player.ts';
import { pilesInReach, rockOf } from '../stock.ts';
import type { Turn } from '../turn.ts';

// A career's contracts, gains and loan.

/** Ticks between two looks at the board. */
const LOOK_EVERY = 60;
/** It counts on no more than this many times the ore that is broken already. */
const FORESIGHT = 2;
/** Dollars in which it borrows and repays. */
const STEP = 5000;
/** Minutes of running costs under which it borrows, and over which it repays. */
const CUSHION = { least: 1, ample: 25 };

/** Takes the gain that comes first among its likings, or else the first on offer. */
export function chooseGain(player: Player, likings: readonly string[] = []): void {
  const offered = gainsOnOffer(player.mine);
  const gain = likings.find((id) => offered.includes(id)) ?? offered[0];
  if (gain) player.give(takeGain, { gain });
}

/** Takes the offers that the ore in hand and the pace of sales will fill, after those that it holds. */
function takeOffers(turn: Turn): void {
  const { player, habits } = turn;
  const { mine } = player;
  const { geology } = mine.content;
  const { oreRate, wasteRate } = ratesOf(mine);
  if (player.tick % LOOK_EVERY !== 0 || oreRate === 0 || !mine.world.career.board.some(Boolean)) return;
  const { inHand } = reservesOf(mine);
  const rubble = rockOf(pilesInReach(turn));
  const canFill = (offer: Offer): boolean => {
    const rock = gradesIn(geology, inHand, offer.ore ?? '');
    const held = tonnes(geology, rock);
    // Waste that lies over the ore takes its share of the haulers.
    const pace = ((oreRate + wasteRate) * held) / tonnes(geology, inHand);
    const owed = openDeals(mine.world)
      .filter(({ ore }) => ore === offer.ore)
      .reduce((sum, deal) => sum + deal.tonnes - deal.kilograms / 1000, 0);
    const broken = tonnes(geology, gradesIn(geology, rubble, offer.ore ?? ''));
    // One late lot loses a steady rate, so it must wait for no older contract and no blast.
    const isSteady = offer.lots === 1 || (owed === 0 && broken >= offer.tonnes);
    const most = Math.min(held, FORESIGHT * broken, (pace * offer.ticks) / 60);
    return (
      isSteady && habits.caution * (owed + offer.tonnes) <= most && worth(geology, rock) >= offer.grade * held
    );
  };
  for (const [n, offer] of mine.world.career.board.entries())
    if (offer && canFill(offer)) player.give(takeContract, { offer: n + 1 });
}

/** Keeps the cash up to what it likes to have in hand, and pays the loan back out of plenty. */
function bank({ player, habits }: Turn): void {
  const { mine } = player;
  const { cash, career } = mine.world;
  const wanted = runningCost(mine, CUSHION.least) + habits.float;
  // The last of its credit is kept for the wages.
  const credit = creditOf(mine) - (cash < 0 ? 0 : STEP);
  const amount = Math.min(credit, STEP * Math.ceil((wanted - cash) / STEP));
  const spare = STEP * Math.floor((cash - habits.float - runningCost(mine, CUSHION.ample)) / STEP);
  if (amount > 0) player.give(borrow, { amount });
  else if (career.loan > 0 && spare > 0) player.give(repay, { amount: spare });
}

export function doBusiness(turn: Turn): void {
  if (!isRunning(turn.player.mine.world)) return;
  chooseGain(turn.player, turn.habits.gains);
  takeOffers(turn);
  bank(turn);
}
