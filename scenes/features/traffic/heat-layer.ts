import { heatOf } from '../../../src/core/traffic/heat.ts';
import { siteQuad, siteTexture } from '../../drawing/site-quad.ts';
import type { Layer, Stage } from '../../layer.ts';
import fragmentSource from './heat.frag?raw';

const REPAINT_MS = 700;
/** Seconds on a cell at which it is drawn at half strength. */
const HALF = { moving: 20, waiting: 12 };

/** Where traffic flows, in blue to yellow, and where it waits, in red. */
export function heatLayer(stage: Stage): Layer {
  const { play } = stage;
  const { width, cellCount } = play.mine.nav.graph;
  const texture = siteTexture(stage, 'smooth');
  const quad = siteQuad(stage, fragmentSource, { uHeat: texture.texture });
  let sincePaint = REPAINT_MS;
  return {
    draw({ realMs, rest }) {
      quad.setVisible(play.inspection.showsTraffic);
      if (!play.inspection.showsTraffic) rest();
      sincePaint = play.inspection.showsTraffic && !play.clock.paused ? sincePaint + realMs : REPAINT_MS;
      if (!play.inspection.showsTraffic || sincePaint < REPAINT_MS) return;
      sincePaint = 0;
      const { moving, waiting } = heatOf(play.mine);
      for (let cell = 0; cell < cellCount; cell++) {
        texture.set(
          cell,
          (255 * waiting[cell]) / (waiting[cell] + HALF.waiting),
          (255 * moving[cell]) / (moving[cell] + HALF.moving),
          0,
          255,
        );
      }
      texture.upload(0, cellCount / width);
    },
    destroy: () => texture.destroy(),
  };
}
