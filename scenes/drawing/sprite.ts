import type Phaser from 'phaser';
import { ATLAS, BLANK } from './art.ts';
import type { Batch, Kept } from './batch.ts';
import { type Batches, batchesOf } from './batches.ts';
import type { Cutout, Quads } from './quads.ts';
import { UNIT, WHITE } from './units.ts';

/** A part of a frame, given in shares of its width and height. */
export function cutout(
  { u0, v0, u1, v1 }: Cutout,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Cutout {
  const [across, down] = [u1 - u0, v1 - v0];
  return { u0: u0 + left * across, v0: v0 + top * down, u1: u0 + right * across, v1: v0 + bottom * down };
}

/**
 * A picture from the atlas that seldom changes. It is set up as a Phaser image is, in world units, but is no game
 * object: it is written into its batch when it changes, and costs nothing in a frame. The blank one cannot be turned.
 */
export class Sprite implements Kept {
  readonly width: number;
  readonly height: number;
  private readonly batches: Batches;
  private batch: Batch;
  private frame: Cutout;
  private readonly isPlain: boolean;
  private readonly look = {
    x: 0,
    y: 0,
    originX: 0.5,
    originY: 0.5,
    scaleX: 1,
    scaleY: 1,
    rotation: 0,
    tint: WHITE,
    alpha: 1,
    isVisible: true,
    isPlanned: false,
  };

  constructor(scene: Phaser.Scene, name: string, depth: number) {
    const frame = scene.textures.getFrame(ATLAS, name);
    this.frame = frame;
    this.width = frame.width;
    this.height = frame.height;
    this.isPlain = name === BLANK;
    this.batches = batchesOf(scene);
    this.batch = this.batches.at(depth);
    this.batch.keep(this);
  }

  get depth(): number {
    return this.batch.depth;
  }

  get alpha(): number {
    return this.look.alpha;
  }

  get tint(): number {
    return this.look.tint;
  }

  get scaleX(): number {
    return this.look.scaleX;
  }

  get visible(): boolean {
    return this.look.isVisible;
  }

  setDepth(depth: number): this {
    if (depth === this.depth) return this;
    this.batch.drop(this);
    this.batch = this.batches.at(depth);
    this.batch.keep(this);
    return this;
  }

  setPosition(x: number, y: number): this {
    return this.set('x', x).set('y', y);
  }

  setOrigin(x: number, y = x): this {
    return this.set('originX', x).set('originY', y);
  }

  setScale(x: number, y = x): this {
    return this.set('scaleX', x).set('scaleY', y);
  }

  setDisplaySize(width: number, height: number): this {
    return this.setScale(width / this.width, height / this.height);
  }

  setRotation(radians: number): this {
    return this.set('rotation', radians);
  }

  setAngle(degrees: number): this {
    return this.setRotation((degrees * Math.PI) / 180);
  }

  setTint(colour: number): this {
    return this.set('tint', colour);
  }

  setAlpha(alpha: number): this {
    return this.set('alpha', alpha);
  }

  setVisible(isVisible: boolean): this {
    return this.set('isVisible', isVisible);
  }

  /** Adds the blue of what is only ordered. */
  setPlanned(): this {
    return this.set('isPlanned', true);
  }

  /** Leaves a share of the picture's width, from its middle, to fill the whole sprite. */
  trim(share: number): this {
    this.frame = cutout(this.frame, (1 - share) / 2, 0, (1 + share) / 2, 1);
    this.batch.keep(this);
    return this;
  }

  destroy(): void {
    this.batch.drop(this);
  }

  write(quads: Quads): void {
    const { x, y, originX, originY, scaleX, scaleY, rotation, tint, alpha, isVisible, isPlanned } = this.look;
    if (!isVisible || alpha === 0) return;
    const width = (this.width * scaleX) / UNIT;
    const height = (this.height * scaleY) / UNIT;
    if (this.isPlain) {
      quads.plain(
        x / UNIT - originX * width,
        y / UNIT - originY * height,
        width,
        height,
        tint,
        alpha,
        isPlanned,
      );
      return;
    }
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const [along, down] = [(0.5 - originX) * width, (0.5 - originY) * height];
    const [middleX, middleY] = [x / UNIT + cos * along - sin * down, y / UNIT + sin * along + cos * down];
    quads.picture(this.frame, middleX, middleY, width, height, cos, sin, tint, alpha, isPlanned);
  }

  private set<K extends keyof Sprite['look']>(key: K, value: Sprite['look'][K]): this {
    if (this.look[key] !== value) this.batch.keep(this);
    this.look[key] = value;
    return this;
  }
}
