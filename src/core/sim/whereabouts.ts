import { type Rect, toMm } from '../geometry/plane.ts';
import { enlarged } from '../routing/buffers.ts';
import type { Agent } from '../state/world.ts';

/** Millimetres: the longest step each way, and the most that an agent shifts when its cell is split or joined. */
const STEP = 1000;

/** One who awaits a route counts as travelling too. */
export const Stage = { Standing: 0, Travelling: 1, AwaitingRoute: 2 } as const;

/** Roughly where each agent is, by slot and packed close, so that looking through them all touches none of them. */
export class Whereabouts {
  private count = 0;
  private stages = new Uint8Array(64);
  /** Three numbers each, in millimetres: x, y, and how far each way from there its route and goal can lie. */
  private squares = new Int32Array(3 * 64);

  note(slot: number, { at, trip }: Agent): void {
    if (slot >= this.stages.length) {
      this.stages = enlarged(this.stages, 2 * slot);
      this.squares = enlarged(this.squares, 6 * slot);
    }
    const reach = trip
      ? Math.max(trip.ahead.length * STEP, Math.abs(trip.goal[0] - at[0]), Math.abs(trip.goal[1] - at[1]))
      : 0;
    this.count = Math.max(this.count, slot + 1);
    this.stages[slot] = !trip ? Stage.Standing : trip.due === null ? Stage.Travelling : Stage.AwaitingRoute;
    this.squares[3 * slot] = at[0];
    this.squares[3 * slot + 1] = at[1];
    this.squares[3 * slot + 2] = reach + STEP;
  }

  forget(slot: number): void {
    this.stages[slot] = Stage.Standing;
  }

  /** The next slot whose agent is at a stage or beyond it; 0 if there is none. */
  after(last: number, stage: number): number {
    const { stages, count } = this;
    for (let slot = last + 1; slot < count; slot++) if (stages[slot] >= stage) return slot;
    return 0;
  }

  around(rect: Rect): number[] {
    const { squares, count } = this;
    const x0 = toMm(rect.x0) | 0;
    const y0 = toMm(rect.y0) | 0;
    const x1 = toMm(rect.x1) | 0;
    const y1 = toMm(rect.y1) | 0;
    const slots: number[] = [];
    for (let slot = 0; slot < count; slot++) {
      const x = squares[3 * slot];
      const y = squares[3 * slot + 1];
      const reach = squares[3 * slot + 2];
      // One test in place of four, each of which the processor would often guess wrong.
      if (((x + reach - x0) | (x1 - x + reach) | (y + reach - y0) | (y1 - y + reach)) >= 0) slots.push(slot);
    }
    return slots;
  }
}
