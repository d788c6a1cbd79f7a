import type Phaser from 'phaser';
import { clip, eachCell, grow, type Rect, toMm } from '../../src/core/geometry/plane.ts';
import type { Mine } from '../../src/core/mine/mine.ts';
import { columnIndex, Ground, heightAt, isSolid } from '../../src/core/state/terrain.ts';
import { looseVolume, materialOf, pileAt } from '../../src/core/terrain/rock.ts';
import { colourOf } from '../units.ts';
import { DataTexture } from './data-texture.ts';

/** Millimetres by which the sun's ray falls across one cell's diagonal. It shines from the north-west. */
const SUN_FALL = 2200;
/** The longest shadow, in cells. */
export const SHADOW_REACH = 12;
/** A rise between two cells that is drawn as a face and not as a slope. */
const FACE = 900;
/** Millimetres under the surface in which ore stains it: the next blast, and a little more. */
const STAIN_DEPTH = 6000;
/** Loose cubic metres that hide a cell's ground. */
const FULL_PILE = 4;

const NAMES = ['relief', 'ground', 'rock', 'ore', 'rubble'] as const;

function byte(share: number): number {
  return Math.max(0, Math.min(255, Math.round(share * 255)));
}

/** The site as layers of 1 m tiles, one texel each, which the terrain shader draws with soft edges. */
export class TileLayers {
  /** relief: height and shadow height. ground: grass, road, land, depth. rock: colour, light. ore and rubble: colour, amount. */
  readonly textures: Record<(typeof NAMES)[number], DataTexture>;
  readonly box: Rect;
  /** The heights, in millimetres, that the least and the greatest 16-bit values stand for. */
  readonly range: readonly [number, number];
  private readonly mine: Mine;
  private readonly colours: Record<string, number>;

  constructor(scene: Phaser.Scene, mine: Mine) {
    const { box, heights, base } = mine.world.terrain;
    this.mine = mine;
    this.box = box;
    this.range = [base, heights.reduce((a, b) => Math.max(a, b), 0) + 200_000];
    const { rocks } = mine.content.geology;
    this.colours = Object.fromEntries(Object.entries(rocks).map(([id, rock]) => [id, colourOf(rock.colour)]));
    const layer = (name: string): DataTexture =>
      new DataTexture(
        scene,
        name,
        box.x1 - box.x0,
        new Uint8Array(heights.length * 4),
        name === 'relief' ? 'exact' : 'smooth',
      );
    this.textures = Object.fromEntries(NAMES.map((name) => [name, layer(name)])) as TileLayers['textures'];
    this.paint(box);
  }

  paint(changed: Rect): void {
    const near = clip(grow(changed, 1), this.box);
    const shaded = clip({ ...near, x1: near.x1 + SHADOW_REACH, y1: near.y1 + SHADOW_REACH }, this.box);
    if (near.x1 <= near.x0 || near.y1 <= near.y0) return;
    eachCell(near, (x, y) => this.paintCell(x, y));
    eachCell(shaded, (x, y) => this.paintRelief(x, y));
    for (const texture of Object.values(this.textures))
      texture.upload(shaded.y0 - this.box.y0, shaded.y1 - this.box.y0);
  }

  destroy(): void {
    for (const texture of Object.values(this.textures)) texture.destroy();
  }

  /** The ground that a cell is drawn as. Void copies a neighbour, so that nothing false blends in at the site's edge. */
  private drawnAs(x: number, y: number): readonly [number, number] | undefined {
    const { terrain } = this.mine.world;
    if (isSolid(terrain, x, y)) return [x, y];
    for (let n = 0; n < 9; n++) {
      const near = [x + (n % 3) - 1, y + Math.floor(n / 3) - 1] as const;
      if (isSolid(terrain, ...near)) return near;
    }
    return undefined;
  }

  private paintRelief(x: number, y: number): void {
    const { terrain } = this.mine.world;
    const height = heightAt(terrain, ...(this.drawnAs(x, y) ?? [x, y]));
    let shadow = height - SUN_FALL;
    for (let n = 1; n <= SHADOW_REACH; n++) {
      if (isSolid(terrain, x - n, y - n))
        shadow = Math.max(shadow, heightAt(terrain, x - n, y - n) - n * SUN_FALL);
    }
    const [low, high] = this.range;
    const word = (mm: number): number =>
      Math.max(0, Math.min(65535, Math.round(((mm - low) / (high - low)) * 65535)));
    this.textures.relief.set(
      columnIndex(terrain, x, y),
      word(height) >> 8,
      word(height),
      word(shadow) >> 8,
      word(shadow),
    );
  }

  /** Light on the slope of the ground itself, leaving faces to the shader. */
  private hillshade(x: number, y: number): number {
    const { terrain } = this.mine.world;
    const rise = (dx: number, dy: number): number => {
      const by = heightAt(terrain, x + dx, y + dy) - heightAt(terrain, x, y);
      return isSolid(terrain, x + dx, y + dy) && Math.abs(by) < FACE ? by : 0;
    };
    return 0.5 + (rise(1, 0) - rise(-1, 0) + rise(0, 1) - rise(0, -1)) / 4200;
  }

  private paintCell(cellX: number, cellY: number): void {
    const { world, content, strata } = this.mine;
    const { terrain } = world;
    const texel = columnIndex(terrain, cellX, cellY);
    const put = (name: (typeof NAMES)[number], colour: number, share: number): void =>
      this.textures[name].set(texel, colour >> 16, colour >> 8, colour, byte(share));
    const source = this.drawnAs(cellX, cellY);
    if (!source) {
      this.textures.ground.set(texel, 0, 0, 0, 0);
      return;
    }
    const [x, y] = source;
    const index = columnIndex(terrain, x, y);
    const height = terrain.heights[index];
    const ground = terrain.ground[index];
    const layers = strata.layers(x, y, height, height - STAIN_DEPTH);
    const ores = layers.filter(({ rock }) => materialOf(content.geology.rocks[rock]) === 'ore');
    const host = layers.find((layer) => !ores.includes(layer))?.rock ?? content.geology.strata.rocks[0];
    const seam = ores.reduce((sum, { top, bottom }) => sum + top - bottom, 0);
    const depth = (terrain.natural[index] - height) / toMm(8 * content.rules.bench);
    const land = isSolid(terrain, cellX, cellY);
    this.textures.ground.set(
      texel,
      byte(+(ground === Ground.Natural)),
      byte(+(ground === Ground.Road || ground === Ground.Pad)),
      byte(+land),
      byte(depth),
    );
    put('rock', this.colours[host], this.hillshade(x, y));
    put('ore', this.colours[ores[0]?.rock ?? content.geology.ores[0].rock], seam / STAIN_DEPTH);
    const rubble = pileAt(world, [cellX, cellY])?.rock ?? {};
    const [most = host] = Object.keys(rubble).sort((a, b) => (rubble[b] ?? 0) - (rubble[a] ?? 0));
    put('rubble', this.colours[most], Math.sqrt(looseVolume(content.geology, rubble) / FULL_PILE));
  }
}
