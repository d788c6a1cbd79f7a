import type Phaser from 'phaser';
import type { PlayEvent } from '../src/tools/play/open-game.ts';
import type { Play } from '../src/tools/play/play.ts';
import { UNIT } from './drawing/units.ts';
import type { View } from './view.ts';

export interface Stage {
  scene: Phaser.Scene;
  play: Play;
  view: View;
}

/** Metres to a pixel of the canvas, over which a shader smooths its edges. */
export function metresToAPixel({ scene }: Stage): number {
  return 1 / (scene.cameras.main.zoom * UNIT);
}

/** CSS pixels to the metre under which shadows, strides, doors and the grain of roofs are about a pixel or less. */
const DETAIL_FROM = 6;

/** Whether the camera is so high that small things are left out. */
export function isFar({ view }: Stage): boolean {
  return view.scale < DETAIL_FROM;
}

export interface Frame {
  /** Real milliseconds since the last frame. */
  realMs: number;
  /** Game milliseconds since the last frame. */
  gameMs: number;
  /** When work on this frame began, as `performance.now` tells it. */
  began: number;
  /** Another object whenever other pieces may be in sight: after building, on another deck, or when the camera has moved far. */
  piecesKey: object;
  /** Asks for the next frame too, which a paused game would not draw. */
  again(): void;
  /**
   * Says that what this layer shows stays right while the crew just works. A running game then leaves it out until there
   * is an order, a move of the camera, an update of the panels or an event that is not routine. What moves must not rest.
   */
  rest(): void;
}

/** What happened more steps ago than this, in the middle of a long `tick`, is not shown. */
export const FRESH_STEPS = 25;

/** Casts a light at night, in metres. A beam starts at the place, and the others are centred on it. */
export type Shine = (
  shape: 'glow' | 'beam' | 'blank',
  x: number,
  y: number,
  length: number,
  width: number,
  strength: number,
  rotation?: number,
) => void;

/** One part of the picture. A layer lives as long as one game is open on one site box. */
export interface Layer {
  draw?(frame: Frame): void;
  /** Whether some of what is in sight has not been drawn yet. */
  hasGaps?: boolean;
  hear?(event: PlayEvent): void;
  shine?(light: Shine): void;
  /** Frees what is not a game object. */
  destroy?(): void;
}
