import { eachCell, grow, type Rect, sizeOf, toMetres } from '../../../src/core/geometry/plane.ts';
import { designedAt, UNTOUCHED } from '../../../src/core/saves/surface.ts';
import { heightAt, isSolid } from '../../../src/core/state/terrain.ts';
import { tilesOf } from '../../../src/core/terrain/ramp-layout.ts';
import { clamp, type PlanPicture } from '../../../src/tools/tool.ts';
import { ShaderRect, type Uniforms } from '../../drawing/shader-rect.ts';
import { metresToAPixel, type Stage } from '../../layer.ts';
import { DataTexture } from '../../terrain/data-texture.ts';
import fragmentSource from './relief.frag?raw';

/** Textures are made in steps of so many cells a side, so that a drag seldom needs a new one. */
const SIDE_STEP = 64;
/** Millimetres by which the road of a design may differ from its curve. */
const ROAD_SLACK = 50;

/** How opaque a relief is on level ground, and on its faces. */
export interface Strength {
  floors: number;
  lines: number;
}

/** The ground that a plan will leave, as a shaded model over the map. */
export class PlanRelief {
  strength: Strength;
  private readonly stage: Stage;
  private readonly depth: number;
  private made?: { side: number; texture: DataTexture; marks: DataTexture; quad: ShaderRect };
  private uniforms: Uniforms = {};

  constructor(stage: Stage, depth: number, strength: Strength) {
    this.stage = stage;
    this.depth = depth;
    this.strength = strength;
  }

  hide(): void {
    this.made?.quad.setVisible(false);
  }

  /** It leaves out whatever has been done already. */
  show({ design, road, isHeap }: PlanPicture): void {
    const { terrain } = this.stage.play.mine.world;
    const rect = grow(design.rect, 1);
    const [width, depth] = sizeOf(rect);
    const { side, texture, marks, quad } = this.madeFor(rect);
    const heightOf = (x: number, y: number): number => {
      const [ground, wanted] = [heightAt(terrain, x, y), designedAt(design, x, y)];
      return wanted === UNTOUCHED ? ground : (isHeap ? Math.max : Math.min)(ground, wanted);
    };
    let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    eachCell(rect, (x, y) => {
      if (!isSolid(terrain, x, y)) return;
      low = Math.min(low, heightOf(x, y));
      high = Math.max(high, heightOf(x, y));
    });
    const range = Math.max(1000, high - low);
    const texel = (x: number, y: number): number => (y - rect.y0) * side + x - rect.x0;
    const heights = new Int32Array(side * depth);
    eachCell(rect, (x, y) => {
      const height = heightOf(x, y);
      const word = Math.max(0, Math.min(65535, Math.round((65535 * (height - low)) / range)));
      heights[texel(x, y)] = height;
      texture.set(texel(x, y), word >> 8, word, 0, 255);
    });
    const near = (x: number, y: number): number =>
      heights[texel(clamp(x, rect.x0, rect.x1 - 1), clamp(y, rect.y0, rect.y1 - 1))] / 1000;
    eachCell(rect, (x, y) => {
      const [east, south] = [(near(x + 1, y) - near(x - 1, y)) / 2, (near(x, y + 1) - near(x, y - 1)) / 2];
      const slope = Math.sqrt(east * east + south * south);
      const flank = isHeap ? clamp(4 * (slope - 0.3), 0, 1) : 0;
      const shadow = clamp((near(x - 1, y - 1) - near(x, y) - 1.8) / 1.8, 0, 1);
      const light = (1 - flank * (0.25 - (0.14 * (east + south)) / (slope || 1))) * (1 - 0.3 * shadow);
      marks.set(
        texel(x, y),
        0,
        heights[texel(x, y)] === heightAt(terrain, x, y) ? 0 : 255,
        255 * flank,
        255 * light,
      );
    });
    for (const { x, y, height } of road ? tilesOf(road) : [])
      if (Math.abs(designedAt(design, x, y) - height) <= ROAD_SLACK) marks.bytes[4 * texel(x, y)] = 255;
    texture.upload(0, depth);
    marks.upload(0, depth);
    this.uniforms = {
      uSize: [width, depth],
      uTexel: 1 / side,
      uRange: toMetres(range),
      uHeap: +isHeap,
    };
    quad.rect = rect;
    quad.setVisible(true);
  }

  destroy(): void {
    this.made?.quad.destroy();
    this.made?.texture.destroy();
    this.made?.marks.destroy();
    this.made = undefined;
  }

  private madeFor(rect: Rect): NonNullable<PlanRelief['made']> {
    const { stage } = this;
    const side = SIDE_STEP * Math.ceil(Math.max(...sizeOf(rect)) / SIDE_STEP);
    if (this.made && this.made.side >= side) return this.made;
    this.destroy();
    const texture = new DataTexture(stage.scene, side, new Uint8Array(4 * side * side), 'exact');
    const marks = new DataTexture(stage.scene, side, new Uint8Array(4 * side * side), 'smooth');
    const samplers = { uPlan: texture.texture, uMarks: marks.texture };
    const quad = new ShaderRect(stage.scene, rect, fragmentSource, samplers, () => ({
      ...this.uniforms,
      uDensity: 1 / metresToAPixel(stage),
      uFloors: this.strength.floors,
      uLines: this.strength.lines,
    })).setDepth(this.depth);
    this.made = { side, texture, marks, quad };
    return this.made;
  }
}
