import { clip, cover, eachCell, grow, type Rect, sizeOf, union } from '../../../src/core/geometry/plane.ts';
import { columnIndex, heightAt, isSolid } from '../../../src/core/state/terrain.ts';
import { benchOf } from '../../../src/core/terrain/earthworks.ts';
import type { PlayEvent } from '../../../src/tools/play/open-game.ts';
import { ShaderRect } from '../../drawing/shader-rect.ts';
import { siteTexture } from '../../drawing/site-quad.ts';
import { Depth } from '../../drawing/units.ts';
import { type Frame, type Layer, metresToAPixel, type Stage } from '../../layer.ts';
import type { DataTexture } from '../../terrain/data-texture.ts';
import veilSource from './bench-veil.frag?raw';

/** How many times as wide as the site the veil is, so that it covers the land beyond as far as the camera sees. */
const REACH = 15;
/** The weights, across and down, with which a cell and its neighbours are blurred. That rounds the steps of an outline. */
const BLUR = [0.25, 0.5, 0.25];

/** Dims all but the bench that the player has chosen. The ore view dims its own waste, so there is no veil over that. */
export class BenchVeilLayer implements Layer {
  private readonly stage: Stage;
  private sheet?: { texture: DataTexture; quad: ShaderRect };
  /** The bench that is painted, and the part of the site that it is painted over. */
  private painted = '';
  private changed?: Rect;

  constructor(stage: Stage) {
    this.stage = stage;
  }

  hear(event: PlayEvent): void {
    if (event.kind === 'changed' && this.painted)
      this.changed = union(event.rect, this.changed ?? event.rect);
  }

  draw({ rest }: Frame): void {
    const { levels, decks } = this.stage.play;
    const bench = levels.showsOre ? undefined : levels.bench;
    if (bench === undefined) rest();
    this.sheet?.quad.setVisible(bench !== undefined);
    const wanted = bench === undefined ? '' : [bench, ...Object.values(decks.drawn)].join();
    const due = wanted === this.painted ? this.changed && grow(cover(this.changed), 1) : decks.drawn;
    this.painted = wanted;
    this.changed = undefined;
    if (bench !== undefined && due) this.paint(bench, clip(due, decks.drawn));
  }

  destroy(): void {
    this.sheet?.texture.destroy();
  }

  private build(): NonNullable<BenchVeilLayer['sheet']> {
    const { stage } = this;
    const { box } = stage.play.mine.world.terrain;
    const texture = siteTexture(stage, 'smooth');
    const [across, down] = sizeOf(box).map((metres) => (metres * (REACH - 1)) / 2);
    const rect = { x0: box.x0 - across, y0: box.y0 - down, x1: box.x1 + across, y1: box.y1 + down };
    const quad = new ShaderRect(stage.scene, rect, veilSource, { uBench: texture.texture }, () => ({
      uReach: REACH,
      uPixel: metresToAPixel(stage),
    }));
    return { texture, quad: quad.setDepth(Depth.light + 1) };
  }

  private paint(bench: number, within: Rect): void {
    const { world, content } = this.stage.play.mine;
    const { terrain } = world;
    const rect = clip(within, terrain.box);
    if (rect.x0 >= rect.x1 || rect.y0 >= rect.y1) return;
    this.sheet ??= this.build();
    const { texture } = this.sheet;
    // By cell of the rect and its border: 0 on the bench, -1 above it, and 1 below it or off the ground.
    const width = rect.x1 - rect.x0 + 2;
    const sides = new Int8Array(width * (rect.y1 - rect.y0 + 2));
    let n = 0;
    eachCell(grow(rect, 1), (x, y) => {
      sides[n++] = isSolid(terrain, x, y)
        ? Math.sign(benchOf(content.rules, heightAt(terrain, x, y)) - bench)
        : 1;
    });
    eachCell(rect, (x, y) => {
      let on = 0;
      let above = 0;
      for (let j = 0; j < 3; j++)
        for (let i = 0; i < 3; i++) {
          const side = sides[(y - rect.y0 + j) * width + x - rect.x0 + i];
          if (side === 0) on += BLUR[i] * BLUR[j];
          else if (side < 0) above += BLUR[i] * BLUR[j];
        }
      texture.set(columnIndex(terrain, x, y), 255 * on, 255 * above, 0, 255);
    });
    texture.upload(rect.y0 - terrain.box.y0, rect.y1 - terrain.box.y0);
  }
}
