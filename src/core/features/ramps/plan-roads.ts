import { Refusal } from '../../base/refusal.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Pit, Tip } from '../../state/mining.ts';
import type { Ramp } from '../../state/world.ts';

// What cannot be done to the curved road of a pit plan or a tip.

function plansOf({ world }: Mine, { id }: Ramp): { pit?: Pit; tip?: Tip } {
  return { pit: world.pits.find(({ ramp }) => ramp === id), tip: world.tips.find(({ ramp }) => ramp === id) };
}

/** Refuses to change the line of a curved road. `what` follows "cannot be". */
export function checkStraight(mine: Mine, ramp: Ramp, what: string): void {
  if (!ramp.shape.curve) return;
  const { pit, tip } = plansOf(mine, ramp);
  if (!pit && !tip) throw new Refusal('curved', `Ramp ${ramp.id} is curved, and cannot be ${what}.`);
  const advice = pit ? ' To go further down, deepen the pit.' : '';
  throw new Refusal(
    'part_of_plan',
    `Ramp ${ramp.id} is the road of ${pit ? `pit ${pit.id}` : `tip ${tip?.id}`}, and cannot be ${what}.${advice}`,
  );
}

/** Refuses to widen a road that its plan is still working to. */
export function checkNotPlanned(mine: Mine, ramp: Ramp): void {
  const { pit, tip } = plansOf(mine, ramp);
  if (pit && pit.state !== 'done')
    throw new Refusal(
      'part_of_plan',
      `Ramp ${ramp.id} is the road of pit ${pit.id}, and cannot be widened until that is mined out.`,
    );
  if (tip)
    throw new Refusal(
      'part_of_plan',
      `Ramp ${ramp.id} is the road of tip ${tip.id}, and cannot be widened until that is closed.`,
    );
}
