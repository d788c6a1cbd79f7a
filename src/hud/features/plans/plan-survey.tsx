import type { VNode } from 'preact';
import type { Geology } from '../../../core/state/content.ts';
import type { Look } from '../../../tools/tool.ts';
import { SectionView } from './section.tsx';

/** The section of a pit or a tip, with its figures. */
export function PlanSurvey({
  section,
  figures = [],
  geology,
}: Pick<Look, 'section' | 'figures'> & { geology: Geology }): VNode {
  return (
    <div class="plan-survey" data-testid="survey">
      {section && <SectionView section={section} geology={geology} />}
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
