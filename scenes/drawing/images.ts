import Phaser from 'phaser';
import { type Plan, type Rect, sizeOf } from '../../src/core/geometry/plane.ts';
import { ATLAS, BLANK } from './art.ts';
import type { Kept } from './batch.ts';
import { batchesOf } from './batches.ts';
import { Sprite } from './sprite.ts';
import { INK, UNIT } from './units.ts';

// Parts of the picture that are placed in metres.

/** How a piece looks until it is built. */
const PLANNED_TINTS = { tint: 0x707060, glow: 0x1f78e0 };
export const PLANNED_ALPHA = 0.6;

export type Part = Sprite | Phaser.GameObjects.TileSprite | Phaser.GameObjects.Graphics;

/** A rect of one colour. */
export function patch(scene: Phaser.Scene, rect: Rect, colour: number, depth: number, alpha = 1): Sprite {
  const [width, height] = sizeOf(rect);
  return new Sprite(scene, BLANK, depth)
    .setPosition(rect.x0 * UNIT, rect.y0 * UNIT)
    .setOrigin(0)
    .setDisplaySize(width * UNIT, height * UNIT)
    .setTint(colour)
    .setAlpha(alpha);
}

/** A shadow with four corners. */
export function shade(
  scene: Phaser.Scene,
  corners: readonly Plan[],
  depth: number,
  alpha: number,
): { destroy(): void } {
  const batch = batchesOf(scene).at(depth);
  const blank = scene.textures.getFrame(ATLAS, BLANK);
  const shape: Kept = { write: (quads) => quads.shape(blank, corners, INK, alpha) };
  batch.keep(shape);
  return { destroy: () => batch.drop(shape) };
}

/** A rect of a repeating texture, whose pattern lines up with that of every other such rect. */
export function sheet(
  scene: Phaser.Scene,
  rect: Rect,
  texture: string,
  depth: number,
): Phaser.GameObjects.TileSprite {
  const [width, height] = sizeOf(rect);
  const [x, y] = [rect.x0 * UNIT, rect.y0 * UNIT];
  return scene.add
    .tileSprite(x, y, width * UNIT, height * UNIT, texture)
    .setOrigin(0)
    .setTilePosition(x, y)
    .setDepth(depth);
}

export function picture(scene: Phaser.Scene, frame: string, [x, y]: Plan, depth: number): Sprite {
  return new Sprite(scene, frame, depth).setPosition(x * UNIT, y * UNIT);
}

/** What is only ordered is blue. It casts no shadow yet, and has no dark edge. */
export function showAsPlanned(parts: readonly Part[]): void {
  for (const part of parts) {
    part.setAlpha(part instanceof Sprite && part.tint === INK ? 0 : PLANNED_ALPHA);
    if (part instanceof Sprite) part.setTint(PLANNED_TINTS.tint).setPlanned();
    else if ('setTint' in part)
      part
        .setTint(PLANNED_TINTS.tint)
        .setTint2(PLANNED_TINTS.glow)
        .setTintMode(Phaser.TintModes.MULTIPLY_ADD);
  }
}
