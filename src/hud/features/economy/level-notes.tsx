import { Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { hasLaterStages } from '../../../core/features/story/stages.ts';
import type { Mine } from '../../../core/sim/mine.ts';

/** Says that the goals listed are not the last. */
export function LaterStages({ mine }: { mine: Mine }): VNode | null {
  if (mine.world.outcome !== 'playing' || !hasLaterStages(mine)) return null;
  return <small class="later">More goals may follow.</small>;
}

export function Hints({ hints }: { hints: readonly string[] }): VNode | null {
  if (hints.length === 0) return null;
  return (
    <details>
      <summary>
        <Lightbulb size={17} /> Hints
      </summary>
      {hints.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </details>
  );
}
