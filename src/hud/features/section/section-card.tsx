import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rectBetween } from '../../../core/geometry/plane.ts';
import { GroundMemo } from '../../../tools/features/plans/ground-memo.ts';
import { sectionAlong } from '../../../tools/features/section/line-section.ts';
import { SectionTool } from '../../../tools/features/section/section-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';
import { SectionChart } from './section-chart.tsx';

export function toggleSection(play: Play): void {
  const tool = play.hand.tool instanceof SectionTool ? undefined : new SectionTool(play.decks);
  play.hand.use(tool);
  if (tool) play.emit({ kind: 'placed', rect: rectBetween(...tool.ends) });
}

/** The section along the line that the player has drawn. It follows the ground as that is dug. */
export function SectionCard({ play, tool }: { play: Play; tool: SectionTool }): VNode {
  const { mine } = play;
  const [charts] = useState(() => new GroundMemo<VNode>());
  const chart = charts.get(play, [tool.ends], () => {
    const section = sectionAlong(mine, ...tool.ends);
    return section ? (
      <SectionChart section={section} geology={mine.content.geology} />
    ) : (
      <p class="section-chart">The line crosses no ground of yours.</p>
    );
  });
  return (
    <Card title={tool.title} kind="section-card" onClose={() => play.hand.use(undefined)}>
      <div class="scroll">
        {chart}
        <small>{tool.hints[play.pointer.touch ? 'touch' : 'mouse']}</small>
      </div>
    </Card>
  );
}
