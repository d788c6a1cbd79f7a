import type Phaser from 'phaser';
import { Batch } from './batch.ts';
import { QUAD_WORDS } from './quads.ts';

const KEY = 'batches';

/** A scene's batches, and the one list that holds their quads from the lowest up. A batch in which nothing changes costs nothing in a frame. */
export class Batches {
  private readonly byDepth = new Map<number, Batch>();
  private readonly touched: Batch[] = [];
  /** Those that have a stretch of the list, in its order. */
  listed: readonly Batch[] = [];
  private store = new Int32Array();
  private words = this.store;

  at(depth: number): Batch {
    let batch = this.byDepth.get(depth);
    if (!batch) {
      batch = new Batch(depth, this.touched);
      this.byDepth.set(depth, batch);
    }
    return batch;
  }

  /** Empties what moves. */
  beginFrame(): void {
    const { touched } = this;
    let count = 0;
    for (const batch of touched) if (batch.beginFrame()) touched[count++] = batch;
    touched.length = count;
  }

  /** The list, brought up to date. */
  pack(): Int32Array {
    let fits = true;
    for (const batch of this.touched) fits = batch.update(this.words) && fits;
    if (!fits) this.layOut();
    return this.words;
  }

  /** How many quads of the packed list lie under a depth. */
  countUnder(depth: number): number {
    const { listed } = this;
    let low = 0;
    for (let high = listed.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (listed[middle].depth < depth) low = middle + 1;
      else high = middle;
    }
    return low < listed.length ? listed[low].start : this.words.length / QUAD_WORDS;
  }

  private layOut(): void {
    this.listed = [...this.byDepth.values()].filter(({ room }) => room > 0).sort((a, b) => a.depth - b.depth);
    const length = QUAD_WORDS * this.listed.reduce((sum, { room }) => sum + room, 0);
    if (length > this.store.length) this.store = new Int32Array(2 * length);
    this.words = this.store.subarray(0, length).fill(0);
    let start = 0;
    for (const batch of this.listed) {
      batch.moveTo(this.words, start);
      start += batch.room;
    }
  }
}

export function batchesOf(scene: Phaser.Scene): Batches {
  if (!scene.registry.has(KEY)) scene.registry.set(KEY, new Batches());
  return scene.registry.get(KEY);
}

/** Forgets all that was drawn from the atlas. */
export function dropBatches(scene: Phaser.Scene): void {
  scene.registry.remove(KEY);
}
