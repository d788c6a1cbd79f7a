import { areaOf, grow, type Rect } from '../../../src/core/geometry/plane.ts';
import type { Notice } from '../../../src/core/sim/notice.ts';
import { fillRect } from '../../drawing/pen.ts';
import { Depth, RED } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Cells that lie side by side in a row, as one rect. */
function inRuns(rects: readonly Rect[]): Rect[] {
  const runs: Rect[] = [];
  for (const rect of rects.toSorted((a, b) => a.y0 - b.y0 || a.x0 - b.x0)) {
    const last = runs.at(-1);
    if (last && last.y0 === rect.y0 && last.y1 === rect.y1 && last.x1 === rect.x0)
      runs[runs.length - 1] = { ...last, x1: rect.x1 };
    else runs.push(rect);
  }
  return runs;
}

/** A red tint on all work that cannot be got to. */
export function blockedWorkLayer({ scene, play }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.effects - 3);

  let drawn: readonly Notice[] | undefined;
  return {
    draw({ rest }) {
      rest();
      if (play.notices === drawn) return;
      drawn = play.notices;
      pen.clear();
      for (const { code, rects = [] } of drawn) {
        for (const rect of inRuns(rects)) {
          // Rubble is hatched, since a solid tint would hide what ore it is.
          if (code === 'debris_out_of_reach')
            fillRect(pen, { ...rect, y0: rect.y0 + 0.43, y1: rect.y0 + 0.57 }, RED, 0.7);
          else fillRect(pen, areaOf(rect) > 0 ? rect : grow(rect, 0.12), RED, 0.5);
        }
      }
    },
  };
}
