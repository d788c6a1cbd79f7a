import { CHUNK } from '../../../src/core/base/limits.ts';
import {
  clip,
  cover,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  sizeOf,
  squaredDistance,
} from '../../../src/core/geometry/plane.ts';
import { columnIndex } from '../../../src/core/state/terrain.ts';
import { BEHIND_FACE, UNKNOWN } from '../../../src/core/terrain/known.ts';
import { type RockLook, rockLooks } from '../../../src/look/rock-looks.ts';
import type { PlayEvent } from '../../../src/tools/play/open-game.ts';
import type { ShaderRect } from '../../drawing/shader-rect.ts';
import { siteQuad, siteTexture } from '../../drawing/site-quad.ts';
import { Depth } from '../../drawing/units.ts';
import { type Frame, type Layer, metresToAPixel, type Stage } from '../../layer.ts';
import type { DataTexture } from '../../terrain/data-texture.ts';
import oreSource from './ore.glsl?raw';
import sliceSource from './slice.frag?raw';
import { sampleBench, sliceCode, UNSEEN, WASTE } from './slice.ts';

/** Each frame samples for this long, or for this share of the last frame if that is longer, up to a limit. */
const BUDGET = { ms: 5, share: 0.4, mostMs: 60 };
/** CSS pixels under which a mark is doubled in size. */
const LEAST_MARK = 11;

interface Sheet {
  texture: DataTexture;
  quad: ShaderRect;
}

/** What lies in the bench that the player has chosen. It is sampled a chunk at a time, and only where it is seen. */
export class SliceLayer implements Layer {
  private readonly stage: Stage;
  private readonly looks: Record<string, RockLook>;
  private shown?: Sheet;
  private bench?: number;
  /** The corners of the chunks that are up to date. */
  private readonly sampled = new Set<string>();

  constructor(stage: Stage) {
    this.stage = stage;
    this.looks = rockLooks(stage.play.mine.content.geology);
  }

  hear(event: PlayEvent): void {
    if ((event.kind !== 'changed' && event.kind !== 'revealed') || this.sampled.size === 0) return;
    for (const corner of this.chunksIn(grow(event.rect, BEHIND_FACE))) this.sampled.delete(`${corner}`);
  }

  draw({ realMs, again, rest }: Frame): void {
    const { play, view } = this.stage;
    const { slice } = play;
    if (slice === undefined) rest();
    this.shown?.quad.setVisible(slice !== undefined);
    if (slice === undefined) return;
    this.shown ??= this.build();
    if (slice !== this.bench) this.wipe(this.shown.texture);
    this.bench = slice;
    const due = this.chunksIn(play.decks.seen)
      .filter((corner) => !this.sampled.has(`${corner}`))
      .sort((a, b) => squaredDistance(b, view.centre) - squaredDistance(a, view.centre));
    if (due.length === 0) return;
    const { box } = play.mine.world.terrain;
    const until = performance.now() + Math.min(BUDGET.mostMs, Math.max(BUDGET.ms, BUDGET.share * realMs));
    let [north, south] = [box.y1, box.y0];
    do {
      const corner = due.pop() as Plan;
      this.sample(this.shown.texture, slice, rectAt(corner, CHUNK));
      this.sampled.add(`${corner}`);
      [north, south] = [Math.min(north, corner[1]), Math.max(south, corner[1] + CHUNK)];
    } while (due.length > 0 && performance.now() < until);
    this.shown.texture.upload(north - box.y0, south - box.y0);
    if (due.length > 0) again();
  }

  destroy(): void {
    this.shown?.texture.destroy();
  }

  private build(): Sheet {
    const { stage } = this;
    const { box } = stage.play.mine.world.terrain;
    const texture = siteTexture(stage, 'exact');
    const quad = siteQuad(stage, oreSource + sliceSource, { uSlice: texture.texture }, () => ({
      uSite: [box.x0, box.y0, ...sizeOf(box)],
      uPixel: metresToAPixel(stage),
      uPitch: 2 ** Math.max(0, Math.ceil(Math.log2(LEAST_MARK / stage.view.scale))),
    }));
    return { texture, quad: quad.setDepth(Depth.slice) };
  }

  /** Until a chunk is sampled it shows as waste, and not as the last bench had it. */
  private wipe(texture: DataTexture): void {
    const { box, heights } = this.stage.play.mine.world.terrain;
    for (let texel = 0; texel < heights.length; texel++) texture.set(texel, 0xa0, 0xa0, 0xa0, WASTE);
    texture.upload(0, box.y1 - box.y0);
    this.sampled.clear();
  }

  private chunksIn(rect: Rect): Plan[] {
    const { x0, y0, x1, y1 } = clip(cover(rect, CHUNK), this.stage.play.mine.world.terrain.box);
    const corners: Plan[] = [];
    for (let y = y0; y < y1; y += CHUNK) for (let x = x0; x < x1; x += CHUNK) corners.push([x, y]);
    return corners;
  }

  private sample(texture: DataTexture, bench: number, chunk: Rect): void {
    const { mine } = this.stage.play;
    eachCell(chunk, (x, y) => {
      const sample = sampleBench(mine, this.looks, bench, x, y);
      const look = sample && sample.rock !== UNKNOWN ? this.looks[sample.rock] : undefined;
      const colour = look?.colour ?? 0;
      const code = sample ? (look ? sliceCode(look, sample.share) : UNSEEN) : 0;
      texture.set(columnIndex(mine.world.terrain, x, y), colour >> 16, colour >> 8, colour, code);
    });
  }
}
