import { centreOf } from '../../../src/core/geometry/plane.ts';
import { rectOf } from '../../../src/core/levels/ground.ts';
import { LabelPool } from '../../drawing/label.ts';
import { fillRect, strokeRect } from '../../drawing/pen.ts';
import { Depth } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

const VIOLET = 0xd9a8ff;

/** A level's areas, each with its name. Only its designer sees them. */
export function areaLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.marks);
  const labels = new LabelPool(stage, 14);
  return {
    draw({ rest }) {
      const { world, draft } = play.mine;
      rest();
      const areas = play.isEditing || draft?.isOwn ? world.brief.areas : [];
      pen.clear();
      labels.show(
        areas.map(({ name, box }) => {
          const rect = rectOf(box);
          fillRect(pen, rect, VIOLET, 0.1);
          strokeRect(pen, rect, VIOLET, 2 / view.scale);
          return { text: name, at: [centreOf(rect)[0], rect.y0] };
        }),
      );
    },
  };
}
