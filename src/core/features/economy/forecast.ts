import { tickOf } from '../../base/ticks.ts';
import { dollars } from '../../base/wording.ts';
import type { Mine } from '../../sim/mine.ts';
import { contractsOf, wants } from './contracts.ts';
import { payroll, sampleOf } from './costs.ts';
import { creditLeft, isUndecided } from './goals.ts';

// What the books say is coming: cash that runs out, and contracts that will be late.

/** Minutes of wages left, before the overdraft runs out, at which the player is warned. */
const WARNING_MINUTES = 3;

export function isCashLow(mine: Mine): boolean {
  const { cash, options } = mine.world;
  return (
    options.economy &&
    options.mode !== 'edit' &&
    (cash < 0 || creditLeft(mine) < WARNING_MINUTES * payroll(mine))
  );
}

/** A career that is running has warnings of its own. */
export function cashWarning(mine: Mine): string | undefined {
  const { options, outcome } = mine.world;
  const { overdraft } = mine.content.rules.economy;
  if (!isCashLow(mine) || (options.career && outcome === 'playing')) return undefined;
  const stake = isUndecided(mine.world)
    ? `At ${dollars(-overdraft)} the level is lost.`
    : 'Nothing can be bought in debt.';
  return `Cash is running out. ${stake} Sell ore, or a machine.`;
}

/** Ticks over which the pace of sales is taken: a few haul cycles. */
const PACE_TICKS = 120;

/** Tonnes sold a tick of late, once the mine has been selling for that long. */
function paceOf(mine: Mine): number | undefined {
  const now = sampleOf(mine);
  const then = mine.world.books.samples.findLast(({ tick }) => tick <= now.tick - PACE_TICKS);
  return then?.tonnes ? (now.tonnes - then.tonnes) / (now.tick - then.tick) : undefined;
}

/** Whether the contract at a place in the brief will be late at the present pace of sales. */
export function isRunningLate(mine: Mine, place: number): boolean {
  const contracts = contractsOf(mine);
  const { ore, due } = contracts[place];
  // Each tonne counts for one contract only, the first that wants it.
  const queue = contracts.slice(0, place + 1).filter((each) => wants(mine.content.geology, each, ore));
  const owed = queue.reduce(
    (sum, each) => sum + (each.state === 'open' ? each.tonnes - each.delivered : 0),
    0,
  );
  const pace = paceOf(mine);
  return pace !== undefined && queue[0].delivered > 0 && owed > pace * (due - tickOf(mine.world));
}
