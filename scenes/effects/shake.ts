import { UNIT } from '../drawing/units.ts';
import type { Stage } from '../layer.ts';

/** Moves the camera by up to so many CSS pixels for this frame. `phases` are radians, across and down. */
export function shakeCamera({ scene, view }: Stage, pixels: number, phases: [number, number]): void {
  const reach = (pixels * UNIT) / view.scale;
  scene.cameras.main.scrollX += reach * Math.sin(phases[0]);
  scene.cameras.main.scrollY += reach * Math.cos(phases[1]);
}
