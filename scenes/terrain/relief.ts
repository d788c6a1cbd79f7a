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
import { columnIndex, Ground, groundAt, heightAt } from '../../src/core/state/terrain.ts';
import { heatOf } from '../../src/core/traffic/heat.ts';
import { bakeFaces, FACE_SPAN } from '../../src/look/faces.ts';
import { DUSK, lightOn, SHADE } from '../../src/look/light.ts';
import type { Patch } from '../../src/look/patch.ts';
import type { Shadows } from '../../src/look/shadows.ts';
import { Row } from '../../src/look/sheet.ts';
import type { Surface } from '../../src/look/surface.ts';
import { ShaderRect } from '../drawing/shader-rect.ts';
import { Depth } from '../drawing/units.ts';
import { metresToAPixel, type Stage } from '../layer.ts';
import { DataTexture } from './data-texture.ts';
import { blankTexture, type GlTexture, putTexels, rendererOf } from './gpu-texture.ts';
import { GRAIN_SIDE, grainTexels } from './grain.ts';
import source from './relief.frag?raw';
import { acrossRoad } from './road-marks.ts';

/** The light that a full byte stands for. */
const BRIGHTEST = 1.3;
/** Metres across a road that a byte spans. */
const ROAD_SPAN = 16;
/** Millimetres of height between contours (an odd number, so that no level ground lies on one), and the metres to each side of one that a byte spans. */
const CONTOURS = 1999;
const CONTOUR_SPAN = 5;
/** A light texel's third byte off the roads: on a contour, on ground with no marking, and on bare rock. */
const Mark = { contour: 0.3, plain: 0.6, rock: 1 };
/** A light texel's last byte on a road, and the most that wear makes it elsewhere. */
const Wear = { road: 255, most: 200 };
/** Metres after which the grain repeats. */
const GRAIN_SPAN = 13;
/** Seconds of traffic on a cell at which it is half worn. */
const HALF_WORN = 5;
/** Texels to the metre of faces, and the most that their texture has along a side. A bigger site gets fewer. */
const FACES = { density: 4, side: 2304 };

const decimal = (value: number): string => value.toFixed(4);
const DEFINES = Object.entries({
  BRIGHTEST: decimal(BRIGHTEST),
  ROAD_SPAN: decimal(ROAD_SPAN),
  SHADE_ON_FACES: decimal(SHADE.onFaces),
  CONTOUR: decimal(Mark.contour),
  CONTOUR_SPAN: decimal(CONTOUR_SPAN),
  FACE_SPAN: decimal(FACE_SPAN),
  SHADE_LEFT: decimal(SHADE.left),
  DUSK: `vec3(${[16, 8, 0].map((by) => decimal(((DUSK >> by) & 255) / 255))})`,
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
    this.light = new DataTexture(scene, sizeOf(area)[0], new Uint8Array(4 * areaOf(area)), 'smooth');
    if (!scene.registry.has('grain'))
      scene.registry.set('grain', new DataTexture(scene, GRAIN_SIDE, grainTexels(), 'tiling').texture);
    const [across, down] = sizeOf(area);
    const samplers = { uLight: this.light.texture, uFaces: this.faces, uGrain: scene.registry.get('grain') };
    const uToFaces = [
      across / width,
      down / height,
      (area.x0 - this.faced.x0) / width,
      (area.y0 - this.faced.y0) / height,
    ];
    const uToGrain = [across, down, area.x0, area.y0].map((metres) => metres / GRAIN_SPAN);
    new ShaderRect(scene, area, DEFINES + source, samplers, () => {
      const pixel = metresToAPixel(stage);
      return { uToFaces, uToGrain, uScale: [0.8 / pixel, Math.max(0, Math.min(1, 1.5 - 6 * pixel))] };
    }).setDepth(Depth.relief);
  }

  bakeLight(patch: Patch): void {
    const { surface, area, light } = this;
    eachCell(patch.rect, (x, y) => {
      const cell = patch.at(x, y);
      const shadow = this.shadows.at(x, y);
      light.set(
        this.texelAt(x, y),
        255 * Math.min(1, lightOn(surface, cell, x, y, shadow) / BRIGHTEST),
        255 * shadow,
        255 * this.markOf(patch, x, y),
        cell.isClaimed ? this.wearAt(columnIndex(surface.terrain, x, y)) : 0,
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
    for (let y = rect.y0; y < rect.y1; y++) {
      let at = 4 * this.texelAt(rect.x0, y) + 3;
      for (
        let index = columnIndex(terrain, rect.x0, y), end = index + rect.x1 - rect.x0;
        index < end;
        index++, at += 4
      ) {
        if (bytes[at] === 0 && moving[index] === 0) continue;
        const worn = this.wearAt(index);
        isChanged ||= bytes[at] !== worn;
        bytes[at] = worn;
      }
    }
    if (isChanged) this.light.uploadRect(shift(rect, [-this.area.x0, -this.area.y0]));
  }

  destroy(): void {
    this.light.destroy();
    rendererOf(this.stage.scene).deleteTexture(this.faces);
  }

  /** A light texel's third byte, from 0 to 1. */
  private markOf(patch: Patch, x: number, y: number): number {
    const { terrain } = this.surface;
    const { ground, paving, rubble, east, south } = patch.at(x, y);
    if (paving?.row === Row.road) return 0.5 + acrossRoad(this.stage.play.mine, x, y) / ROAD_SPAN;
    // Beside a road it has to blend with the place across that.
    if (paving || rubble || DX.some((dx, dir) => patch.at(x + dx, y + DY[dir]).paving)) return Mark.plain;
    if (ground.row === Row.rock) return Mark.rock;
    if (groundAt(terrain, x, y) !== Ground.Natural) return Mark.plain;
    // Near a contour this is the distance from it, and it changes its sign nowhere else.
    const wave = Math.cos((Math.PI * heightAt(terrain, x, y)) / CONTOURS);
    const metres =
      (wave * CONTOURS) / (1000 * Math.PI * Math.max(0.001, Math.sqrt(east * east + south * south)));
    return Mark.contour + Math.max(-1.5, Math.min(1.5, metres)) / CONTOUR_SPAN;
  }

  private texelAt(x: number, y: number): number {
    const { x0, y0, x1 } = this.area;
    return (y - y0) * (x1 - x0) + x - x0;
  }

  private wearAt(index: number): number {
    if (this.surface.terrain.ground[index] === Ground.Road) return Wear.road;
    const seconds = heatOf(this.stage.play.mine).moving[index];
    return ((Wear.most * seconds) / (seconds + HALF_WORN)) & 0xf8;
  }
}
