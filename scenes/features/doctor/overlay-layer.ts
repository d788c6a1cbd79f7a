import { type Mark, TONE_COLOURS } from '../../../src/core/doctor/overlay.ts';
import { areaOf, grow, type Plan, squaredDistance } from '../../../src/core/geometry/plane.ts';
import { colourOf } from '../../../src/look/colours.ts';
import { marksOf } from '../../../src/tools/features/doctor/marks.ts';
import { LabelPool } from '../../drawing/label.ts';
import { bendsOf, dot, fillRect, type Pen, strokeLine, strokeRect } from '../../drawing/pen.ts';
import { Depth } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Pixels. */
const DASH = 9;
const MOST_DASHES = 200;

function dashedLine(pen: Pen, points: readonly Plan[], colour: number, pixel: number): void {
  for (const [n, [x, y]] of points.slice(1).entries()) {
    const [x0, y0] = points[n];
    const count = Math.min(
      MOST_DASHES,
      Math.ceil(Math.sqrt(squaredDistance(points[n], [x, y])) / (2 * DASH * pixel)),
    );
    const along = (share: number): Plan => [x0 + ((x - x0) * share) / count, y0 + ((y - y0) * share) / count];
    for (let dash = 0; dash < count; dash++)
      strokeLine(pen, [along(dash), along(dash + 0.55)], colour, 2 * pixel);
  }
}

/** Whatever the doctor, a probe or the checks have to show. */
export function overlayLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.labels - 2);
  const labels = new LabelPool(stage, 16);
  return {
    draw({ rest }) {
      const pixel = 1 / view.scale;
      const marks = marksOf(play);
      if (marks.length === 0) rest();
      const texts = marks.filter((mark): mark is Mark & { shape: 'label' } => mark.shape === 'label');
      pen.clear();
      for (const mark of marks) {
        const colour = colourOf(TONE_COLOURS[mark.tone]);
        if (mark.shape === 'dot') dot(pen, mark.at, 5 * pixel, colour);
        if (mark.shape === 'line' && mark.dashed) dashedLine(pen, bendsOf(mark.points), colour, pixel);
        else if (mark.shape === 'line') strokeLine(pen, bendsOf(mark.points), colour, 3 * pixel);
        if (mark.shape !== 'rect') continue;
        const rect = areaOf(mark.rect) > 0 ? mark.rect : grow(mark.rect, 0.15);
        fillRect(pen, rect, colour, 0.28);
        strokeRect(pen, rect, colour, 2 * pixel);
      }
      labels.show(
        texts.map(({ text, at, tone, isBelow }) => ({
          text: play.plain(text),
          at,
          colour: tone === 'fault' ? '#ffd0c9' : TONE_COLOURS[tone],
          isBelow,
        })),
      );
    },
  };
}
