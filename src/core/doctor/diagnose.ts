import { dollars } from '../base/refusal.ts';
import type { Resumable } from '../base/resumable.ts';
import { cabSite, mayDrive, spareDrivers } from '../features/crew/driving.ts';
import { centreOf, type Plan, union } from '../geometry/plane.ts';
import { canWork } from '../jobs/work-sites.ts';
import type { Mine } from '../sim/mine.ts';
import { Consultation, hiring, noCrew } from './consultation.ts';
import { type Fault, type Fix, faultMarks } from './faults.ts';
import type { Mark } from './overlay.ts';
import { isOpen, type Question } from './question.ts';
import { cheapestWay } from './way.ts';

/** What the doctor is asked about: a way, a machine that nobody drives, or work that nobody is hired for. */
export type Complaint = Question | { machine: number } | { hire: string; at: Plan; message: string };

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

/** Whether there is nothing to complain of. */
export function isWell(mine: Mine, complaint: Complaint): boolean {
  if ('hire' in complaint) return mine.crew(mine.content.crew[complaint.hire].role).length > 0;
  if ('body' in complaint) return isOpen(mine, complaint);
  const machine = mine.roster.get(complaint.machine);
  if (!machine || mine.roster.claimantOf(machine)) return true;
  return spareDrivers(mine).some(
    (driver) => mayDrive(mine, driver, machine) && canWork(mine, driver, cabSite(mine, machine)),
  );
}

/** Why something cannot be got to, and what would mend it. It changes nothing, and after its first pause it no longer looks at `mine`. */
export function* diagnose(mine: Mine, complaint: Complaint): Resumable<Diagnosis> {
  if (isWell(mine, complaint)) return { found: true, faults: [], fixes: [], isPending: false, line: [] };
  const visit = new Consultation(mine);
  const { ordered, built } = visit;
  yield;
  const isPending = isWell(built.mine, complaint);
  let isMended = false;
  yield;
  if ('hire' in complaint) {
    const { at, message, hire: kind } = complaint;
    isMended = yield* visit.note(noCrew(message, at), hiring(built.mine, kind), (each) =>
      isWell(each, complaint),
    );
  } else if (!isPending)
    isMended = yield* 'body' in complaint ? visit.mendWay(complaint) : visit.mendDriver(complaint.machine);
  else if ('body' in complaint) {
    const way = yield* cheapestWay(ordered.mine, complaint);
    visit.faults.push(...(way ? visit.list(ordered.mine, complaint, way) : []));
  }
  return {
    found: false,
    faults: visit.faults,
    fixes: isMended ? visit.fixes : [],
    isPending,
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
