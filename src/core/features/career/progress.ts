import { STEPS_PER_TICK } from '../../base/limits.ts';
import type { Plan } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import { isFullMining, type Rock } from '../../state/world.ts';
import { sampleOf } from '../economy/costs.ts';
import { stepBank } from './bank.ts';
import { stepBoard } from './board.ts';
import { deliver, forfeit, openDeals, stepDeals } from './deals.ts';
import { stringWires, tuningWith } from './gains.ts';
import { stepQuarter } from './quota.ts';
import { isRunning, scoreOf } from './run.ts';

/** `options` are those of `new`. */
export function beginCareer(mine: Mine, options: Record<string, string | number | undefined>): void {
  const { career } = mine.world;
  for (const [name, value] of Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1)))
    if (value !== undefined && name !== 'career')
      career.settings[name] = typeof value === 'number' ? value + 0 : value;
  career.endless = options.endless === 'on';
  if (isFullMining(mine.world)) mine.retune(tuningWith(mine, mine.content.rules.career.rates));
  stepBoard(mine);
}

/** Puts a load that has fetched so many dollars towards the quota and the contracts. */
export function countSale(mine: Mine, load: Rock, at: Plan, amount: number): void {
  if (!isRunning(mine.world)) return;
  mine.world.career.sold += amount;
  deliver(mine, load, at);
}

/** Contracts that are still open are missed, so that a last advance gains nothing. */
function endRun(mine: Mine, cause: string): void {
  const { world } = mine;
  for (const deal of openDeals(world)) forfeit(mine, deal);
  Object.assign(world.career, { score: scoreOf(world), board: [], choices: 0, closesAt: null });
  world.outcome = 'lost';
  world.ending = { ...sampleOf(mine), cause };
  mine.emit({ kind: 'lost' });
}

export function stepCareer(mine: Mine): void {
  const { world } = mine;
  if (world.step % STEPS_PER_TICK !== 0) return;
  stringWires(mine);
  if (!isRunning(world)) return;
  stepDeals(mine);
  stepBoard(mine);
  const cause = stepBank(mine) ?? stepQuarter(mine);
  if (cause) endRun(mine, cause);
}
