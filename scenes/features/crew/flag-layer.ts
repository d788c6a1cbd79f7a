import { ATLAS } from '../../drawing/art.ts';
import { Depth, UNIT } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** The rally flag, which is lit at night. */
export function flagLayer({ scene, play }: Stage): Layer {
  const flag = scene.add
    .image(0, 0, ATLAS, 'flag')
    .setScale(1.6)
    .setDepth(Depth.dust - 1);
  return {
    draw() {
      const [x, y] = play.mine.world.rally;
      flag.setPosition((x + 0.5) * UNIT, (y + 0.5) * UNIT);
    },
    shine(light) {
      light('glow', flag.x / UNIT, flag.y / UNIT, 12, 12, 0.7);
    },
  };
}
