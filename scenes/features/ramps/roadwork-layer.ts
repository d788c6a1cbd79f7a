import { centreOf, type Plan, rectAt } from '../../../src/core/geometry/plane.ts';
import type { RampShape } from '../../../src/core/state/world.ts';
import { centrelineCell } from '../../../src/core/terrain/ramp-layout.ts';
import { rampLength } from '../../../src/core/terrain/ramp-path.ts';
import { dot, fillShape, type Pen, strokeLine } from '../../drawing/pen.ts';
import { AMBER, Depth, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { markDescent, markOneWay, roadOutlines } from './road-lines.ts';

const COPPER = 0xe08a4a;
/** Metres between the hangers of a trolley wire. */
const SPAN = 4;

function drawWire(pen: Pen, shape: RampShape, line: number): void {
  const hangers = Array.from({ length: Math.ceil(rampLength(shape) / SPAN) }, (_, n): Plan => {
    const on = shape.curve?.[n * SPAN];
    return on ? [on[0] / 1000, on[1] / 1000] : centreOf(rectAt(centrelineCell(shape, n * SPAN)));
  });
  strokeLine(pen, hangers, COPPER, line);
  for (const at of hangers) dot(pen, at, 0.3, COPPER);
}

/** The part of each ramp that is still to be worked, trolley wires, and the arrows of one-way ramps. */
export function roadworkLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.marks);
  return {
    draw() {
      const line = 1.5 / view.scale;
      pen.clear();
      const { ramps, career } = play.mine.world;
      for (const { id, work, oneWay, shape } of ramps) {
        if (career.wired.includes(id)) drawWire(pen, shape, line);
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
