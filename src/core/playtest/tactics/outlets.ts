import type { Resumable } from '../../base/resumable.ts';
import { place } from '../../features/camp/place.ts';
import { isRunning } from '../../features/career/run.ts';
import { isUndecided } from '../../features/economy/goals.ts';
import { ratesOf } from '../../features/flow/reading.ts';
import { outletsTaking } from '../../features/haulage/outlets.ts';
import { roomForWaste, wasteTonnes } from '../../features/tips/filling.ts';
import { tip } from '../../features/tips/orders.ts';
import { cornersOf, type Rect } from '../../geometry/plane.ts';
import { takersOf } from '../../jobs/cargo.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import { isFullMining } from '../../state/world.ts';
import { tonnes } from '../../terrain/rock.ts';
import { countFor, type Demand, materialFor } from '../demands.ts';
import { buildAtFirst, diggingsOf, sitesFor, workOf } from '../sites.ts';
import { isCovered, pilesInReach, plannedWaste, rockOf } from '../stock.ts';
import type { Turn } from '../turn.ts';
import { plannedTier } from './tiers.ts';

/** Metres a side of the tips that are thought of, each with about the tonnes that it holds. */
const TIPS = [
  [16, 390],
  [22, 1500],
  [30, 5500],
  [40, 14_000],
  [50, 28_000],
  [60, 48_000],
  [80, 110_000],
];
/** Metres that are left between the digging and a building, and a tip. */
const GAP = { building: 14, tip: 10 };
/** In a game with no end: the more metres that are left for pushbacks, for each metre of the depth to which it digs and at most; and the least tonnes that a tip is for. */
const LONG_GAME = { perMetre: 0.5, most: 16, waste: 5000 };

/** Ticks between two looks at its crushers; and the share of their rate, and the minutes of ore in hand, at which it builds another. */
const SELLING = { lookEvery: 60, busy: 0.6, minutes: 4 };

function isLongGame({ player }: Turn): boolean {
  return !isUndecided(player.mine.world);
}

export function roomToGrow(turn: Turn): number {
  return isLongGame(turn) ? Math.min(LONG_GAME.most, LONG_GAME.perMetre * turn.habits.depth) : 0;
}

function prefabFor({ content: { blueprints } }: Mine, material: Material): string | undefined {
  return Object.keys(blueprints).find((id) => blueprints[id].takes === material);
}

function priceOfPrefab(mine: Mine, material: Material): number {
  return mine.content.blueprints[prefabFor(mine, material) ?? '']?.price ?? 0;
}

function wantsAny({ player, demands }: Turn, material: Material): boolean {
  return demands.some((demand) => materialFor(player.mine, demand) === material);
}

function lacksCrusher(turn: Turn): boolean {
  return (
    turn.player.may('crusher') && takersOf(turn.player.mine, 'ore').length === 0 && wantsAny(turn, 'ore')
  );
}

function lacksDump({ player: { mine } }: Turn): boolean {
  return isFullMining(mine.world) ? roomForWaste(mine) === 0 : takersOf(mine, 'waste').length === 0;
}

/** Dollars for the outlets that the mine still needs. */
export function priceOfOutlets(turn: Turn, hasWaste: boolean): number {
  const { mine } = turn.player;
  return (
    (lacksCrusher(turn) ? priceOfPrefab(mine, 'ore') : 0) +
    (hasWaste && lacksDump(turn) ? priceOfPrefab(mine, 'waste') : 0)
  );
}

function* buildPrefab(turn: Turn, material: Material): Resumable<void> {
  const { player } = turn;
  const { mine } = player;
  const kind = prefabFor(mine, material);
  if (!kind || !player.affords(priceOfPrefab(mine, material)) || !player.isDue(kind)) return;
  const { size } = mine.content.blueprints[kind];
  const build = ({ x0, y0 }: Rect): boolean => {
    const quote = player.preview(place, { kind, at: [x0, y0] });
    return quote !== undefined && !quote.warnings?.length && player.give(place, { kind, at: [x0, y0] });
  };
  yield* buildAtFirst(
    sitesFor(mine, { size, near: workOf(mine), gap: GAP.building + roomToGrow(turn) }),
    20,
    build,
  );
}

/** The smallest tip that holds some waste, or else the largest that there is room and money for. */
function* markTip(turn: Turn, waste: number): Resumable<void> {
  const { player } = turn;
  const { mine } = player;
  const priceOf = (side: number): number => side * side * mine.content.rules.tip.price;
  if (!player.affords(priceOf(TIPS[0][0])) || !player.isDue('tip')) return;
  const mark = (rect: Rect): boolean => {
    const args = { rect: cornersOf(rect), ...(mine.world.options.career && { as: plannedTier(turn) }) };
    const quote = player.preview(tip, args);
    return quote !== undefined && quote.warnings.length === 0 && player.give(tip, args);
  };
  const sides = TIPS.filter((_, n) => n < 2 || TIPS[n - 1][1] < waste).map(([side]) => side);
  for (const side of sides.filter((each) => priceOf(each) <= mine.world.cash).reverse()) {
    const sites = sitesFor(mine, { size: [side, side], near: workOf(mine), gap: GAP.tip + roomToGrow(turn) });
    if (yield* buildAtFirst(sites, 4, mark)) return player.settled('tip');
  }
}

/** Builds a crusher, once it is known where the ore will come from. */
export function* sellOre(turn: Turn): Resumable<void> {
  const { mine } = turn.player;
  const isKnown = diggingsOf(mine).length > 0 || mine.piles.litresUpTo(1) > 0;
  if (isKnown && lacksCrusher(turn)) yield* buildPrefab(turn, 'ore');
}

/** In a career, builds another crusher while the ore that is broken would take those that it has too long. */
export function* sellFaster(turn: Turn): Resumable<void> {
  const { player } = turn;
  const { mine } = player;
  if (!isRunning(mine.world) || player.tick % SELLING.lookEvery !== 0) return;
  const outlets = outletsTaking(mine, 'ore');
  const rate = outlets.reduce((sum, outlet) => sum + (outlet.rate ?? Number.POSITIVE_INFINITY), 0);
  if (outlets.length === 0 || mine.structures.pending.size > 0) return;
  if (ratesOf(mine).oreRate < SELLING.busy * rate) return;
  if (tonnes(mine.content.geology, rockOf(pilesInReach(turn)), 'ore') < SELLING.minutes * rate) return;
  player.settled(prefabFor(mine, 'ore') ?? '');
  yield* buildPrefab(turn, 'ore');
}

/** Builds a dump or a tip, but only if waste is in the way or is asked for, since hauling it earns nothing. */
export function* dumpWaste(turn: Turn): Resumable<void> {
  const { player, notices } = turn;
  const { mine } = player;
  if (!player.may('dump') || !(lacksDump(turn) || notices.some(({ code }) => code === 'tip_filling'))) return;
  const { geology } = mine.content;
  const piles = pilesInReach(turn);
  const [covered, bare] = [true, false].map((is) =>
    rockOf(piles.filter((pile) => isCovered(mine, pile) === is)),
  );
  const isHidden = (demand: Demand): boolean =>
    countFor(mine, demand, bare) < Math.min(demand.amount, countFor(mine, demand, covered));
  const isNeeded =
    mine.world.pits.some(({ state }) => state === 'mining') ||
    notices.some(({ code }) => code === 'buried_under_rubble') ||
    (piles.length > 0 && wantsAny(turn, 'waste')) ||
    turn.demands.some(isHidden);
  if (!isNeeded) return;
  if (!isFullMining(mine.world)) return yield* buildPrefab(turn, 'waste');
  const waste =
    plannedWaste(mine) + tonnes(geology, rockOf(piles), 'waste') - wasteTonnes(mine, roomForWaste(mine));
  if (waste > 0) yield* markTip(turn, isLongGame(turn) ? Math.max(2 * waste, LONG_GAME.waste) : waste);
}
