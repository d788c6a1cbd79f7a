import { clip, grow, type Rect, sizeOf } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { Terrain } from '../../../core/state/terrain.ts';
import type { World } from '../../../core/state/world.ts';
import { applyFrame, type Frame, rectOf, untouched } from '../../../tools/features/timelapse/film.ts';
import { SitePicture } from '../../map/site-picture.ts';

/** The pixels along the picture's longer side. */
export const SIDE = 512;
/** Metres of ground that are shown around the works. */
const MARGIN = 12;
const SLICE_MS = 25;

/** What a film is of: all that it changes and some ground around, if it changes anything. */
export function subjectOf(frames: readonly Frame[], { box }: Terrain): Rect | undefined {
  const rect = rectOf(frames);
  return rect && clip(grow(rect, MARGIN), box);
}

/** Draws any moment of a film, from a world of its own. */
export class Projector {
  readonly frames: readonly Frame[];
  /** Of the canvas. */
  readonly size: number[];
  private readonly present: Pick<World, 'pieces' | 'buildings' | 'ramps'>;
  private readonly start: Terrain;
  private readonly world: World;
  private readonly picture: SitePicture;
  /** How many frames the world has been through. */
  private shown = 0;

  constructor({ world, pack }: Mine, frames: readonly Frame[], box: Rect) {
    this.frames = frames;
    this.present = { pieces: [...world.pieces], buildings: [...world.buildings], ramps: [...world.ramps] };
    this.start = untouched(world.terrain);
    this.world = { ...world, terrain: untouched(world.terrain), rubble: {}, agents: [], ...this.builtBy(0) };
    this.picture = new SitePicture(this.world, pack, box, SIDE);
    this.size = sizeOf(box).map((metres) => Math.round((SIDE * metres) / Math.max(...sizeOf(box))));
  }

  /** The site after so many frames. If it says false, the canvas is as it was, and it needs another call. */
  draw(pen: CanvasRenderingContext2D, count: number): boolean {
    const { frames, world, picture, start } = this;
    const { terrain } = world;
    const changed = rectOf(frames.slice(Math.min(count, this.shown), Math.max(count, this.shown)));
    if (count < this.shown) {
      for (const layer of ['heights', 'fill', 'ground'] as const) terrain[layer].set(start[layer]);
      this.shown = 0;
    }
    for (; this.shown < count; this.shown++) applyFrame(terrain, frames[this.shown]);
    Object.assign(world, this.builtBy(frames[count - 1]?.nextId ?? 0));
    if (changed) picture.touch(changed);
    if (!picture.paint(SLICE_MS)) return false;
    const { box } = picture;
    const metre = this.size[0] / (box.x1 - box.x0);
    pen.setTransform(metre, 0, 0, metre, -box.x0 * metre, -box.y0 * metre);
    pen.clearRect(box.x0, box.y0, ...sizeOf(box));
    picture.draw(pen);
    return true;
  }

  /** The pieces, buildings and ramps that stand today and are older than an id. */
  private builtBy(nextId: number): Projector['present'] {
    const { pieces, buildings, ramps } = this.present;
    return {
      pieces: pieces.filter(({ building }) => building < nextId),
      buildings: buildings.filter(({ id }) => id < nextId),
      ramps: ramps.filter(({ id }) => id < nextId),
    };
  }
}
