import { flowOf } from '../../doctor/flow.ts';
import { dismiss, hire } from '../../features/crew/orders.ts';
import { Reading, ratesOf } from '../../features/flow/reading.ts';
import { isEmpty } from '../../terrain/rock.ts';
import { materialFor, openGoals } from '../demands.ts';
import { cheapestKind, runningCost } from '../fleet.ts';
import type { Turn } from '../turn.ts';

export const BLASTERS = ['rig', 'shotfirer'];
const CARRIERS = ['digger', 'hauler'];

/** Dollars that are kept in hand for the next blast and its road, and the minutes of running costs that are. */
const KEPT = { dollars: 1500, minutes: 2 };
/** How many times longer than at the present pace a demand is reckoned to take. */
const MARGIN = 1.1;
/** Ticks between two looks at the flow. */
const LOOK_EVERY = 30;
/** Haulers that must be held back all the time before one is let go. */
const SURPLUS = 2.5;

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
  const times = demands.map((demand) => {
    const { amount, isEndless, due, rate = 0 } = demand;
    const minutes = amount / Math.max(1, materialFor(player.mine, demand) === 'ore' ? oreRate : wasteRate);
    if (isEndless) return { minutes: Number.POSITIVE_INFINITY, isLate: oreRate < rate };
    return { minutes, isLate: due !== null && player.tick + MARGIN * 60 * minutes > due };
  });
  return {
    minutes: Math.max(0, ...times.map(({ minutes }) => minutes)),
    isLate: times.some(({ isLate }) => isLate),
  };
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
  // What is spent must be earned again before a goal of cash is met.
  const gaps = goals.flatMap((goal) => (goal.kind === 'cash' ? (goal.dollars - mine.world.cash) / 4 : []));
  const spare = Math.min(
    mine.world.cash - (isLate ? 0 : KEPT.dollars + runningCost(mine, KEPT.minutes)),
    ...gaps,
  );
  if (spare <= 0) return;
  const offer = flowOf(mine).offers.find(({ cost, warnings }) => cost <= spare && warnings.length === 0);
  if (offer) player.take([offer]);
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
