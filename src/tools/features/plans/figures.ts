import { type Plan, sizeOf } from '../../../core/geometry/plane.ts';
import { boundsOfCorners } from '../../../core/terrain/outline.ts';

export function tonnesText(tonnes: number): string {
  return `${Math.round(tonnes).toLocaleString('en-US')} t`;
}

export function spanText(corners: readonly Plan[]): string {
  return `${sizeOf(boundsOfCorners(corners)).join(' × ')} m`;
}

export function percentText(share: number): string {
  return `${Math.floor(100 * share + 1e-6)}%`;
}
