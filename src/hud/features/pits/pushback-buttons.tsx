import type { VNode } from 'preact';
import type { Pit } from '../../../core/state/mining.ts';
import { PushbackTool } from '../../../tools/features/pits/pushback-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import { isAllowed } from '../../bars/actions.ts';

/** Both lead to a ghost, which shows the waste and the ore that the step would add. */
export function PushbackButtons({ play, pit }: { play: Play; pit: Pit }): VNode | null {
  if (!isAllowed(play, 'pit')) return null;
  const begin = (benches: number): void => {
    play.hand.use(new PushbackTool(play, pit, benches));
    play.hand.stage();
  };
  return (
    <>
      <button type="button" class="offer" onClick={() => begin(1)}>
        Deepen one bench
      </button>
      <button type="button" class="offer" onClick={() => begin(0)}>
        Push back
      </button>
    </>
  );
}
