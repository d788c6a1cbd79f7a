import { STEPS_PER_TICK } from './limits.ts';

/** The whole seconds of game time at a world's step, or at that of anything else that has one. */
export function tickOf({ step }: { step: number }): number {
  return Math.floor(step / STEPS_PER_TICK);
}
