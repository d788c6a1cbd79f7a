import { tickOf } from '../../../src/core/base/ticks.ts';
import { networkOf } from '../../../src/core/features/plant/network.ts';
import { contains } from '../../../src/core/geometry/plane.ts';
import { badgeOf } from '../../../src/tools/features/plant/badges.ts';
import { picture } from '../../drawing/images.ts';
import type { Sprite } from '../../drawing/sprite.ts';
import { Depth } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

/** CSS pixels across a badge at the least: for what stops a line, and for what only waits. */
const LEAST = { cause: 24, other: 15 };

/** A badge on each machine and conveyor that stands still. It shows through roofs and decks, since it is what the player looks for. */
export function badgeLayer({ scene, play, view }: Stage): Layer {
  let images: Sprite[] = [];
  let drawnAs = '';
  return {
    draw({ rest }) {
      const { mine, decks } = play;
      if (networkOf(mine).units.length === 0) rest();
      const { drawn } = decks;
      const state = [
        tickOf(mine.world),
        mine.structures.revision,
        view.scale,
        ...Object.values(drawn),
      ].join();
      if (state === drawnAs) return;
      drawnAs = state;
      const badges = networkOf(mine)
        .units.flatMap((unit) => badgeOf(mine, unit) ?? [])
        .filter(({ at }) => contains(drawn, ...at));
      for (const image of images) image.destroy();
      images = badges.map(({ kind, at }) => {
        const isCause = kind === 'blocked' || kind === 'untended';
        return picture(scene, kind, at, Depth.labels - 3).setScale(
          isCause ? Math.max(1.2, LEAST.cause / view.scale) : Math.max(0.8, LEAST.other / view.scale),
        );
      });
    },
  };
}
