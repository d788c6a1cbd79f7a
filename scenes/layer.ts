import type Phaser from 'phaser';
import type { Play, PlayEvent } from '../src/tools/play.ts';
import { UNIT } from './units.ts';
import type { View } from './view.ts';

export interface Stage {
  scene: Phaser.Scene;
  play: Play;
  view: View;
}

/** To a pixel of the canvas, over which a shader smooths its edges. */
export function metresToAPixel({ scene }: Stage): number {
  return 1 / (scene.cameras.main.zoom * UNIT);
}

export interface Frame {
  /** Real milliseconds since the last frame. */
  realMs: number;
  /** Game milliseconds since the last frame. */
  gameMs: number;
}

/** One part of the picture. A layer lives as long as one game is open on one site box. */
export interface Layer {
  draw(frame: Frame): void;
  hear?(event: PlayEvent): void;
  /** Frees what is not a game object. */
  destroy?(): void;
}
