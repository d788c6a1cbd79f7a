import type Phaser from 'phaser';
import {
  centreOf,
  contains,
  cover,
  eachCell,
  grow,
  overlaps,
  type Plan,
  type Rect,
  toMetres,
  union,
} from '../../src/core/geometry/plane.ts';
import { Ground, groundAt } from '../../src/core/state/terrain.ts';
import { chance } from '../../src/core/terrain/random.ts';
import { pileAt } from '../../src/core/terrain/rock.ts';
import type { PlayEvent } from '../../src/tools/play.ts';
import { ATLAS } from '../art.ts';
import type { Frame, Layer, Stage } from '../layer.ts';
import { Depth, UNIT } from '../units.ts';
import { DataTexture } from './data-texture.ts';
import { GRAIN_SIDE, noiseTexels, stoneTexels } from './grain.ts';
import fragmentSource from './terrain.frag?raw';
import { SHADOW_REACH, TileLayers } from './tile-layers.ts';

/** Metres of backdrop around the site: more than the camera can see. */
const BACKDROP = 2048;
const GRID_FADE_MS = 250;
const MOST_BUSHES = 900;

function cornerAndSize({ x0, y0, x1, y1 }: Rect): number[] {
  return [x0, y0, x1 - x0, y1 - y0];
}

/** The ground, its scrub, and the 0.5 m grid that fades in around a ghost. */
export class TerrainLayer implements Layer {
  private readonly stage: Stage;
  private readonly tiles: TileLayers;
  private readonly bushes: { at: Plan; image: Phaser.GameObjects.Image }[] = [];
  /** What has changed and not been painted, by the chunk of its corner. It waits until it is in sight. */
  private readonly changed = new Map<string, Rect>();
  private weeded = '';
  private grid = [0, 0, 0];

  constructor(stage: Stage) {
    const { scene, play, view } = stage;
    this.stage = stage;
    this.tiles = new TileLayers(scene, play.mine);
    if (!scene.textures.exists('noise')) {
      new DataTexture(scene, 'noise', GRAIN_SIDE, noiseTexels(), 'tiling');
      new DataTexture(scene, 'stones', GRAIN_SIDE, stoneTexels(), 'tiling');
    }
    const { box, range, textures } = this.tiles;
    const keys = [...Object.keys(textures), 'noise', 'stones'];
    const quad = cornerAndSize(grow(box, BACKDROP));
    const config: Phaser.Types.GameObjects.Shader.ShaderQuadConfig = {
      name: 'Terrain',
      fragmentSource,
      setupUniforms: (set: (name: string, value: unknown) => void) => {
        for (const [unit, key] of keys.entries()) set(`u${key[0].toUpperCase()}${key.slice(1)}`, unit);
        set('uQuad', quad);
        set('uSite', cornerAndSize(box));
        set('uRange', [toMetres(range[0]), toMetres(range[1] - range[0])]);
        set('uPixel', 1 / view.scale);
        set('uGrid', this.grid);
      },
    };
    const [x, y, width, height] = quad.map((metres) => metres * UNIT);
    scene.add.shader(config, x, y, width, height, keys).setOrigin(0).setDepth(Depth.terrain);
    this.plant(box);
  }

  hear(event: PlayEvent): void {
    if (event.kind !== 'changed') return;
    const rect = cover(event.rect);
    const key = `${rect.x0 >> 4},${rect.y0 >> 4}`;
    this.changed.set(key, union(rect, this.changed.get(key) ?? rect));
  }

  draw({ realMs }: Frame): void {
    const { drawn } = this.stage.play.decks;
    const due = [...this.changed].filter(([, rect]) => overlaps(grow(rect, SHADOW_REACH), drawn));
    for (const [key, rect] of due) {
      this.tiles.paint(rect);
      this.changed.delete(key);
    }
    if (due.length > 0 || this.weeded !== Object.values(drawn).join()) this.weed(drawn);
    const { ghost } = this.stage.play;
    const fade = this.grid[2] + ((ghost ? 1 : -1) * realMs) / GRID_FADE_MS;
    this.grid = [...(ghost ? centreOf(ghost.rect) : this.grid.slice(0, 2)), Math.max(0, Math.min(1, fade))];
  }

  destroy(): void {
    this.tiles.destroy();
  }

  private plant(box: Rect): void {
    const { seed, heights } = this.stage.play.mine.world.terrain;
    const odds = Math.min(1 / 90, MOST_BUSHES / heights.length);
    eachCell(box, (x, y) => {
      // Thicker in some 16 m squares than in others, so that scrub grows in clumps.
      if (chance(seed, x, y, 101) > 3 * odds * chance(seed, x >> 4, y >> 4, 102) ** 2) return;
      const variety = chance(seed, x, y, 103);
      const image = this.stage.scene.add.image(
        (x + 0.5) * UNIT,
        (y + 0.5) * UNIT,
        ATLAS,
        variety < 0.5 ? 'bush-0' : 'bush-1',
      );
      this.bushes.push({ at: [x, y], image: image.setScale(0.55 + (variety % 0.5)).setDepth(Depth.scrub) });
    });
  }

  private weed(drawn: Rect): void {
    this.weeded = Object.values(drawn).join();
    const { world } = this.stage.play.mine;
    for (const { at, image } of this.bushes) {
      image.setVisible(
        contains(drawn, ...at) && groundAt(world.terrain, ...at) === Ground.Natural && !pileAt(world, at),
      );
    }
  }
}
