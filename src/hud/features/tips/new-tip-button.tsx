import type { VNode } from 'preact';
import { TipTool } from '../../../tools/features/tips/tip-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import { isAllowed } from '../../bars/actions.ts';

/** A tip cannot be enlarged, so its panel leads to a new one. */
export function NewTipButton({ play }: { play: Play }): VNode | null {
  if (!isAllowed(play, 'dump')) return null;
  return (
    <button type="button" class="offer" onClick={() => play.hand.use(new TipTool(play))}>
      Mark another
    </button>
  );
}
