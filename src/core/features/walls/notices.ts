import { STEPS_PER_TICK } from '../../base/limits.ts';
import { attempt, Refusal } from '../../base/refusal.ts';
import { grouped } from '../../base/wording.ts';
import { planFor } from '../../commands/order.ts';
import { centreOf, cornersOf } from '../../geometry/plane.ts';
import { fullEarnings, proposal } from '../../jobs/notices.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Notice } from '../../sim/notice.ts';
import { allows } from '../../state/brief.ts';
import type { Crack } from '../../state/mining.ts';
import { bolt } from './bolting.ts';
import { slipOf } from './cracks.ts';

export function secondsLeft({ world }: Mine, { due }: Crack): number {
  return Math.max(0, Math.ceil((due - world.step) / STEPS_PER_TICK));
}

function crackNotice(mine: Mine, crack: Crack): Notice[] {
  const slip = slipOf(mine, crack);
  if (!slip) return [];
  const args = { rect: cornersOf(crack.rect) };
  const bolting = attempt(() => planFor(mine, bolt, args));
  const holds = !(bolting instanceof Refusal) && bolting.failing.length === 0;
  const failing = bolting instanceof Refusal ? '' : 'Bolts will not hold it. ';
  const canBlast = allows(mine.world.brief, 'drill');
  const otherwise = canBlast
    ? 'Blast its top back, or let it go.'
    : 'Let it go, and dig out any road that it buries.';
  const seconds = secondsLeft(mine, crack);
  const advice = holds ? `Bolt it${canBlast ? ', or blast its top back' : ''}.` : `${failing}${otherwise}`;
  return [
    {
      code: 'wall_cracked',
      message: `A wall has cracked, and ${grouped(slip.tonnes)} t ${seconds > 0 ? `will slip in ${seconds} s` : 'is about to slip'}. ${advice}`,
      at: slip.crests[slip.crests.length >> 1] ?? centreOf(crack.rect),
      loss: 2 * fullEarnings(mine),
      fixes: holds ? [proposal('Bolt the wall', bolt, args)] : [],
      tool: 'drill',
    },
  ];
}

export function wallNotices(mine: Mine): Notice[] {
  return mine.world.walls.cracks.flatMap((crack) => crackNotice(mine, crack));
}
