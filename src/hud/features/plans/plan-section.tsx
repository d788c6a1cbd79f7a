import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { designOf } from '../../../core/features/plans/designs.ts';
import type { Pit, Tip } from '../../../core/state/mining.ts';
import { pitSection } from '../../../tools/features/pits/pit-section.ts';
import { GroundMemo } from '../../../tools/features/plans/ground-memo.ts';
import { type Section, sectionOf } from '../../../tools/features/plans/section.ts';
import type { Play } from '../../../tools/play/play.ts';
import { SectionView } from './section.tsx';

/** The section of a pit or a tip, as far as it has got. */
export function PlanSection({ play, plan }: { play: Play; plan: Pit | Tip }): VNode | null {
  const { mine } = play;
  const [sections] = useState(() => new GroundMemo<Section | undefined>());
  const section = sections.get(play, [plan], () =>
    'crest' in plan ? pitSection(mine, designOf(mine, plan)) : sectionOf(mine, designOf(mine, plan), true),
  );
  return section ? <SectionView section={section} geology={mine.content.geology} /> : null;
}
