import { flowOf } from '../../doctor/flow.ts';
import { isRunning } from '../../features/career/run.ts';
import { dismiss, hire, shift } from '../../features/crew/orders.ts';
import { creditLeft } from '../../features/economy/goals.ts';
import { Reading, ratesOf } from '../../features/flow/reading.ts';
import type { Mine } from '../../sim/mine.ts';
import { isEmpty, tonnes } from '../../terrain/rock.ts';
import { materialFor, openGoals } from '../demands.ts';
import { cheapestKind, runningCost } from '../fleet.ts';
import type { Player } from '../player.ts';
import { plannedWaste } from '../stock.ts';
import type { Turn } from '../turn.ts';

export const BLASTERS = ['rig', 'shotfirer'];
const CARRIERS = ['digger', 'hauler'];

/** What is kept in hand: dollars for the next blast and its road, and minutes of running costs; and even when it is late, minutes of any running loss. */
const KEPT = { dollars: 1500, minutes: 2, lossMinutes: 10 };
/** How many times longer than at the present pace a demand is reckoned to take. */
const MARGIN = 1.1;
/** The share of what each machine earns now that one more is reckoned to add. */
const GAIN = 0.5;
/** Minutes of running costs, before the bank calls, at which machines are sold. */
const LAST_MINUTES = 0.5;
/** Ticks between two looks at the flow. */
const LOOK_EVERY = 30;
/** Haulers that must be held back all the time before one is let go. */
const SURPLUS = 2.5;
/** The minutes of stripping that it puts up with, the haulers for each of another role, the most that it buys for that, and the dollars that it keeps for each tonne. */
const STRIPPING = {
  minutes: 8,
  haulersTo: { digger: 3, rig: 5, shotfirer: 4 },
  mostHaulers: 18,
  perTonne: 0.4,
};
const MOST_BLASTERS = 10;

/** Hires the cheapest of each role that the mine has none of. Returns whether it then has them all. */
export function hireMissing({ player }: Turn, roles: readonly string[]): boolean {
  const { mine } = player;
  return roles.every((role) => {
    const kind = cheapestKind(mine, role);
    if (mine.crew(role).length > 0) return true;
    return (
      kind !== undefined &&
      player.may('crew') &&
      player.affords(mine.content.crew[kind].price) &&
      player.give(hire, { kind })
    );
  });
}

/** Sees that there is a digger and a hauler, if any rock is wanted. */
export function staff(turn: Turn): void {
  if (turn.demands.length > 0) hireMissing(turn, CARRIERS);
}

/** Minutes until the demands are met at the present pace, and whether that is too late for one of them. */
function outlookOf({ player, demands }: Turn): { minutes: number; isLate: boolean } {
  const { oreRate, wasteRate } = ratesOf(player.mine);
  const stripping = plannedWaste(player.mine);
  const times = demands.map((demand) => {
    const { amount, isEndless, due, rate = 0 } = demand;
    const own = materialFor(player.mine, demand) === 'ore' ? oreRate : wasteRate;
    const minutes =
      stripping > 0 ? (amount + stripping) / Math.max(1, oreRate + wasteRate) : amount / Math.max(1, own);
    if (isEndless) return { minutes: Number.POSITIVE_INFINITY, isLate: oreRate < rate };
    return { minutes, isLate: due !== null && player.tick + MARGIN * 60 * minutes > due };
  });
  return {
    minutes: Math.max(0, ...times.map(({ minutes }) => minutes)),
    isLate: times.some(({ isLate }) => isLate),
  };
}

/** Dollars a tonne, so far. */
function priceOfOre({ world: { ledger }, content }: Mine): number {
  return ledger.earned / Math.max(1, tonnes(content.geology, ledger.crushed));
}

/** Dollars that one more machine might earn in the minutes that are left, or in those that the bot looks ahead. */
function worthOfMore({ player: { mine }, habits }: Turn, minutes: number): number {
  const { earned, crushed, dumped } = mine.world.ledger;
  const { oreRate, wasteRate } = ratesOf(mine);
  const hauled = tonnes(mine.content.geology, crushed) + tonnes(mine.content.geology, dumped);
  // Waste counts too, since it has to go before the next ore can.
  const income = ((oreRate + wasteRate) * earned) / Math.max(1, hauled);
  const machines = mine.crew('hauler').length + mine.crew('digger').length;
  return ((income - runningCost(mine, 1)) * GAIN * Math.min(minutes, habits.foresight)) / machines;
}

/** Takes the flow panel's cure if it will pay for itself, or if a contract would otherwise be late. */
export function invest(turn: Turn): void {
  const { player, habits } = turn;
  const { mine } = player;
  if (player.tick % LOOK_EVERY !== 0 || player.isSaving) return;
  const { oreRate, wasteRate } = ratesOf(mine);
  const { minutes, isLate } = outlookOf(turn);
  const goals = openGoals(mine);
  if (oreRate + wasteRate === 0 || (!isLate && minutes < habits.payback)) return;
  if (!isLate && goals.some(({ kind }) => kind === 'cost')) return;
  const loss = Math.max(0, runningCost(mine, 1) - oreRate * priceOfOre(mine));
  const kept = KEPT.lossMinutes * loss + (isLate ? 0 : KEPT.dollars + runningCost(mine, KEPT.minutes));
  const isForMoney = turn.demands.every((demand) => demand.isForMoney);
  const spare = Math.min(
    mine.world.cash - kept,
    isForMoney && !isLate ? worthOfMore(turn, minutes) : Number.POSITIVE_INFINITY,
  );
  if (spare <= 0) return;
  const { offers, limit } = flowOf(mine);
  // A pit's shots follow one another, so past a few rigs more do not help.
  if (
    limit === 'drilling' &&
    mine.world.options.career &&
    BLASTERS.flatMap((role) => mine.crew(role)).length >= MOST_BLASTERS
  )
    return;
  // A career's crushers are built where its pushbacks will not need the ground.
  if (limit === 'outlet' && mine.world.options.career) return;
  const offer = offers.find(({ cost, warnings }) => cost <= spare && warnings.length === 0);
  if (offer) player.take([offer]);
}

/** Whether a price would leave enough to strip the waste that is planned. */
export function canSpare({ mine, funds }: Player, price: number): boolean {
  return funds >= price + runningCost(mine, KEPT.minutes) + STRIPPING.perTonne * plannedWaste(mine);
}

/** In a career, grows the fleet in proportion while a plan's waste would take it too long. Stripping earns nothing, but the quota does not wait. */
export function keepPace({ player, habits }: Turn): void {
  const { mine } = player;
  if (!isRunning(mine.world) || player.tick % LOOK_EVERY !== 0) return;
  const { oreRate, wasteRate } = ratesOf(mine);
  if (wasteRate === 0 || plannedWaste(mine) < (STRIPPING.minutes + habits.payback) * (oreRate + wasteRate))
    return;
  const haulers = mine.crew('hauler').length;
  const [role] = Object.entries(STRIPPING.haulersTo).find(
    ([each, count]) => mine.crew(each).length < haulers / count,
  ) ?? ['hauler'];
  const kind = cheapestKind(mine, role);
  const isCrowded = new Reading(mine).count('hauler', 'held:loading', 'held:road', 'held:outlet') >= 1;
  if (!kind || (role === 'hauler' && (isCrowded || haulers >= STRIPPING.mostHaulers))) return;
  const { price } = mine.content.crew[kind];
  if (!canSpare(player, price)) return;
  player.raise(price);
  player.give(hire, { kind });
}

/** In a career, puts every second one of each role on the late shift, so that the pit never stands still. */
export function staggerShifts({ player }: Turn): void {
  const { mine } = player;
  if (!isRunning(mine.world) || player.tick % LOOK_EVERY !== 0) return;
  for (const role of [...BLASTERS, ...CARRIERS]) {
    const people = mine
      .crew(role)
      .flatMap((agent) => (agent.person ? agent : (mine.roster.hiredWith(agent) ?? [])));
    const early = people.filter(({ person }) => person?.shift === 'early');
    if (2 * early.length > people.length + 1)
      player.give(shift, { id: early[early.length - 1].id, shift: 'late' });
  }
}

/** Sells a spare machine when the bank is about to call, or when nothing is being earned and there is no cash to mend that. */
export function raiseCash({ player }: Turn): void {
  const { mine } = player;
  const isNearRuin = mine.world.options.economy && creditLeft(mine) < runningCost(mine, LAST_MINUTES);
  const isStuck =
    player.shortAt === player.tick && ratesOf(mine).oreRate === 0 && mine.world.ledger.earned > 0;
  if (!isNearRuin && !isStuck) return;
  const haulers = mine.crew('hauler');
  const diggers = Math.max(1, Math.floor(haulers.length / STRIPPING.haulersTo.digger));
  const spare = [...haulers.slice(2), ...mine.crew('digger').slice(diggers)].findLast(({ load }) =>
    isEmpty(load),
  );
  if (spare) player.give(dismiss, { id: spare.id });
}

/** With running costs, lets a hauler go if several are parked for want of room. */
export function layOff({ player }: Turn): void {
  const { mine } = player;
  if (
    !mine.world.options.economy ||
    player.tick % LOOK_EVERY !== 0 ||
    mine.world.ramps.some(({ work }) => work)
  )
    return;
  const reading = new Reading(mine);
  if (reading.isSettling || reading.count('hauler', 'held:loading', 'held:road', 'held:outlet') < SURPLUS)
    return;
  const parked = mine.crew('hauler').find(({ heldBy, load }) => heldBy !== null && isEmpty(load));
  if (parked) player.give(dismiss, { id: parked.id });
}
