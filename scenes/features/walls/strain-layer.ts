import { strainsIn } from '../../../src/core/features/walls/queries.ts';
import { reachAround } from '../../../src/core/features/walls/window.ts';
import {
  clip,
  cover,
  eachCell,
  grow,
  overlaps,
  type Rect,
  rectAt,
  sizeOf,
  union,
} from '../../../src/core/geometry/plane.ts';
import { columnIndex } from '../../../src/core/state/terrain.ts';
import { colourOf } from '../../../src/look/colours.ts';
import { GroundMemo } from '../../../src/tools/features/plans/ground-memo.ts';
import { STRAIN_BANDS } from '../../../src/tools/features/walls/strain-bands.ts';
import type { PlayEvent } from '../../../src/tools/play/open-game.ts';
import type { ShaderRect } from '../../drawing/shader-rect.ts';
import { siteQuad, siteTexture } from '../../drawing/site-quad.ts';
import { type Frame, type Layer, metresToAPixel, type Stage } from '../../layer.ts';
import type { DataTexture } from '../../terrain/data-texture.ts';
import fragmentSource from './strain.frag?raw';

/** Metres a side of the squares in which walls are judged, and the share of a frame after which no more are begun. */
const SQUARE = 16;
const SLICE = 0.25;
/** Milliseconds. A longer frame, such as a paused game's first for a while, counts as this long. */
const LONGEST_FRAME = 60;

/** The Walls view: the top of each wall, coloured by how near it is to its limit. Only what is in sight and has changed is worked out. */
export class StrainLayer implements Layer {
  private readonly stage: Stage;
  private made?: { texture: DataTexture; quad: ShaderRect };
  /** The squares that are out of date, by their corners. */
  private readonly due = new Map<string, Rect>();
  /** Around all that has changed since they were last listed. */
  private changed?: Rect;
  /** Lists changes only when the ground itself has changed, and not for every load of rubble. */
  private readonly listed = new GroundMemo<void>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.changed = stage.play.mine.world.terrain.box;
  }

  hear(event: PlayEvent): void {
    if (event.kind === 'changed' && !event.keepsShape)
      this.changed = union(event.rect, this.changed ?? event.rect);
    if (event.kind === 'remade') this.changed = this.stage.play.mine.world.terrain.box;
  }

  draw({ again, realMs, rest }: Frame): void {
    const { play } = this.stage;
    if (!play.showsWalls) rest();
    this.made?.quad.setVisible(play.showsWalls);
    if (!play.showsWalls) return;
    this.made ??= this.make();
    this.listed.get(play, [], () => this.listChanges());
    const until = performance.now() + SLICE * Math.min(realMs, LONGEST_FRAME);
    for (const [key, square] of this.due) {
      if (!overlaps(square, play.decks.drawn)) continue;
      this.paint(this.made.texture, square);
      this.due.delete(key);
      if (performance.now() < until) continue;
      again();
      return;
    }
  }

  destroy(): void {
    this.made?.texture.destroy();
  }

  private make(): NonNullable<StrainLayer['made']> {
    const { stage } = this;
    const [width, depth] = sizeOf(stage.play.mine.world.terrain.box);
    const texture = siteTexture(stage, 'smooth');
    const quad = siteQuad(stage, fragmentSource, { uStrain: texture.texture }, () => ({
      uSize: [width, depth],
      uPixel: metresToAPixel(stage),
    }));
    return { texture, quad };
  }

  private listChanges(): void {
    const { mine } = this.stage.play;
    if (!this.changed) return;
    const near = cover(this.changed);
    const { x0, y0, x1, y1 } = cover(
      clip(grow(near, reachAround(mine, near)), mine.world.terrain.box),
      SQUARE,
    );
    for (let y = y0; y < y1; y += SQUARE)
      for (let x = x0; x < x1; x += SQUARE) this.due.set(`${x},${y}`, rectAt([x, y], SQUARE));
    this.changed = undefined;
  }

  private paint(texture: DataTexture, square: Rect): void {
    const { mine } = this.stage.play;
    const { terrain } = mine.world;
    const rect = clip(square, terrain.box);
    const strains = strainsIn(mine, rect, STRAIN_BANDS[0].over);
    let n = 0;
    eachCell(rect, (x, y) => {
      const strain = strains[n++];
      const band = STRAIN_BANDS.findLast(({ over }) => strain > over);
      const colour = band ? colourOf(band.colour) : 0;
      texture.set(columnIndex(terrain, x, y), colour >> 16, colour >> 8, colour, band ? 255 : 0);
    });
    texture.upload(rect.y0 - terrain.box.y0, rect.y1 - terrain.box.y0);
  }
}
