import Phaser from 'phaser';
import { type Plan, type Rect, sizeOf } from '../../src/core/geometry/plane.ts';
import { ATLAS, BLANK } from './art.ts';
import { INK, UNIT } from './units.ts';

// Game objects that are placed in metres.

/** How a piece looks until it is built. */
const PLANNED = { tint: 0x707060, glow: 0x1f78e0 };
export const PLANNED_ALPHA = 0.6;

type Image = Phaser.GameObjects.Image;
export type Part = Image | Phaser.GameObjects.TileSprite | Phaser.GameObjects.Graphics;

/** A rect of one colour. */
export function patch(scene: Phaser.Scene, rect: Rect, colour: number, depth: number, alpha = 1): Image {
  const [width, height] = sizeOf(rect);
  return scene.add
    .image(rect.x0 * UNIT, rect.y0 * UNIT, ATLAS, BLANK)
    .setOrigin(0)
    .setDisplaySize(width * UNIT, height * UNIT)
    .setTint(colour)
    .setAlpha(alpha)
    .setDepth(depth);
}

/** A rect of a repeating texture, which lines up with every other. */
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

export function picture(scene: Phaser.Scene, frame: string, [x, y]: Plan, depth: number): Image {
  return scene.add.image(x * UNIT, y * UNIT, ATLAS, frame).setDepth(depth);
}

/** What is only ordered is blue. It casts no shadow yet, and has no dark edge. */
export function showAsPlanned(parts: readonly Part[]): void {
  for (const part of parts) {
    part.setAlpha('tintTopLeft' in part && part.tintTopLeft === INK ? 0 : PLANNED_ALPHA);
    if ('setTint' in part)
      part.setTint(PLANNED.tint).setTint2(PLANNED.glow).setTintMode(Phaser.TintModes.MULTIPLY_ADD);
  }
}
