import type Phaser from 'phaser';
import { ATLAS } from '../../drawing/art.ts';
import { UNIT } from '../../drawing/units.ts';
import { HEAPS } from './loads.ts';

interface Batch {
  blitter: Phaser.GameObjects.Blitter;
  bobs: Phaser.GameObjects.Bob[];
  used: number;
}

/** All the rock that is on conveyors, as one game object for each depth. */
export class LumpBatches {
  private readonly scene: Phaser.Scene;
  private readonly frames: Phaser.Textures.Frame[];
  private readonly batches = new Map<number, Batch>();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.frames = Array.from({ length: HEAPS }, (_, n) => scene.textures.getFrame(ATLAS, `lumps-${n}`));
  }

  /** In metres, for this frame only. */
  add(x: number, y: number, depth: number, heap: number, colour: number, isFlipped: boolean): void {
    let batch = this.batches.get(depth);
    if (!batch) {
      batch = { blitter: this.scene.add.blitter(0, 0, ATLAS).setDepth(depth), bobs: [], used: 0 };
      this.batches.set(depth, batch);
    }
    const frame = this.frames[heap];
    batch.bobs[batch.used] ??= batch.blitter.create(0, 0, frame);
    const bob = batch.bobs[batch.used++];
    bob.setPosition(x * UNIT - frame.width / 2, y * UNIT - frame.height / 2).setFrame(frame);
    bob.setTint(colour).setFlipX(isFlipped).setVisible(true);
  }

  /** Hides what the last frame had and this one has not. */
  finish(): void {
    for (const batch of this.batches.values()) {
      for (let n = batch.used; batch.bobs[n]?.visible; n++) batch.bobs[n].setVisible(false);
      batch.used = 0;
    }
  }
}
