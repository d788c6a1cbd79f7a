import type { VNode } from 'preact';
import { grow } from '../../../core/geometry/plane.ts';
import { isFullMining } from '../../../core/state/world.ts';
import { isOnFace } from '../../../tools/features/plans/picking.ts';
import { BoltTool } from '../../../tools/features/walls/bolt-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { Subject } from '../../../tools/play/selection.ts';
import { isAllowed } from '../../bars/actions.ts';

/** Metres around a cell that its first ghost takes in. */
const AROUND = 5;

/** Takes up the bolts, with their ghost on a crack or around a piece of ground that is part of a wall. */
export function BoltButton({ play, subject }: { play: Play; subject: Subject }): VNode | null {
  const { mine, hand } = play;
  const { kind, rect } = subject;
  const isWall = kind === 'crack' || (kind === 'cell' && (play.showsWalls || isOnFace(mine, subject.at)));
  if (!isWall || !isFullMining(mine.world) || !isAllowed(play, 'bolt')) return null;
  const begin = (): void => {
    hand.use(new BoltTool(play, kind === 'crack' ? rect : grow(rect, AROUND)));
    hand.stage();
  };
  return (
    <button type="button" class="offer" onClick={begin}>
      Mark bolts
    </button>
  );
}
