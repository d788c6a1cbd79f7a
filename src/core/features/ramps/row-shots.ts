import { STEPS_PER_TICK } from '../../base/limits.ts';
import { grow, type Plan, rectAt } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { Ground, groundAt, heightAt } from '../../state/terrain.ts';
import type { Pile, Ramp, RampWork } from '../../state/world.ts';
import { cellTest, rowsOf } from '../../terrain/ramp-layout.ts';
import { pileKey } from '../../terrain/rock.ts';
import { isCharged } from '../blasting/orders.ts';
import { armShot, blastingPrice, dropShots, markShot, mendLostHoles, shotsOf } from '../blasting/shots.ts';
import { awaitsBlast, litresToBlast, litresToBlastIn } from './deep-rock.ts';
import { passRows } from './roadworks.ts';
import { levelsLeft } from './rows.ts';

// The deep rows of a ramp are broken a shot at a time. Each is drilled while the rubble of the last is hauled, and fires when that has gone.

/** The most rows in one shot. */
export const SHOT_ROWS = 10;

/** The work as it stands, counting a shot that has only just fired. What is left of its payment is the price of the rock that is left. */
export function settled(mine: Mine, ramp: Ramp, work: RampWork): RampWork {
  if (!work.shot || shotsOf(mine, ramp.id).length > 0) return work;
  const after = { ...work, done: work.done + work.shot.rows };
  const price = blastingPrice(mine, litresToBlastIn(mine, ramp, levelsLeft(mine, ramp, after)));
  return { ...after, blasting: Math.min(work.blasting ?? 0, price) };
}

/** Counts the rows of a shot that has fired as done. */
function creditShot(mine: Mine, ramp: Ramp, work: RampWork): void {
  const { shot } = work;
  const { done, blasting } = settled(mine, ramp, work);
  if (!shot || done === work.done) return;
  ramp.before = { ...shot.before, ...ramp.before };
  work.blasting = blasting;
  delete work.shot;
  passRows(mine, ramp, work, shot.rows);
}

/** Leaves the work with no shot: one that has fired is counted, and any other is given up. */
export function closeShot(mine: Mine, ramp: Ramp, work: RampWork): void {
  creditShot(mine, ramp, work);
  dropShots(mine, ramp.id);
  delete work.shot;
}

/** The rubble on the road that leads up to the next row. */
export function rubbleInTheWay(mine: Mine, { shape, done }: RampWork): Pile[] {
  const rows = rowsOf(shape).slice(Math.max(0, done - SHOT_ROWS), done);
  const behind = rows.flatMap(({ tiles }) => tiles.flatMap(({ x, y }) => mine.piles.at([x, y]) ?? []));
  if (done >= SHOT_ROWS) return behind;
  // Near its head, that is the road which it carries on.
  const isOwn = cellTest(shape);
  const isOnRoad = ({ at }: Pile): boolean =>
    groundAt(mine.world.terrain, ...at) === Ground.Road && !isOwn(...at);
  return [...behind, ...mine.piles.in(grow(rectAt(shape.path[0]), shape.width)).filter(isOnRoad)];
}

/** The rubble that the shots of all the ramps are waiting on. */
export function rubbleBeforeShots(mine: Mine): Pile[] {
  const piles: Pile[] = [];
  for (const { work } of mine.world.ramps) if (work?.shot) piles.push(...rubbleInTheWay(mine, work));
  return piles;
}

function markNext(mine: Mine, ramp: Ramp, work: RampWork): void {
  const next = levelsLeft(mine, ramp, work, SHOT_ROWS);
  const rows = next.findLastIndex((row) => litresToBlast(mine, ramp, row) > 0) + 1;
  const levels = next.slice(0, rows).flat();
  const cells = levels.map(({ x, y }): Plan => [x, y]);
  markShot(mine, ramp.id, levels);
  work.waiting = false;
  work.shot = {
    rows,
    before: Object.fromEntries(cells.map((cell) => [pileKey(cell), heightAt(mine.world.terrain, ...cell)])),
  };
}

function tendShot(mine: Mine, ramp: Ramp, work: RampWork): void {
  if (!work.shot && awaitsBlast(mine, ramp, work)) markNext(mine, ramp, work);
  for (const shot of shotsOf(mine, ramp.id)) {
    mendLostHoles(mine, shot);
    if (shot.holes.every(isCharged) && rubbleInTheWay(mine, work).length === 0) armShot(shot);
  }
}

export function stepShots(mine: Mine): void {
  for (const ramp of mine.world.ramps) {
    if (ramp.work?.shot) creditShot(mine, ramp, ramp.work);
    if (ramp.work && mine.world.step % STEPS_PER_TICK === 0) tendShot(mine, ramp, ramp.work);
  }
}
