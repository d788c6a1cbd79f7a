import { rampRects } from '../../../src/core/terrain/ramp-path.ts';
import { arrows, chevrons, fillRect, strokeRect } from '../../drawing/pen.ts';
import { AMBER, Depth, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** The part of each ramp that is still to be worked, and the arrows of one-way ramps. */
export function roadworkLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.marks);
  return {
    draw() {
      const line = 1.5 / view.scale;
      pen.clear();
      for (const { work, oneWay, shape } of play.mine.world.ramps) {
        if (oneWay)
          chevrons(pen, oneWay === 'down' ? shape.path : shape.path.toReversed(), WHITE, 1.5 * line);
        if (!work) continue;
        const [from, to] = work.kind === 'backfill' ? [0, work.rows - work.done] : [work.done, work.rows];
        for (const rect of rampRects(work.shape, from, to)) {
          fillRect(pen, rect, AMBER, 0.2);
          strokeRect(pen, rect, AMBER, line);
        }
        if (work.kind === 'dig') arrows(pen, work.shape.path, AMBER, 1.5 * line);
      }
    },
  };
}
