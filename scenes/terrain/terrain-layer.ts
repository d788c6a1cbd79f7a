import type Phaser from 'phaser';
import {
  centreOf,
  clip,
  cover,
  grow,
  overlaps,
  type Rect,
  sizeOf,
  toMetres,
  union,
} from '../../src/core/geometry/plane.ts';
import type { PlayEvent } from '../../src/tools/play/open-game.ts';
import { Depth, UNIT } from '../drawing/units.ts';
import { RIPPLE_MS } from '../features/blasting/blast-layer.ts';
import { type Frame, type Layer, metresToAPixel, type Stage } from '../layer.ts';
import { DataTexture } from './data-texture.ts';
import { NOISE_SIDE, noiseTexels, STONES_SIDE, stoneTexels } from './grain.ts';
import oreSource from './ore.glsl?raw';
import terrainSource from './terrain.frag?raw';
import { SHADOW_REACH, TileLayers } from './tile-layers.ts';

/** Metres of backdrop around the site: more than the camera can see. */
const BACKDROP = 2048;
const GRID_FADE_MS = 250;
/** Cells looked over for wear in one frame. */
const WEAR_CELLS = 4096;
/** Steps between two rounds of that. */
const WEAR_STEPS = 30;

function cornerAndSize({ x0, y0, x1, y1 }: Rect): number[] {
  return [x0, y0, x1 - x0, y1 - y0];
}

function chunkKey({ x0, y0 }: Rect): string {
  return `${x0 >> 4},${y0 >> 4}`;
}

/** The ground, and the 0.5 m grid that fades in around a ghost. */
export class TerrainLayer implements Layer {
  private readonly stage: Stage;
  private readonly tiles: TileLayers;
  /** What has changed and not been painted, by the chunk of its corner. It waits until it is in sight. */
  private readonly changed = new Map<string, Rect>();
  /** The row that is next looked over for wear, and the step on which that round began. */
  private worn = { row: 0, step: Number.NEGATIVE_INFINITY };
  /** Blasts whose craters are still appearing. `front` is the northmost row that has. */
  private craters: { rect: Rect; front: number }[] = [];
  private grid = [0, 0, 0];

  constructor(stage: Stage) {
    const { scene, play } = stage;
    this.stage = stage;
    this.tiles = new TileLayers(scene, play.mine);
    if (!scene.textures.exists('noise')) {
      new DataTexture(scene, 'noise', NOISE_SIDE, noiseTexels(), 'tiling');
      new DataTexture(scene, 'stones', STONES_SIDE, stoneTexels(), 'tiling');
    }
    const { box, range, textures } = this.tiles;
    const keys = [...Object.keys(textures), 'noise', 'stones'];
    const quad = cornerAndSize(grow(box, BACKDROP));
    const config: Phaser.Types.GameObjects.Shader.ShaderQuadConfig = {
      name: 'Terrain',
      fragmentSource: oreSource + terrainSource,
      setupUniforms: (set: (name: string, value: unknown) => void) => {
        for (const [unit, key] of keys.entries()) set(`u${key[0].toUpperCase()}${key.slice(1)}`, unit);
        set('uQuad', quad);
        set('uSite', cornerAndSize(box));
        set('uRange', [toMetres(range[0]), toMetres(range[1] - range[0])]);
        set('uPixel', metresToAPixel(stage));
        set('uDensity', 1 / metresToAPixel(stage));
        set('uGrid', this.grid);
      },
    };
    const [x, y, width, height] = quad.map((metres) => metres * UNIT);
    scene.add.shader(config, x, y, width, height, keys).setOrigin(0).setDepth(Depth.terrain);
  }

  hear(event: PlayEvent): void {
    if (event.kind === 'blast') this.holdBack(event.rect);
    if (event.kind !== 'changed') return;
    const rect = cover(event.rect);
    const key = chunkKey(rect);
    this.changed.set(key, union(rect, this.changed.get(key) ?? rect));
  }

  draw({ realMs, again }: Frame): void {
    const { drawn } = this.stage.play.decks;
    const due = [...this.changed].filter(([, rect]) => overlaps(grow(rect, SHADOW_REACH), drawn));
    for (const [key, rect] of due) {
      this.tiles.paint(rect);
      this.changed.delete(key);
    }
    this.openCraters(realMs);
    this.wear(clip(drawn, this.tiles.box));
    const { ghost } = this.stage.play.hand;
    const fade = this.grid[2] + ((ghost ? 1 : -1) * realMs) / GRID_FADE_MS;
    this.grid = [...(ghost ? centreOf(ghost.rect) : this.grid.slice(0, 2)), Math.max(0, Math.min(1, fade))];
    if (ghost ? fade < 1 : fade > 0) again();
  }

  destroy(): void {
    this.tiles.destroy();
  }

  /** A crater that is all that changed in its chunk is painted as the firing runs across it, and not at once. */
  private holdBack(rect: Rect): void {
    const waiting = this.changed.get(chunkKey(rect));
    if (!waiting || `${sizeOf(waiting)}` !== `${sizeOf(rect)}`) return;
    this.changed.delete(chunkKey(rect));
    this.craters.push({ rect, front: rect.y1 });
  }

  private openCraters(realMs: number): void {
    for (const crater of this.craters) {
      const { rect, front } = crater;
      crater.front = Math.max(rect.y0, front - ((rect.y1 - rect.y0) * realMs) / RIPPLE_MS);
      const [y0, y1] = [Math.ceil(crater.front), Math.ceil(front)];
      if (y0 < y1) this.tiles.paint({ ...rect, y0, y1 });
    }
    this.craters = this.craters.filter(({ rect, front }) => front > rect.y0);
  }

  private wear(rect: Rect): void {
    const { step } = this.stage.play.mine.world;
    if (this.worn.row >= rect.y1 - rect.y0) {
      if (step - this.worn.step < WEAR_STEPS) return;
      this.worn = { row: 0, step };
    }
    const y0 = rect.y0 + this.worn.row;
    const rows = Math.ceil(WEAR_CELLS / Math.max(1, rect.x1 - rect.x0));
    this.tiles.wear({ ...rect, y0, y1: y0 + rows });
    this.worn.row += rows;
  }
}
