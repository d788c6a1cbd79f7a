import { type Plan, sizeOf } from '../../../core/geometry/plane.ts';
import { boundsOfCorners } from '../../../core/terrain/outline.ts';

export function tonnesText(tonnes: number): string {
  return `${Math.round(tonnes).toLocaleString('en-US')} t`;
}

/** Tonnes that are known, and with hidden rock, the most that there could be. */
export function rangeText(known: number, unknown: number): string {
  if (unknown === 0) return tonnesText(known);
  return `${Math.round(known).toLocaleString('en-US')}–${tonnesText(100 * Math.ceil((known + unknown) / 100))}`;
}

export function spanText(corners: readonly Plan[]): string {
  return `${sizeOf(boundsOfCorners(corners)).join(' × ')} m`;
}

export function percentText(share: number): string {
  return `${Math.floor(100 * share + 1e-6)}%`;
}
