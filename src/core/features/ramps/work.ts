import { Refusal } from '../../base/refusal.ts';
import { unpark } from '../../jobs/parking.ts';
import type { Reversal } from '../../sim/history.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Withdrawal } from '../../sim/rulebook.ts';
import { byId, isInstant, type Ramp, type RampShape, type RampWork } from '../../state/world.ts';
import { redirected, workRow } from './roadworks.ts';
import { checkPlans, checkRoom } from './room.ts';
import { closeShot, settled } from './row-shots.ts';
import { endOf, levelsLeft, newGround } from './rows.ts';

// Starting and stopping the work on a ramp, and what is owed for it.

/** Dollars for one metre of road. */
export function rowPrice(mine: Mine, width: number): number {
  return width * mine.content.rules.ramp.pricePerMetrePerWidth;
}

export function newWork(
  kind: RampWork['kind'],
  shape: RampShape,
  rows: number,
  price: number,
  skipped = 0,
): RampWork {
  return { kind, shape, rows, skipped, done: skipped, rowPrice: price, newRows: 0, waiting: false };
}

/** The price of the rows not yet done, and of their blasting. */
export function priceLeft(mine: Mine, work: RampWork): number {
  const extra = Math.max(0, work.newRows - work.done) * (rowPrice(mine, work.shape.width) - work.rowPrice);
  return (endOf(work) - work.done) * work.rowPrice + extra + (work.blasting ?? 0);
}

/** Does all that is left at once. */
export function completeWork(mine: Mine, ramp: Ramp, work: RampWork): void {
  closeShot(mine, ramp, work);
  while (ramp.work) workRow(mine, ramp, work);
}

/** The work on a ramp, unless its last shot has just finished it. */
function workInHand(mine: Mine, ramp: Ramp): RampWork | undefined {
  const work = ramp.work && settled(mine, ramp, ramp.work);
  return work && work.done < endOf(work) ? work : undefined;
}

export function startWork(mine: Mine, ramp: Ramp, work: RampWork): void {
  ramp.work = work;
  if (ramp.oneWay) redirected(mine, ramp);
  unpark(mine);
  if (isInstant(mine.world)) completeWork(mine, ramp, work);
}

/** A ramp keeps the rows that are road. Half widened, it keeps its old width; half regraded, it takes its new line. */
function stopWork(mine: Mine, ramp: Ramp, { kind, shape, rows, skipped, done }: RampWork): void {
  const { world } = mine;
  ramp.work = null;
  if (kind === 'dig') ramp.rows = done;
  if (kind === 'regrade' && done > skipped) Object.assign(ramp, { shape, rows });
  if (kind === 'backfill') ramp.rows = rows - done;
  if (ramp.rows === 0) world.ramps = world.ramps.filter((each) => each !== ramp);
  if (ramp.oneWay) redirected(mine, ramp);
}

/** Stops the work in hand on a ramp, in a way that can be taken back while nothing else is done to it. */
export function workWithdrawal(mine: Mine, ramp: Ramp, label: string): Reversal {
  const { world } = mine;
  const { work } = ramp;
  const stop = (stopped: RampWork, cost: number): Reversal => {
    closeShot(mine, ramp, stopped);
    const [before, slot] = [{ ...ramp }, world.ramps.indexOf(ramp)];
    stopWork(mine, ramp, stopped);
    const after = { ...ramp };
    const resume = (): Reversal => {
      if (after.rows === 0) world.ramps.splice(slot, 0, ramp);
      Object.assign(ramp, { shape: before.shape, rows: before.rows, work: stopped });
      if (ramp.oneWay) redirected(mine, ramp);
      unpark(mine);
      return workWithdrawal(mine, ramp, label);
    };
    return {
      label,
      plan() {
        const isThere = after.rows === 0 || world.ramps.includes(ramp);
        if (!isThere || ramp.work || ramp.shape !== after.shape || ramp.rows !== after.rows) return undefined;
        checkRoom(mine, stopped.shape, stopped.rows);
        checkPlans(mine, newGround(ramp, levelsLeft(mine, ramp, stopped).flat()));
        return { cost, apply: resume };
      },
    };
  };
  return {
    label,
    plan() {
      const now = workInHand(mine, ramp);
      if (!work || !now || ramp.work !== work) return undefined;
      const left = priceLeft(mine, now);
      const warnings =
        work.kind === 'regrade' && now.done > work.skipped
          ? ['That leaves a step in the road until it is regraded.']
          : [];
      return { cost: 0 - left, warnings, apply: () => stop(work, left) };
    },
  };
}

export function cancelWork(mine: Mine, id: number): Withdrawal | undefined {
  const ramp = byId(mine.world.ramps, id);
  if (ramp && !workInHand(mine, ramp))
    throw new Refusal('finished', `There is no work in hand on ramp ${id}.`);
  return ramp && workWithdrawal(mine, ramp, `cancelling ramp ${id}`).plan();
}
