import type { VNode } from 'preact';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Pit, Tip } from '../../../core/state/mining.ts';
import { planAt } from '../../../tools/features/plans/picking.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { Subject } from '../../../tools/play/selection.ts';

function planOver(mine: Mine, subject: Subject): Pit | Tip | undefined {
  const { pits, tips } = mine.world;
  if (subject.kind === 'ramp') return [...pits, ...tips].find(({ ramp }) => ramp === subject.ramp.id);
  return subject.kind === 'cell' ? planAt(mine, subject.at) : undefined;
}

/** Leads from a road or a piece of ground to the pit or the tip that it is part of. */
export function PlanLink({ play, subject }: { play: Play; subject: Subject }): VNode | null {
  const plan = planOver(play.mine, subject);
  if (!plan) return null;
  return (
    <button type="button" class="offer" onClick={() => play.inspection.select(plan.id)}>
      {play.plain(`Go to ${'crest' in plan ? 'pit' : 'tip'} ${plan.id}`)}
    </button>
  );
}
