import { type Conveyor, legsOf } from '../../../src/core/decks/conveyors.ts';
import { type Plan, squaredDistance } from '../../../src/core/geometry/plane.ts';
import { faultOf, type Handle } from '../../../src/tools/tool.ts';
import type { Part } from '../../drawing/images.ts';
import { type Caption, LabelPool } from '../../drawing/label.ts';
import { dot, fillShape, type Pen, strokeLine } from '../../drawing/pen.ts';
import { AMBER, Depth, RED, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { drawHandles } from '../plans/handles.ts';
import { drawConveyor } from './conveyor-art.ts';
import { stripAround } from './track.ts';

/** CSS pixels by which a height stands over its handle, and within which two would overlap. */
const LABEL = { over: 10, apart: 36 };

/** CSS pixels: along an arrow, and along the shortest leg that has arrows. */
const ARROW = { length: 6, leg: 60 };

/** Of handles that crowd each other, the chosen one has its height written, or else the first. */
function heightLabels(handles: readonly Handle[], scale: number): Caption[] {
  const labels: Caption[] = [];
  for (const {
    label,
    at: [x, y],
  } of [...handles.filter(({ isChosen }) => isChosen), ...handles]) {
    const at: Plan = [x, y - LABEL.over / scale];
    const isClear = labels.every((other) => squaredDistance(other.at, at) > (LABEL.apart / scale) ** 2);
    if (label && isClear) labels.push({ text: label, at });
  }
  return labels;
}

/** Two arrows on each leg, either side of its handle. They show at a zoom at which the belt's own do not. */
function drawArrows(pen: Pen, line: readonly Plan[], scale: number): void {
  for (const [[x0, y0], [x1, y1]] of legsOf(line)) {
    const pixels = Math.hypot(x1 - x0, y1 - y0) * scale;
    const [dx, dy] = [((x1 - x0) * ARROW.length) / pixels, ((y1 - y0) * ARROW.length) / pixels];
    for (const share of pixels < ARROW.leg ? [] : [0.27, 0.77]) {
      const [x, y] = [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
      strokeLine(
        pen,
        [
          [x - dx - dy, y - dy + dx],
          [x, y],
          [x - dx + dy, y - dy - dx],
        ],
        AMBER,
        2.5 / scale,
      );
    }
  }
}

/** A belt or a chute that is being laid, with its handles and the height at each. */
export function conveyorGhostLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.labels - 2);
  const handlePen = scene.add.graphics().setDepth(Depth.labels + 1);
  const heights = new LabelPool(stage, 14);
  let parts: Part[] = [];
  let shown: Conveyor | undefined;

  const show = (conveyor?: Conveyor): void => {
    if (conveyor === shown) return;
    shown = conveyor;
    for (const part of parts) part.destroy();
    parts = conveyor ? drawConveyor(scene, play.mine.structures.drawings, conveyor) : [];
    // The fraction of each part's depth is kept, so that its ends and transfers stay on top.
    for (const part of parts) part.setAlpha(0.85).setDepth(Depth.ghost + (part.depth % 1));
  };

  return {
    draw({ rest }) {
      const { ghost } = play.hand;
      if (!ghost) rest();
      const shape = ghost?.shape.kind === 'conveyor' ? ghost.shape : undefined;
      const handles = (shape && ghost?.handles) ?? [];
      show(shape?.conveyor);
      heights.show(heightLabels(handles, view.scale));
      pen.clear();
      handlePen.clear();
      if (!ghost || !shape) return;
      const line = 2 / view.scale;
      const colour = faultOf(ghost) ? RED : WHITE;
      const outline = stripAround(shape.line, 0.55);
      if (shape.line.length === 1) dot(pen, shape.line[0], 3 * line, AMBER);
      else strokeLine(pen, outline, colour, line, true);
      if (shape.line.length === 2 && !shape.conveyor) fillShape(pen, outline, colour, 0.3);
      drawArrows(pen, shape.line, view.scale);
      drawHandles(handlePen, handles, shape.line[0], view.scale, play.pointer.touch);
    },
  };
}
