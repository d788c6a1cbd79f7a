import { enlarged } from '../routing/buffers.ts';

/** More than any slot. */
const SLOTS = 2 ** 20;

/** Movers in the order in which they choose: by the rank of their last trip, and then by slot. Few ranks change in a step, so the order is kept and mended. */
export class Seniority {
  /** The first `count` of these, in order. */
  slots = new Int32Array(64);
  count = 0;
  /** Beside those: the rank and the slot as one number. */
  private keys = new Float64Array(64);
  /** By slot: the key under which it is listed; NaN if it is not. */
  private listed = new Float64Array(0);

  /** Lists a slot under a rank, in place of any other that it had. */
  rank(slot: number, rank: number): void {
    const key = rank * SLOTS + slot;
    if (slot >= this.listed.length) this.listed = enlarged(this.listed, 2 * slot, Number.NaN);
    if (this.listed[slot] === key) return;
    this.drop(slot);
    if (this.count === this.slots.length) {
      this.slots = enlarged(this.slots, 2 * this.count);
      this.keys = enlarged(this.keys, 2 * this.count);
    }
    const at = this.placeOf(key);
    this.slots.copyWithin(at + 1, at, this.count)[at] = slot;
    this.keys.copyWithin(at + 1, at, this.count)[at] = key;
    this.count++;
    this.listed[slot] = key;
  }

  private drop(slot: number): void {
    if (Number.isNaN(this.listed[slot])) return;
    const at = this.placeOf(this.listed[slot]);
    this.slots.copyWithin(at, at + 1, this.count);
    this.keys.copyWithin(at, at + 1, this.count);
    this.count--;
    this.listed[slot] = Number.NaN;
  }

  private placeOf(key: number): number {
    let low = 0;
    for (let high = this.count; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
