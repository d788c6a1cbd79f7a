import { Star } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../../../core/base/wording.ts';

/** Those that are won are filled, and the rest are outlines. */
export function Stars({ won, of, size = 18 }: { won: number; of: number; size?: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={`${won} of ${counted(of, 'star')}`}>
      {Array.from({ length: of }, (_, n) => (
        <Star key={n} size={size} class={n < won ? 'won' : undefined} />
      ))}
    </span>
  );
}
