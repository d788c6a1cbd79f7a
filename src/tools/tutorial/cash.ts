import { dollars } from '../../core/base/wording.ts';
import { payroll } from '../../core/features/economy/costs.ts';
import { cashWarning } from '../../core/features/economy/forecast.ts';
import { slopeOf } from '../../core/geometry/slope.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { EASY_GRADE } from '../features/ramps/wall-finder.ts';
import { PATTERN_SIDE } from './places.ts';

// Nothing can be bought in debt, so a newcomer is warned while there is still the money for a first sale.

/** Minutes of wages that are kept in hand. They also cover the first pattern. */
const SPARE_MINUTES = 8;

/** What the pattern that the tutorial marks costs. */
export function patternPrice({ content: { rules } }: Mine): number {
  return Math.ceil(PATTERN_SIDE / rules.blast.spacing) ** 2 * rules.blast.pricePerHole;
}

/** What the ramp that the tutorial leads to costs: one bench down, at an easy grade. */
export function rampPrice({ content: { rules } }: Mine): number {
  const { defaultWidth, pricePerMetrePerWidth } = rules.ramp;
  return Math.ceil(rules.bench / slopeOf(EASY_GRADE)) * defaultWidth * pricePerMetrePerWidth;
}

/** Dollars to keep for a ramp and for wages, until a ramp has been ordered. */
export function reserveOf(mine: Mine): number {
  return mine.world.ramps.length > 0 ? 0 : rampPrice(mine) + SPARE_MINUTES * payroll(mine);
}

export function warningOf(mine: Mine): string | undefined {
  if (mine.world.cash >= reserveOf(mine)) return cashWarning(mine);
  return `Cash is running low. Wages take ${dollars(payroll(mine))} a minute, and a ramp is still to be paid for.`;
}
