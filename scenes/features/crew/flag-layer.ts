import { picture } from '../../drawing/images.ts';
import { Depth, UNIT } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** The rally flag, which is lit at night. */
export function flagLayer({ scene, play }: Stage): Layer {
  const flag = picture(scene, 'flag', [0, 0], Depth.dust - 1).setScale(1.6);
  return {
    draw({ rest }) {
      rest();
      const [x, y] = play.mine.world.rally;
      flag.setPosition((x + 0.5) * UNIT, (y + 0.5) * UNIT);
    },
    shine(light) {
      const [x, y] = play.mine.world.rally;
      light('glow', x + 0.5, y + 0.5, 12, 12, 0.7);
    },
  };
}
