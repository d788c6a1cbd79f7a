import { leastFirst } from '../../base/choosing.ts';
import type { Resumable } from '../../base/resumable.ts';
import { cancel } from '../../commands/cancel.ts';
import { blast, collarHeight, drill } from '../../features/blasting/orders.ts';
import { rally } from '../../features/crew/orders.ts';
import { ratesOf } from '../../features/flow/reading.ts';
import { pit, pushback } from '../../features/pits/orders.ts';
import {
  centreOf,
  contains,
  cornersOf,
  grow,
  overlaps,
  squaredDistance,
  toMetres,
  toMm,
} from '../../geometry/plane.ts';
import type { Pit } from '../../state/mining.ts';
import { boundsOfCorners, Outline } from '../../terrain/outline.ts';
import { countFor, type Demand, forMoney } from '../demands.ts';
import { type Dig, DigFinder } from '../digs.ts';
import { haulTier, runningCost } from '../fleet.ts';
import { Prospect } from '../prospect.ts';
import { buildAtFirst, sitesFor } from '../sites.ts';
import { rockInHand } from '../stock.ts';
import type { Turn } from '../turn.ts';
import { BLASTERS, hireMissing } from './crew.ts';
import { priceOfOutlets } from './outlets.ts';
import { awaitsRoad } from './roads.ts';
import { plannedTier } from './tiers.ts';

/** The next blast is ordered when the rock in hand is down to so many minutes of hauling, or so many tonnes. */
const LOW_STOCK = { minutes: 4, tonnes: 500 };
/** Minutes of running costs that it keeps in hand when it orders a dig. */
const UNTIL_IT_PAYS = 5;
/** How many digs are put to the real orders. A pit plan takes long to lay out. */
const TRIES = { pattern: 16, pit: 5 };
/** Metres between the middles of two digs that count as different. */
const APART = 5;
/** Metres a side of the free ground around the flag. */
const YARD = 8;
/** The most columns around which digs are thought of. */
const MOST_COLUMNS = 700;
/** Metres around a career's first pit in which no other hole is dug. */
const PUSHBACK_ROOM = 24;

/** `isFussy` turns down a pattern that has any warning. One that would bring a wall down is always turned down. */
function orderPattern(
  { player }: Turn,
  { rect, bench }: Pick<Dig, 'rect' | 'bench'>,
  isFussy: boolean,
): boolean {
  const { mine } = player;
  const { rules } = mine.content;
  const whole = toMetres(collarHeight(mine, rect) + bench * toMm(rules.bench));
  const args = { rect: cornersOf(rect), depth: Math.min(rules.blast.maxDepth, whole) };
  const quote = player.preview(drill, args);
  if (!quote || quote.slip || (isFussy && quote.warnings.length > 0)) return false;
  player.raise(quote.cost);
  if (!player.affords(quote.cost) || !player.give(drill, args)) return false;
  player.unfinished = whole - args.depth >= rules.ramp.minPitDrop ? { rect, bench } : undefined;
  return true;
}

function orderPit(turn: Turn, { rect, old, depth: metres }: Dig, budget: number): boolean {
  const { player, habits } = turn;
  const { mine } = player;
  const { bench } = mine.content.rules;
  const depth = bench * Math.max(1, Math.round(metres / bench));
  const plan = { rect: cornersOf(rect), round: true, depth };
  const [order, args] = old
    ? [pushback, { ...plan, id: old.id, ...(mine.world.options.career && { as: plannedTier(turn) }) }]
    : [pit, { ...plan, width: habits.road === 'cheapest' && haulTier(mine) === 't1' ? 3 : 5 }];
  const quote = player.preview(order as typeof pit, args);
  if (!quote || quote.cost > budget) return false;
  player.raise(quote.cost);
  return player.give(order, args);
}

/** Orders the first of some digs that can be ordered, the best first. It keeps enough for the outlets, and if it can, for running costs. Returns whether it did. */
export function* orderBest(turn: Turn, digs: readonly Dig[]): Resumable<boolean> {
  const { player } = turn;
  const { mine } = player;
  const outlets = [false, true].map((hasWaste) => priceOfOutlets(turn, hasWaste));
  const priceOf = (dig: Dig): number => dig.price + dig.road + outlets[Number(dig.waste > 0)];
  const reserve = Math.max(0, runningCost(mine, UNTIL_IT_PAYS) - mine.content.rules.economy.overdraft / 2);
  const spare = digs.some((dig) => priceOf(dig) + reserve <= player.funds)
    ? player.funds - reserve
    : player.funds;
  const affordable = digs.filter((dig) => priceOf(dig) <= spare);
  const budgetOf = (dig: Dig): number => spare - outlets[Number(dig.waste > 0)];
  const tried: Dig[] = [];
  for (const dig of leastFirst(affordable, ({ merit }) => -merit)) {
    const alike = tried.filter(({ kind }) => kind === dig.kind);
    const isNear = (each: Dig): boolean =>
      each.bench === dig.bench &&
      squaredDistance(centreOf(each.rect), centreOf(dig.rect)) + Math.abs(each.rect.x0 - dig.rect.x0) ** 2 <
        APART ** 2;
    if (alike.length >= TRIES[dig.kind] || alike.some(isNear)) continue;
    tried.push(dig);
    if (dig.kind === 'pit' ? orderPit(turn, dig, budgetOf(dig)) : orderPattern(turn, dig, true)) return true;
    yield;
  }
  if (tried.some((dig) => dig.kind === 'pattern' && orderPattern(turn, dig, false))) return true;
  if (digs.length > 0 && affordable.length === 0) player.affords(priceOf(digs[0]));
  return false;
}

/** Millimetres. */
function depthOf({ datum, levels }: Pit): number {
  return datum - levels[levels.length - 1];
}

/** The pushbacks that pay, and take a career's first pit to the next of the depths that are its habit. */
function nextStage({ player: { mine }, habits }: Turn, finder: DigFinder): Dig[] {
  const [first] = mine.world.options.career ? mine.world.pits : [];
  if (!first) return [];
  const stage = habits.stages.find((depth) => toMm(depth) > depthOf(first));
  return finder.pushbacks(first).filter(({ depth, merit }) => depth === stage && merit > 0);
}

function* digFor(turn: Turn, demand: Demand): Resumable<boolean> {
  const { player, habits } = turn;
  const { mine } = player;
  const prospect = new Prospect(mine, haulTier(mine), demand.weights);
  yield;
  const finder = new DigFinder(turn, prospect, demand);
  const stage = nextStage(turn, finder);
  if (yield* orderBest(turn, stage)) return true;
  // The ore that is still to be sold may pay for it.
  if (stage.length > 0 && mine.world.pits[0].state === 'hauling') return false;
  const thickness = toMm(mine.content.rules.bench);
  const rich = prospect.columns.filter(({ benches }) => benches.length > 0);
  for (const depth of [toMm(habits.depth), Number.POSITIVE_INFINITY]) {
    const near = rich.filter(({ top, benches }) => top + (benches[0] - 1) * thickness < depth);
    const stride = Math.ceil(near.length / MOST_COLUMNS);
    const fresh = near
      .filter((_, n) => n % stride === 0)
      .flatMap((column) =>
        column.benches
          .filter((bench) => column.top + (bench - 1) * thickness < depth)
          .flatMap((bench) => finder.around(column, bench)),
      );
    // A hole beside a career's first pit would stand in the way of its pushbacks.
    const [first] = mine.world.options.career ? mine.world.pits : [];
    const room = first && grow(boundsOfCorners(first.crest), PUSHBACK_ROOM);
    const digs = fresh.filter(({ rect }) => !room || !overlaps(rect, room));
    // In a career, one that goes no deeper takes a strip so narrow that the crew works it slowly.
    const isWorthwhile = ({ old, depth: metres }: Dig): boolean =>
      !first || !old || toMm(metres) > depthOf(old);
    digs.push(...mine.world.pits.flatMap((old) => finder.pushbacks(old)).filter(isWorthwhile));
    yield;
    if (
      yield* orderBest(
        turn,
        digs.filter(({ merit }) => merit > 0),
      )
    )
      return true;
  }
  return false;
}

/** Whether rock that has been ordered is still to be broken, or a road to it still to be cut. */
export function isDigging({ player: { mine } }: Turn): boolean {
  const { patterns, pits, ramps } = mine.world;
  return (
    patterns.length > 0 || pits.some(({ state }) => state === 'mining') || ramps.some(({ work }) => work)
  );
}

/** Hires whoever is lacking for a blast. Returns whether there is then a crew for it. */
export function getReadyToBlast(turn: Turn): boolean {
  const { player } = turn;
  if (!player.may('drill')) return false;
  return player.mine.world.options.build === 'instant' || hireMissing(turn, BLASTERS);
}

/** Orders the next blast or pit when the rock in hand will not meet a demand, and is running low. */
export function* dig(turn: Turn): Resumable<void> {
  const { player, demands } = turn;
  const { mine } = player;
  if (demands.length === 0 || isDigging(turn) || awaitsRoad(turn)) return;
  const rock = rockInHand(turn);
  const low = Math.max(LOW_STOCK.tonnes, LOW_STOCK.minutes * ratesOf(mine).oreRate);
  for (const demand of demands) {
    const inHand = countFor(mine, demand, rock);
    if ((inHand >= demand.amount && !demand.isEndless) || inHand > low) continue;
    if (!getReadyToBlast(turn) || !player.isDue('dig')) return;
    // The same blast may as well serve the later demands for the same rock.
    const alike = demands.filter(
      ({ weights }) => `${Object.keys(weights)}` === `${Object.keys(demand.weights)}`,
    );
    const amount = Math.max(...alike.map((each) => each.amount)) - inHand;
    const isPoor = (): boolean => player.isSaving && countFor(mine, forMoney(mine), rock) < low;
    // If that ore costs too much to get at, some other may pay for it.
    if ((yield* digFor(turn, { ...demand, amount })) || (isPoor() && (yield* digFor(turn, forMoney(mine)))))
      player.settled('dig');
    return;
  }
}

/** Marks the floor of a hole that is too deep for one blast. The alerts then call for a road to it, and for its rubble to be cleared. */
export function digOn(turn: Turn): void {
  const { player } = turn;
  const hole = player.unfinished;
  if (hole && !isDigging(turn) && !orderPattern(turn, hole, false) && !player.isSaving)
    player.unfinished = undefined;
}

/** Has each of its patterns fired as soon as it is charged. */
export function fire({ player }: Turn): void {
  for (const { id, shot, state } of [...player.mine.world.patterns])
    if (!shot && state === 'open') player.give(blast, { id });
}

/** Fires what is charged of a pattern whose other holes nobody can be got to, or else drops it. */
export function giveUpHoles({ player, notices }: Turn): void {
  const missed = notices.filter(({ code }) => code === 'target_unreachable');
  const stuck = player.mine.world.patterns.find(
    ({ shot, rect }) => !shot && missed.some(({ at }) => contains(rect, ...at)),
  );
  if (!stuck || player.mine.world.ramps.some(({ work }) => work)) {
    player.settled('holes');
    return;
  }
  if (!player.isDue('holes') || !player.hasGivenUp('holes')) return;
  player.shunned.push(stuck.rect);
  player.unfinished = undefined;
  if (!player.give(blast, { id: stuck.id, now: true })) player.give(cancel, { id: stuck.id });
}

/** Moves the flag out of a pit that has been pushed back over it. */
export function* moveFlag({ player }: Turn): Resumable<void> {
  const { mine } = player;
  const { pits, rally: flag } = mine.world;
  const isDoomed = pits.some(({ state, crest }) => state === 'mining' && new Outline(crest).holds(...flag));
  if (!isDoomed || !player.isDue('flag')) return;
  const sites = sitesFor(mine, { size: [YARD, YARD], near: flag, gap: YARD });
  yield* buildAtFirst(sites, 4, (rect) => player.give(rally, { at: centreOf(rect) }));
}
