import {
  areaOf,
  clip,
  DX,
  DY,
  eachCell,
  grow,
  type Rect,
  shift,
  sizeOf,
} from '../../src/core/geometry/plane.ts';
import { columnIndex, Ground, groundAt } from '../../src/core/state/terrain.ts';
import { heatOf } from '../../src/core/traffic/heat.ts';
import { bakeFaces, FACE_SPAN } from '../../src/look/faces.ts';
import { lightOn, SHADE } from '../../src/look/light.ts';
import type { Patch } from '../../src/look/patch.ts';
import type { Shadows } from '../../src/look/shadows.ts';
import { Row } from '../../src/look/sheet.ts';
import type { Surface } from '../../src/look/surface.ts';
import { BACKDROP, Depth, UNIT } from '../drawing/units.ts';
import { metresToAPixel, type Stage } from '../layer.ts';
import { DataTexture } from './data-texture.ts';
import { blankTexture, type GlTexture, putTexels } from './gpu-texture.ts';
import { GRAIN_SIDE, grainTexels } from './grain.ts';
import source from './relief.frag?raw';
import { acrossRoad } from './road-marks.ts';

/** The light that a full byte stands for. */
const BRIGHTEST = 1.3;
/** Metres across a road that a byte spans. */
const ROAD_SPAN = 16;
/** A light texel's last byte. Wear takes it from `claimed` towards `worn`. */
const Land = { unclaimed: 0, claimed: 128, worn: 216, road: 255 };
/** Seconds of traffic on a cell at which it is half worn. */
const HALF_WORN = 5;
/** Texels to the metre of faces, and the most that their texture has along a side. A bigger site gets fewer. */
const FACES = { density: 4, side: 2304 };

const decimal = (value: number): string => value.toFixed(4);
const DEFINES = Object.entries({
  BRIGHTEST: decimal(BRIGHTEST),
  ROAD_SPAN: decimal(ROAD_SPAN),
  SHADE_ON_FACES: decimal(SHADE.onFaces),
  FACE_SPAN: decimal(FACE_SPAN),
  SHADE_LEFT: decimal(SHADE.left),
  SHADE_ADDED: `vec3(${SHADE.added.map(decimal)})`,
  BACKDROP: `vec3(${[16, 8, 0].map((by) => decimal(((BACKDROP >> by) & 255) / 255))})`,
})
  .map(([name, value]) => `#define ${name} ${value}\n`)
  .join('');

/** One quad over the tiles, which shows the baked light and faces of an area. */
export class Relief {
  private readonly stage: Stage;
  private readonly surface: Surface;
  private readonly shadows: Shadows;
  private readonly area: Rect;
  private readonly light: DataTexture;
  private readonly faces: GlTexture;
  /** What the faces' texture covers. Its rim stays blank, since that is what shows beyond it. */
  private readonly faced: Rect;
  private readonly density: number;

  constructor(stage: Stage, surface: Surface, shadows: Shadows, area: Rect) {
    const { scene } = stage;
    [this.stage, this.surface, this.shadows, this.area] = [stage, surface, shadows, area];
    this.faced = grow(surface.terrain.box, 1);
    const [width, height] = sizeOf(this.faced);
    this.density = Math.min(FACES.density, Math.floor(FACES.side / Math.max(width, height)));
    this.faces = blankTexture(scene, width * this.density, height * this.density);
    scene.textures.addGLTexture('faces', this.faces);
    // What has not been baked yet is left as bare as the backdrop.
    const plain = new Uint32Array(Uint8Array.of(255 / BRIGHTEST, 0, 128, Land.claimed).buffer);
    const unlit = new Uint8Array(new Uint32Array(areaOf(area)).fill(plain[0]).buffer);
    this.light = new DataTexture(scene, 'ground-light', sizeOf(area)[0], unlit, 'smooth');
    if (!scene.textures.exists('grain')) new DataTexture(scene, 'grain', GRAIN_SIDE, grainTexels(), 'tiling');
    const quad = [area.x0, area.y0, ...sizeOf(area)];
    const fixed = {
      uLight: 0,
      uFaces: 1,
      uGrain: 2,
      uQuad: quad,
      uToFaces: [1 / width, 1 / height, -this.faced.x0 / width, -this.faced.y0 / height],
    };
    const setupUniforms = (set: (name: string, value: unknown) => void): void => {
      const pixel = metresToAPixel(stage);
      for (const [name, value] of Object.entries(fixed)) set(name, value);
      set('uScale', [
        1 / pixel,
        Math.max(0, Math.min(1, 1.5 - 6 * pixel)),
        Math.min(0.36, 0.09 + 0.7 * pixel),
      ]);
    };
    const [x, y, across, down] = quad.map((metres) => metres * UNIT);
    const config = { name: 'Relief', fragmentSource: DEFINES + source, setupUniforms };
    scene.add
      .shader(config, x, y, across, down, ['ground-light', 'faces', 'grain'])
      .setOrigin(0)
      .setDepth(Depth.relief);
  }

  bakeLight(patch: Patch): void {
    const { surface, area, light } = this;
    const { mine } = this.stage.play;
    eachCell(patch.rect, (x, y) => {
      const ground = groundAt(surface.terrain, x, y);
      const cell = patch.at(x, y);
      // Beside a road the same byte has to blend with the place across it.
      const isByRoad = DX.some((dx, dir) => patch.at(x + dx, y + DY[dir]).paving);
      const isRock = cell.ground.row === Row.rock && !cell.paving && !cell.rubble && !isByRoad;
      const shadow = this.shadows.at(x, y);
      const across = ground === Ground.Road ? acrossRoad(mine, x, y) / ROAD_SPAN : 0;
      light.set(
        this.texelAt(x, y),
        255 * Math.min(1, lightOn(surface, cell, x, y, shadow) / BRIGHTEST),
        255 * shadow,
        isRock ? 255 : 255 * (0.5 + across),
        ground === Ground.Unclaimed ? Land.unclaimed : this.landAt(columnIndex(surface.terrain, x, y)),
      );
    });
    light.uploadRect(shift(patch.rect, [-area.x0, -area.y0]));
  }

  bakeFaces(changed: Rect): void {
    const { density, faced } = this;
    const rect = clip(changed, this.surface.terrain.box);
    if (sizeOf(rect).some((side) => side <= 0)) return;
    const texels = bakeFaces(this.surface, rect, density) ?? new Uint8Array(4 * areaOf(rect) * density ** 2);
    const [x0, y0, x1, y1] = Object.values(shift(rect, [-faced.x0, -faced.y0])).map((edge) => edge * density);
    putTexels(this.stage.scene, this.faces, { x0, y0, x1, y1 }, texels);
  }

  /** Shows where traffic has lately worn the ground in a rect of the site. */
  wear(rect: Rect): void {
    const { terrain } = this.surface;
    const { bytes } = this.light;
    const { moving } = heatOf(this.stage.play.mine);
    let isChanged = false;
    eachCell(rect, (x, y) => {
      const [index, at] = [columnIndex(terrain, x, y), 4 * this.texelAt(x, y) + 3];
      if (bytes[at] === Land.unclaimed || (bytes[at] === Land.claimed && moving[index] === 0)) return;
      const land = this.landAt(index);
      isChanged ||= bytes[at] !== land;
      bytes[at] = land;
    });
    if (isChanged) this.light.uploadRect(shift(rect, [-this.area.x0, -this.area.y0]));
  }

  destroy(): void {
    this.light.destroy();
    this.stage.scene.textures.remove('faces');
  }

  private texelAt(x: number, y: number): number {
    const { x0, y0, x1 } = this.area;
    return (y - y0) * (x1 - x0) + x - x0;
  }

  private landAt(index: number): number {
    if (this.surface.terrain.ground[index] === Ground.Road) return Land.road;
    const seconds = heatOf(this.stage.play.mine).moving[index];
    return Land.claimed + ((((Land.worn - Land.claimed) * seconds) / (seconds + HALF_WORN)) & 0xfc);
  }
}
