import { dollars } from '../../core/base/refusal.ts';
import { payroll } from '../../core/features/economy/costs.ts';
import { cashWarning } from '../../core/features/economy/forecast.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { PATTERN_SIDE } from './places.ts';

// Nothing can be bought in debt, so a newcomer is warned while there is still the money for a first sale.

/** Minutes of wages that are kept in hand. They also cover the first pattern. */
const SPARE_MINUTES = 6;
/** Metres: the narrowest ramp, and its length for each metre that it falls at its steepest. */
const NARROWEST = 3;
const RUN = 2;

/** What the pattern that the tutorial marks costs. */
export function patternPrice({ content: { rules } }: Mine): number {
  return Math.ceil(PATTERN_SIDE / rules.blast.spacing) ** 2 * rules.blast.pricePerHole;
}

/** The least that a ramp down one bench costs. */
export function rampPrice({ content: { rules } }: Mine): number {
  return NARROWEST * RUN * rules.bench * rules.ramp.pricePerMetrePerWidth;
}

/** Dollars to keep until the first sale: for wages, and for a ramp of the usual width if there is none. */
export function reserveOf(mine: Mine): number {
  const { ledger, ramps } = mine.world;
  if (ledger.earned > 0 || ramps.length > 0) return 0;
  const ramp = (rampPrice(mine) * mine.content.rules.ramp.defaultWidth) / NARROWEST;
  return ramp + SPARE_MINUTES * payroll(mine);
}

export function warningOf(mine: Mine): string | undefined {
  if (mine.world.cash >= reserveOf(mine)) return cashWarning(mine);
  return `Cash is running low. Wages take ${dollars(payroll(mine))} a minute, and a ramp is still to be paid for.`;
}
