import { centreOf, sizeOf, union } from '../src/core/geometry/plane.ts';
import type { Stage } from './layer.ts';
import { View } from './view.ts';

/** Where the pits and tips lie behind the title, in shares of the screen's width and height: their middle, and their greatest size. */
const FRAMING = {
  wide: { middle: [0.66, 0.5], room: [0.66, 1.1] },
  upright: { middle: [0.5, 0.24], room: [1.15, 0.6] },
};

function aim({ play, view }: Stage, size: View['size']): void {
  const { pits, tips } = play.mine.world;
  const works = [...pits, ...tips].map(({ surface }) => surface.rect).reduce(union);
  const { middle, room } = size[0] < size[1] ? FRAMING.upright : FRAMING.wide;
  const scale = Math.min(...[0, 1].map((axis) => (room[axis] * size[axis]) / sizeOf(works)[axis]));
  const [x, y] = [0, 1].map((axis) => centreOf(works)[axis] - ((middle[axis] - 0.5) * size[axis]) / scale);
  Object.assign(view, { size, scale, centre: [x, y] });
}

/** Chooses what a scene draws: the player's own game, or the backdrop that stands in for it, which may have a camera of its own. */
export function stageChooser(own: Stage, hear: Parameters<Stage['play']['listen']>[0]): () => Stage {
  let backdrop: (Stage & { stopListening(): void }) | undefined;
  return () => {
    const play = own.play.backdrop;
    if (play !== backdrop?.play) {
      backdrop?.stopListening();
      const view = play?.sharesCamera ? own.view : new View();
      backdrop = play && { scene: own.scene, play, view, stopListening: play.listen(hear) };
    }
    if (backdrop && !backdrop.play.sharesCamera) aim(backdrop, own.view.size);
    return backdrop ?? own;
  };
}
