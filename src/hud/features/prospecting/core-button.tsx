import { Drill } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Plan } from '../../../core/geometry/plane.ts';
import { CoreTool } from '../../../tools/features/prospecting/core-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import { isAllowed } from '../../bars/actions.ts';

/** Takes up the core tool, with its ghost at a place if one is given. */
export function CoreButton({ play, at }: { play: Play; at?: Plan }): VNode | null {
  const { mine, hand } = play;
  if (!mine.world.prospect.hidden || !isAllowed(play, 'drill')) return null;
  const begin = (): void => {
    hand.use(new CoreTool(mine));
    if (at) hand.point(at, true);
  };
  return (
    <button type="button" class="offer core" onClick={begin}>
      <Drill size={18} /> Drill a core
    </button>
  );
}
