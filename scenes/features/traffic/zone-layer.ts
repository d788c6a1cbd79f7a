import { ZONE_NAMES } from '../../../src/core/features/traffic/zones.ts';
import { centreOf } from '../../../src/core/geometry/plane.ts';
import type { Zone } from '../../../src/core/state/world.ts';
import { LabelPool } from '../../drawing/label.ts';
import { fillRect, strokeRect } from '../../drawing/pen.ts';
import { AMBER, Depth, RED } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

const COLOURS: Record<Zone['kind'], number> = {
  high: 0x7ee06a,
  low: 0x8fb4d8,
  keep_out: RED,
  no_machines: AMBER,
};

/** The player's zones, each with its name inside it, clear of the name of a pit that it covers. */
export function zoneLayer(stage: Stage): Layer {
  const { scene, play, view } = stage;
  const pen = scene.add.graphics().setDepth(Depth.marks);
  const labels = new LabelPool(stage, 13);
  return {
    draw({ rest }) {
      const { zones } = play.mine.world;
      rest();
      pen.clear();
      for (const { kind, rect } of zones) {
        fillRect(pen, rect, COLOURS[kind], 0.12);
        strokeRect(pen, rect, COLOURS[kind], 1.5 / view.scale);
      }
      labels.show(
        zones.map(({ kind, rect }) => ({
          text: ZONE_NAMES[kind],
          at: [centreOf(rect)[0], rect.y0],
          isBelow: true,
        })),
      );
    },
  };
}
