import type Phaser from 'phaser';
import { ZONE_NAMES } from '../src/core/features/traffic/zones.ts';
import { areaOf, centreOf, grow, type Rect } from '../src/core/geometry/plane.ts';
import type { Notice } from '../src/core/sim/notice.ts';
import type { Zone } from '../src/core/state/world.ts';
import { addLabel, pinLabel } from './label.ts';
import type { Layer, Stage } from './layer.ts';
import { fillRect, strokeRect } from './pen.ts';
import { AMBER, Depth, RED } from './units.ts';

const COLOURS: Record<Zone['kind'], number> = {
  high: 0x7ee06a,
  low: 0x8fb4d8,
  keep_out: RED,
  no_machines: AMBER,
};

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

/** The player's zones, and a red ghost on all work that cannot be got to. */
export function intentLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const zonePen = scene.add.graphics().setDepth(Depth.marks);
  const ghostPen = scene.add.graphics().setDepth(Depth.effects - 3);
  const labels: Phaser.GameObjects.Text[] = [];
  let drawn: readonly Notice[] | undefined;
  return {
    draw() {
      const { zones } = play.mine.world;
      zonePen.clear();
      while (labels.length > zones.length) labels.pop()?.destroy();
      for (const [n, { kind, rect }] of zones.entries()) {
        fillRect(zonePen, rect, COLOURS[kind], 0.12);
        strokeRect(zonePen, rect, COLOURS[kind], 1.5 / view.scale);
        labels[n] ??= addLabel(stage, 13);
        pinLabel(stage, labels[n].setText(ZONE_NAMES[kind]), [centreOf(rect)[0], rect.y0]);
      }
      if (play.notices === drawn) return;
      drawn = play.notices;
      ghostPen.clear();
      for (const { code, rects = [] } of drawn) {
        for (const rect of inRuns(rects)) {
          // Rubble is ruled and not washed, which would hide what ore it is.
          if (code === 'debris_out_of_reach')
            fillRect(ghostPen, { ...rect, y0: rect.y0 + 0.43, y1: rect.y0 + 0.57 }, RED, 0.7);
          else fillRect(ghostPen, areaOf(rect) > 0 ? rect : grow(rect, 0.12), RED, 0.5);
        }
      }
    },
  };
}
