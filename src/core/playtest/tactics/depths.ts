import { leastFirst } from '../../base/choosing.ts';
import type { Resumable } from '../../base/resumable.ts';
import { diagnose } from '../../doctor/diagnose.ts';
import { isOpenTo } from '../../features/plans/access.ts';
import { buildRamp } from '../../features/ramps/orders.ts';
import {
  CARDINALS,
  cellOf,
  contains,
  DX,
  DY,
  grow,
  type Plan,
  rectBetween,
  squaredDistance,
  toMm,
} from '../../geometry/plane.ts';
import { slopeOf } from '../../geometry/slope.ts';
import type { Mine } from '../../sim/mine.ts';
import { columnIndex, heightAt } from '../../state/terrain.ts';
import { type Demand, openGoals } from '../demands.ts';
import { type Dig, DigFinder } from '../digs.ts';
import { haulTier } from '../fleet.ts';
import { type Column, Prospect } from '../prospect.ts';
import type { Turn } from '../turn.ts';
import { hireMissing } from './crew.ts';
import { getReadyToBlast, isDigging, orderBest } from './digging.ts';
import { orderRoad } from './roads.ts';

// Goals that ask for a way somewhere, and not for rock.

const NO_DEMAND: Demand = { weights: {}, amount: 0, due: null, isEndless: false };
/** The share of the slope limit at which a ramp is laid, the most legs that it has, and how many are tried. */
const RAMP = { share: 0.85, legs: 4, tries: 24 };
/** Of the columns, one in so many is thought of as a place to begin. */
const STRIDE = 7;
/** Dollars that a tonne of waste is reckoned to cost. */
const HAULING = 3;

function naturalAt({ world: { terrain } }: Mine, at: Plan): number {
  return terrain.natural[columnIndex(terrain, ...at)];
}

/** A centreline of equal legs, each a right turn from the last. */
function windingFrom(start: Plan, dir: number, legs: number, length: number): Plan[] {
  const path = [start];
  for (let n = 0; n < legs; n++) {
    const [[x, y], heading] = [path[n], (dir + 2 * n) % DX.length];
    // The last leg of four stops short of the first.
    const metres = Math.ceil(length / legs) + (legs === RAMP.legs ? [4, 4, 4, -12][n] : 0);
    path.push([x + DX[heading] * metres, y + DY[heading] * metres]);
  }
  return path;
}

/** Orders a ramp into open ground that ends so many millimetres under it. Returns whether it did. */
function* sinkRamp({ player }: Turn, prospect: Prospect, depth: number): Resumable<boolean> {
  const { mine } = player;
  const tier = haulTier(mine);
  const slope = slopeOf(RAMP.share * mine.content.rules.bodies[tier].degrees);
  const starts = prospect.columns.filter(({ at }, n) => n % STRIDE === 0 && isOpenTo(mine, tier, at));
  const isClear = (path: Plan[]): boolean =>
    path.slice(1).every((to, n) => {
      const strip = grow(rectBetween(path[n], to), 4);
      return (
        !contains(strip, ...mine.world.rally) &&
        columnIndex(mine.world.terrain, ...to) >= 0 &&
        prospect.taken.in(strip) + prospect.roads.in(strip) === 0
      );
    });
  for (let legs = 1; legs <= RAMP.legs; legs++) {
    const paths = starts
      .flatMap(({ at }) => CARDINALS.map((dir) => windingFrom(at, dir, legs, 2 + depth / 1000 / slope)))
      .filter(isClear);
    let tries = 0;
    for (const path of leastFirst(paths, ([start]) => squaredDistance(start, mine.world.rally))) {
      if (++tries > RAMP.tries) break;
      const drop = heightAt(mine.world.terrain, ...path[0]) - naturalAt(mine, path[legs]) + depth;
      const args = { path, depth: Math.ceil(drop / 100) / 10 + 1, width: tier === 't1' ? 3 : 5 };
      const quote = player.preview(buildRamp, args);
      if (quote?.survey.lanes[tier] && !quote.slip && !quote.cutsOff)
        return player.affords(quote.cost) && player.give(buildRamp, args);
      yield;
    }
  }
  return false;
}

/** Orders the cheapest of the holes that go down to the bench wanted under one of some columns. */
function* sinkHole(
  turn: Turn,
  prospect: Prospect,
  columns: readonly Column[],
  benchAt: (column: Column) => number,
  others: (finder: DigFinder) => Dig[],
): Resumable<boolean> {
  if (!getReadyToBlast(turn)) return false;
  const finder = new DigFinder(turn, prospect, NO_DEMAND);
  const digs = [...columns.flatMap((column) => finder.around(column, benchAt(column))), ...others(finder)];
  const distance = ({ rect }: Dig): number =>
    Math.sqrt(squaredDistance([rect.x0, rect.y0], turn.player.mine.world.rally));
  // Any ore on the way makes up for some of the cost, but never for all of it.
  const effortOf = (dig: Dig): number =>
    (dig.price + dig.road + HAULING * dig.waste + distance(dig)) * (1 + dig.price / (dig.price + dig.worth));
  return yield* orderBest(
    turn,
    digs.map((dig) => ({ ...dig, merit: 1 / effortOf(dig) })),
  );
}

/** For a goal of depth: a road to a floor that is deep enough, or else a ramp, or else a blast or a pit. */
export function* deepen(turn: Turn): Resumable<void> {
  const { player } = turn;
  const { mine } = player;
  const depth = toMm(
    Math.max(0, ...openGoals(mine).map((goal) => (goal.kind === 'depth' ? goal.metres : 0))),
  );
  if (depth === 0 || isDigging(turn) || !hireMissing(turn, ['digger']) || !player.isDue('depth')) return;
  const prospect = new Prospect(mine, haulTier(mine), {});
  const thickness = toMm(mine.content.rules.bench);
  const floor = prospect.columns.filter(({ at, top }) => naturalAt(mine, at) - top >= depth);
  const benchAt = ({ at }: Pick<Column, 'at'>): number =>
    Math.ceil((depth - naturalAt(mine, at)) / thickness);
  const pushbacks = (finder: DigFinder): Dig[] =>
    mine.world.pits.flatMap((old) =>
      finder.pushbacks(old).filter(({ bench }) => bench >= benchAt({ at: cellOf(old.crest[0]) })),
    );
  const isDone =
    (player.may('ramp') && floor.length > 0 && (yield* orderRoad(turn, floor[floor.length >> 1].at))) ||
    (player.may('ramp') && (yield* sinkRamp(turn, prospect, depth))) ||
    (yield* sinkHole(
      turn,
      prospect,
      prospect.columns.filter((_, n) => n % STRIDE === 0),
      benchAt,
      pushbacks,
    ));
  if (isDone) player.settled('depth');
}

/** Opens the ways that the goals ask for, as the doctor would. A place that is under the ground is dug out first. */
export function* openWays(turn: Turn): Resumable<void> {
  const { player } = turn;
  const { mine } = player;
  for (const goal of openGoals(mine)) {
    if (goal.kind !== 'reach' || isDigging(turn) || !player.isDue(`way to ${goal.at}`)) continue;
    const [x, y, z] = goal.at;
    const column: Column = {
      at: cellOf([x, y]),
      top: heightAt(mine.world.terrain, ...cellOf([x, y])),
      benches: [],
    };
    if (z !== undefined && toMm(z + 1) <= column.top) {
      const prospect = new Prospect(mine, haulTier(mine), {});
      yield* sinkHole(
        turn,
        prospect,
        [column],
        () => -z / mine.content.rules.bench,
        () => [],
      );
      continue;
    }
    const { fixes } = yield* diagnose(mine, { body: goal.as, from: 'home', to: goal.at });
    const orders = fixes.flatMap(({ calls }) => calls.map(({ order }) => order.needs));
    if (orders.includes('ramp')) hireMissing(turn, ['digger']);
    if (orders.includes('build') && mine.crew('shotfirer').length === 0) hireMissing(turn, ['builder']);
    player.take(fixes);
  }
}
