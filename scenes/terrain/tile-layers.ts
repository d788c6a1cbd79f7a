import type Phaser from 'phaser';
import { clip, DX, DY, eachCell, grow, type Rect, toMm } from '../../src/core/geometry/plane.ts';
import type { Mine } from '../../src/core/sim/mine.ts';
import { columnIndex, Ground, groundAt, heightAt, isSolid } from '../../src/core/state/terrain.ts';
import { isFullMining } from '../../src/core/state/world.ts';
import { looseVolume } from '../../src/core/terrain/rock.ts';
import { heatOf } from '../../src/core/traffic/heat.ts';
import { DataTexture } from './data-texture.ts';
import { acrossRoad, hasBerm } from './road-marks.ts';
import { FAMILIES, type RockLook, rockLooks } from './rock-looks.ts';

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
/** The density of marks in a full seam of lean, plain and rich ore. */
const DENSITIES = [0.36, 0.66, 1];
/** Millimetres of ore under the surface that make a full seam. */
const FULL_SEAM = 4000;
/** Metres across a road that a byte spans. */
const ROAD_SPAN = 16;
/** Millimetres of tipped or slipped rock that hide the ground under them. */
const LOOSE = 100;
/** Seconds of traffic on a cell at which it is half worn. */
const HALF_WORN = 5;
/** The shader tells paving apart by these. */
const PAVING: Partial<Record<number, number>> = { [Ground.Road]: 255, [Ground.Pad]: 150 };

const NAMES = ['relief', 'ground', 'rock', 'ore', 'rubble', 'ways'] as const;

function byte(share: number): number {
  return Math.max(0, Math.min(255, Math.round(share * 255)));
}

/** The site as layers of 1 m tiles, one texel each, which the terrain shader draws with soft edges. */
export class TileLayers {
  /**
   * relief: height and shadow height. ground: turf, paving, land, depth. rock: family of ore, then colour.
   * ore and rubble: colour, amount. ways: place across a road (or all of it, on loose ground), berm, wear, light.
   */
  readonly textures: Record<(typeof NAMES)[number], DataTexture>;
  readonly box: Rect;
  /** The heights, in millimetres, that the least and the greatest 16-bit values stand for. */
  readonly range: readonly [number, number];
  private readonly mine: Mine;
  private readonly looks: Record<string, RockLook>;

  constructor(scene: Phaser.Scene, mine: Mine) {
    const { box, heights, base } = mine.world.terrain;
    this.mine = mine;
    this.box = box;
    this.range = [base, heights.reduce((a, b) => Math.max(a, b), 0) + 200_000];
    this.looks = rockLooks(mine.content.geology);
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

  /** Shows where traffic has lately worn the ground in a rect. */
  wear(rect: Rect): void {
    const { moving } = heatOf(this.mine);
    const { bytes } = this.textures.ways;
    const { x0, y0, x1, y1 } = clip(rect, this.box);
    let isChanged = false;
    for (let y = y0; y < y1; y++) {
      const first = columnIndex(this.mine.world.terrain, x0, y);
      for (let cell = first; cell < first + x1 - x0; cell++) {
        const worn = ((255 * moving[cell]) / (moving[cell] + HALF_WORN)) & 0xf8;
        isChanged ||= bytes[cell * 4 + 2] !== worn;
        bytes[cell * 4 + 2] = worn;
      }
    }
    if (isChanged) this.textures.ways.upload(y0 - this.box.y0, y1 - this.box.y0);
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

  /** Light on the slope of the ground itself, less at the foot of a wall. Faces are left to the shader. */
  private hillshade(x: number, y: number): number {
    const { terrain } = this.mine.world;
    const height = heightAt(terrain, x, y);
    // Slips and tips leave whole slopes as steep as the steepest hill, which would glare.
    const isSpoil = isFullMining(this.mine.world) && groundAt(terrain, x, y) === Ground.Cut;
    let light = 0.5;
    for (let dir = 0; dir < 8; dir += 2) {
      if (!isSolid(terrain, x + DX[dir], y + DY[dir])) continue;
      const rise = heightAt(terrain, x + DX[dir], y + DY[dir]) - height;
      if (Math.abs(rise) < FACE) light += (rise * (DX[dir] + DY[dir])) / (isSpoil ? 6000 : 4200);
      else if (rise > 0) light -= 0.13;
    }
    return light;
  }

  private paintCell(cellX: number, cellY: number): void {
    const { world, content } = this.mine;
    const { terrain } = world;
    const texel = columnIndex(terrain, cellX, cellY);
    const isHollow = terrain.ground[texel] === Ground.Hollow;
    const source = this.drawnAs(cellX, cellY);
    if (!source) {
      this.textures.ground.set(texel, 0, 0, 0, byte(+isHollow));
      return;
    }
    const [x, y] = source;
    const index = columnIndex(terrain, x, y);
    const ground = terrain.ground[index];
    const isLand = index === texel;
    const depth = (terrain.natural[index] - terrain.heights[index]) / toMm(8 * content.rules.bench);
    const isRoad = ground === Ground.Road;
    const isLoose = ground === Ground.Cut && terrain.fill[index] >= LOOSE && isFullMining(world);
    this.textures.ground.set(
      texel,
      byte(+(ground === Ground.Natural)),
      PAVING[ground] ?? 0,
      byte(+isLand),
      byte(isLand ? depth : +isHollow),
    );
    this.textures.ways.set(
      texel,
      isLoose ? 255 : byte(0.5 + (isRoad ? acrossRoad(this.mine, x, y) / ROAD_SPAN : 0)),
      byte(+(isRoad && hasBerm(terrain, x, y))),
      this.textures.ways.bytes[texel * 4 + 2],
      byte(this.hillshade(x, y)),
    );
    const host = this.paintRock(texel, x, y, terrain.heights[index]);
    const rubble = this.mine.piles.at([cellX, cellY])?.rock;
    const most = rubble && Object.keys(rubble).sort((a, b) => rubble[b] - rubble[a])[0];
    const { colour } = most ? this.looks[most] : host;
    const amount = rubble ? Math.sqrt(looseVolume(content.geology, rubble) / FULL_PILE) : 0;
    this.textures.rubble.set(texel, colour >> 16, colour >> 8, colour, byte(amount));
  }

  /** Paints the rock just under a column's surface, and any ore in it. Returns the rock. */
  private paintRock(texel: number, x: number, y: number, height: number): RockLook {
    const { content, strata } = this.mine;
    let host: RockLook | undefined;
    let top: RockLook | undefined;
    let seam = 0;
    let density = 0;
    for (const layer of strata.layers(x, y, height, height - STAIN_DEPTH)) {
      const look = this.looks[layer.rock];
      if (!look.ore) {
        host ??= look;
        continue;
      }
      top ??= look;
      seam += layer.top - layer.bottom;
      density += (layer.top - layer.bottom) * DENSITIES[look.ore.grade];
    }
    host ??= this.looks[content.geology.strata.rocks[0]];
    const amount = density / Math.max(seam, FULL_SEAM);
    const mineral = top?.colour ?? 0;
    const channel = (shift: number): number => Math.round(((mineral >> shift) & 0xff) * amount);
    const family = byte((amount * ((top?.ore?.family ?? 0) + 0.5)) / FAMILIES);
    this.textures.ore.set(texel, channel(16), channel(8), channel(0), byte(amount));
    this.textures.rock.set(texel, family, host.colour >> 16, host.colour >> 8, host.colour);
    return host;
  }
}
