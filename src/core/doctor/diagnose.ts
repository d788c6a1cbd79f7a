import { finish, type Resumable } from '../base/resumable.ts';
import { dollars } from '../base/wording.ts';
import { centreOf, type Plan, union } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import { type Complaint, isWell } from './complaints.ts';
import { Consultation, hiring } from './consultation.ts';
import { examine, partFor } from './examine.ts';
import { type Fault, type Fix, faultMarks } from './faults.ts';
import type { Mark } from './overlay.ts';

export interface Diagnosis {
  found: boolean;
  /** In the order in which they are met. One with no fix is mended by the fix before it, if the whole is. */
  faults: Fault[];
  /** In the order in which to make them; none, unless they open the whole way. */
  fixes: Fix[];
  /** Whether work that is ordered already will open it. */
  isPending: boolean;
  /** The way that would be opened, from the first fault to the last. */
  line: Plan[];
}

function* mend(visit: Consultation, complaint: Complaint, [fault]: readonly Fault[]): Resumable<boolean> {
  if ('body' in complaint) return yield* visit.mendWay(complaint);
  if ('machine' in complaint) return yield* visit.mendDriver(complaint.machine, fault);
  if ('opening' in complaint) return yield* visit.mendOpening(complaint);
  const cure = hiring(visit.built.mine, complaint.hire);
  return yield* visit.note(fault, cure, (each) => isWell(each, complaint));
}

/** The fault that was found first stays first, even if the way had to be mended somewhere else. */
function ledBy(found: readonly Fault[], mended: readonly Fault[]): Fault[] {
  if (found.length === 0 || mended.length === 0) return [...found, ...mended];
  const [first, ...rest] = mended;
  return first.cause === found[0].cause ? [{ ...found[0], fix: first.fix }, ...rest] : [found[0], ...mended];
}

/** Why something cannot be got to, and what would mend it. It changes nothing, and after its first pause it no longer looks at `mine`. */
export function* diagnose(mine: Mine, complaint: Complaint): Resumable<Diagnosis> {
  const found = finish(examine(mine, complaint));
  if (!found) return { found: true, faults: [], fixes: [], isPending: false, line: [] };
  const { faults, isPending, line } = found;
  if (isPending) return { found: false, faults, fixes: [], isPending, line };
  const visit = new Consultation(mine, partFor(mine, complaint, found));
  yield;
  const isMended = yield* mend(visit, complaint, faults);
  return {
    found: false,
    faults: ledBy(faults, visit.faults),
    fixes: isMended ? visit.fixes : [],
    // A floor that is ordered may be all that an end in the air lacks.
    isPending: isMended && visit.fixes.length === 0,
    line: visit.line,
  };
}

export function diagnosisMarks({ faults, fixes, line }: Diagnosis): Mark[] {
  const way: Mark[] = line.length > 1 ? [{ shape: 'line', points: line, tone: 'good', dashed: true }] : [];
  const prices = fixes.flatMap(({ ghost, cost }): Mark[] => {
    const rects = ghost.flatMap((mark) => (mark.shape === 'rect' ? mark.rect : []));
    if (rects.length === 0 || cost <= 0) return [];
    const rect = rects.reduce(union);
    return [
      { shape: 'label', at: [centreOf(rect)[0], rect.y1], text: dollars(cost), tone: 'fix', isBelow: true },
    ];
  });
  const breaks = faults.flatMap((fault, n) => faultMarks(fault, faults.length > 1 ? `${n + 1}` : ''));
  return [...way, ...fixes.flatMap(({ ghost }) => ghost), ...breaks, ...prices];
}
