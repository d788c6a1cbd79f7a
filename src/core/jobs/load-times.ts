import type { CrewKind } from '../state/content.ts';

// The seconds that it takes to load a hauler and to empty it.

export const SWING_SECONDS = 1.5;

export function loadingTime(digger: CrewKind, hauler: CrewKind): number {
  return Math.ceil(hauler.capacity / (digger.rate * SWING_SECONDS)) * SWING_SECONDS;
}

export function tippingTime(hauler: CrewKind): number {
  return hauler.capacity / hauler.rate;
}
