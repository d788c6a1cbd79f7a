import { fillShape, strokeLine } from '../../drawing/pen.ts';
import { AMBER, Depth, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { markDescent, markOneWay, roadOutlines } from './road-lines.ts';
import { drawTrolleyWire } from './trolley-wire.ts';

/** The part of each ramp that is still to be worked, trolley wires, and the arrows of one-way ramps. */
export function roadworkLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.marks);
  return {
    draw() {
      const line = 1.5 / view.scale;
      pen.clear();
      const { ramps, career } = play.mine.world;
      for (const { id, work, oneWay, shape } of ramps) {
        if (career.wired.includes(id)) drawTrolleyWire(pen, shape, 1 / view.scale);
        if (oneWay) markOneWay(pen, shape, oneWay, WHITE, 1.5 * line);
        if (!work) continue;
        const [from, to] = work.kind === 'backfill' ? [0, work.rows - work.done] : [work.done, work.rows];
        for (const outline of roadOutlines(work.shape, from, to)) {
          fillShape(pen, outline, AMBER, 0.2);
          strokeLine(pen, outline, AMBER, line, true);
        }
        if (work.kind === 'dig') markDescent(pen, work.shape, AMBER, 1.5 * line);
      }
    },
  };
}
