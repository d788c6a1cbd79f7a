import { centreOf, type Plan, planOf } from '../../../src/core/geometry/plane.ts';
import { faultOf, type PlanPicture } from '../../../src/tools/tool.ts';
import { chevronsAlong, fillShape, strokeLine } from '../../drawing/pen.ts';
import { Depth, INK, RED, UNIT, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';
import { drawHandles } from './handles.ts';
import { PlanRelief } from './plan-relief.ts';

/** How opaque the planned ground is. Over the Ore view it is little more than its lines. */
const STRENGTH = { usual: { floors: 0.8, lines: 0.95 }, overOre: { floors: 0.15, lines: 0.8 } };

/** A plan's road from its mouth: down into a pit, or up a heap. */
function wayIn({ road, isHeap }: PlanPicture): Plan[] {
  const points = road?.curve?.map(planOf) ?? [];
  return isHeap ? points.toReversed() : points;
}

/** A ghost that is an outline with handles: its benches or lifts, its road, and the line of its section. */
export function planGhostLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.labels - 2);
  const handlePen = scene.add.graphics().setDepth(Depth.labels + 1);
  const relief = new PlanRelief(stage, Depth.ghost, STRENGTH.usual);
  let shown: PlanPicture | undefined;

  const showSection = ([a, b]: [Plan, Plan], line: number): void => {
    pen.lineStyle(0.5 * line * UNIT, WHITE, 0.55);
    pen.lineBetween((a[0] + 0.5) * UNIT, (a[1] + 0.5) * UNIT, (b[0] + 0.5) * UNIT, (b[1] + 0.5) * UNIT);
  };

  return {
    draw({ rest }) {
      const { ghost, staged } = play.hand;
      if (!ghost) rest();
      const shape = ghost?.shape.kind === 'plan' ? ghost.shape : undefined;
      const picture = shape?.picture;
      if (picture && picture !== shown) relief.show(picture);
      if (!picture) relief.hide();
      shown = picture;
      relief.strength = play.slice === undefined ? STRENGTH.usual : STRENGTH.overOre;
      pen.clear();
      handlePen.clear();
      if (!ghost || !shape) return;
      const { section, handles = [] } = ghost;
      const line = 2 / view.scale;
      const isRefused = faultOf(ghost) !== undefined;
      const colour = isRefused ? RED : WHITE;
      const road = picture ? wayIn(picture) : [];
      if (!picture) fillShape(pen, shape.corners, colour, isRefused ? 0.25 : 0.12);
      if (section) showSection(section.ends, line);
      chevronsAlong(pen, road, INK, line);
      strokeLine(pen, shape.corners, colour, line, shape.corners.length > 2);
      if (staged)
        drawHandles(handlePen, handles, road[0] ?? centreOf(ghost.rect), view.scale, play.pointer.touch);
    },
    destroy: () => relief.destroy(),
  };
}
