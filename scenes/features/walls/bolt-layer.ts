import type Phaser from 'phaser';
import { sizeOf } from '../../../src/core/geometry/plane.ts';
import { ATLAS } from '../../drawing/art.ts';
import { Depth, UNIT } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** Steel mesh and plates on all ground that is bolted. */
export function boltLayer({ scene, play }: Stage): Layer {
  const patches: Phaser.GameObjects.TileSprite[] = [];
  return {
    draw({ rest }) {
      const { bolts } = play.mine.world.walls;
      rest();
      // The list only changes at its end.
      while (patches.length > bolts.length) patches.pop()?.destroy();
      for (const rect of bolts.slice(patches.length)) {
        const [x, y, width, depth] = [rect.x0, rect.y0, ...sizeOf(rect)].map((metres) => metres * UNIT);
        const patch = scene.add.tileSprite(x, y, width, depth, ATLAS, 'bolts');
        patches.push(
          patch
            .setOrigin(0)
            .setTilePosition(x, y)
            .setDepth(Depth.scrub + 0.1),
        );
      }
    },
  };
}
