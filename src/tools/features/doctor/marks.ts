import { diagnosisMarks } from '../../../core/doctor/diagnose.ts';
import type { Mark } from '../../../core/doctor/overlay.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Play } from '../../play/play.ts';

function goalMarks({ world }: Mine): Mark[] {
  return world.brief.goals.flatMap((goal): Mark[] => {
    if (goal.kind !== 'reach') return [];
    const at: Plan = [goal.at[0], goal.at[1]];
    return [
      { shape: 'dot', at, tone: 'warning' },
      { shape: 'label', at, text: 'Goal', tone: 'warning' },
    ];
  });
}

/** What the doctor has to show, or else the level's goals with the marks of the tool, the probe or the checks. */
export function marksOf({ mine, hand, inspection }: Play): Mark[] {
  const { consultation, probe, checks, showsChecks } = inspection;
  if (consultation?.outcome && consultation.isCurrent && !consultation.isOver)
    return diagnosisMarks(consultation.outcome);
  const findings = showsChecks ? checks.report?.findings.flatMap(({ overlay }) => overlay) : undefined;
  return [...goalMarks(mine), ...(hand.tool?.marks?.(mine) ?? probe?.overlay(mine) ?? findings ?? [])];
}
