import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { payroll } from './costs.ts';
import { cashWarning } from './forecast.ts';

/** The loss is the wages, so whatever stops the earning, and is the likely cause, is told first. */
export function cashNotices(mine: Mine): Notice[] {
  const message = cashWarning(mine);
  return message ? [{ code: 'cash_low', message, at: mine.world.rally, loss: payroll(mine) }] : [];
}
