import { Refusal } from '../../base/refusal.ts';
import type { Mine } from '../../sim/mine.ts';
import { interestPaid } from '../../state/career.ts';
import type { World } from '../../state/world.ts';

// Whether a career is still running, and its score.

/** Dollars for each point of the score. */
export const POINT = 100;

/** After its end the mine can be worked on, with no buyers, quotas or bank. */
export function isRunning({ options, outcome }: World): boolean {
  return options.career && outcome === 'playing';
}

export function requireRun({ world }: Mine): void {
  if (!isRunning(world))
    throw new Refusal(
      'not_allowed',
      world.options.career ? 'This career is over.' : 'Only a career has that.',
    );
}

/** Neither a loan nor an advance counts as earned. */
export function scoreOf(world: World): number {
  const { career, ledger } = world;
  return (
    career.score ?? Math.max(0, Math.floor((ledger.earned - career.penalties - interestPaid(career)) / POINT))
  );
}
