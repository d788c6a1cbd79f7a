import { Refusal } from '../../base/refusal.ts';
import type { Resumable } from '../../base/resumable.ts';
import { buildRamp } from '../../features/ramps/orders.ts';
import { type Aim, type Offer, orderFor, planRoads } from '../../features/ramps/road-planner.ts';
import type { Plan } from '../../geometry/plane.ts';
import type { Notice } from '../../sim/notice.ts';
import { byNeeds, machineBodiesIn } from '../../state/bodies.ts';
import type { Tier } from '../../state/mining.ts';
import { countFor } from '../demands.ts';
import { haulTier, runningCost } from '../fleet.ts';
import { rockInHand, rockOf, strandedBy } from '../stock.ts';
import type { Turn } from '../turn.ts';
import { priceOfOutlets } from './outlets.ts';

/** Stranded rock that is worth a road: this much of a demand, or this share of what is left of it. */
const WORTH_A_ROAD = { amount: 150, share: 0.3 };

/** Whether some rubble that is out of reach is needed for a demand. */
export function isWanted(turn: Turn, notice: Notice): boolean {
  const { mine } = turn.player;
  const [stranded, inHand] = [rockOf(strandedBy(mine, notice)), rockInHand(turn)];
  return turn.demands.some((demand) => {
    const short = demand.amount - (demand.isEndless ? 0 : countFor(mine, demand, inHand));
    return (
      short > 0 &&
      countFor(mine, demand, stranded) >= Math.min(WORTH_A_ROAD.amount, WORTH_A_ROAD.share * short)
    );
  });
}

/** Orders the suggested road that suits its habits, or a plainer one if that does not fit or costs too much. Returns whether it did. */
export function* orderRoad(turn: Turn, at: Plan): Resumable<boolean> {
  const { player, habits } = turn;
  const { mine } = player;
  const own = haulTier(mine);
  const order = (a: Tier, b: Tier): number => byNeeds(mine.content, a, b);
  const next = machineBodiesIn(mine.content)
    .sort(order)
    .find((body) => order(body, own) > 0);
  const liked = (habits.isGentle && next) || own;
  const wishes: [Tier, Aim][] = [
    [liked, habits.road],
    [own, habits.road],
    [own, 'cheapest'],
  ];
  const spare =
    mine.world.cash -
    priceOfOutlets(turn, false) -
    Math.max(0, runningCost(mine, 4) - mine.content.rules.economy.overdraft);
  let plainest: Offer | undefined;
  for (const [tier, aim] of wishes.filter((wish, n) => `${wish}` !== `${wishes[n - 1]}`)) {
    const offers = yield* planRoads(mine, at, tier, [aim]);
    if (offers instanceof Refusal) continue;
    [plainest] = offers;
    if (plainest.cost <= spare) break;
  }
  return (
    plainest !== undefined &&
    player.affords(plainest.cost) &&
    player.give(buildRamp, orderFor(plainest.shape))
  );
}

function strandedWork(turn: Turn): Notice | undefined {
  const { player, notices } = turn;
  if (!player.may('ramp')) return undefined;
  return notices.find((each) => each.code === 'debris_out_of_reach' && !each.isMinor && isWanted(turn, each));
}

/** Whether there is rubble that would do, and still hope of a road to it. */
export function awaitsRoad(turn: Turn): boolean {
  return !turn.player.hasGivenUp('road') && strandedWork(turn) !== undefined;
}

/** Cuts a road to rubble that is wanted and out of reach, one road at a time. */
export function* openRoads(turn: Turn): Resumable<void> {
  const { player } = turn;
  if (player.mine.world.ramps.some(({ work }) => work) || player.mine.crew('digger').length === 0) return;
  const notice = strandedWork(turn);
  if (notice && player.isDue('road') && (yield* orderRoad(turn, notice.at))) player.settled('road');
}
