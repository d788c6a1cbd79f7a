import { useLayoutEffect } from 'preact/hooks';
import type { Camera } from '../app.ts';

/** Calls `place` now, and in each frame in which the camera has moved. The HUD itself redraws too seldom to keep up. */
export function useCamera(camera: Camera, place: () => void, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    let [frame, last] = [0, -1];
    const follow = (): void => {
      const now = camera.revision;
      if (now !== last) place();
      last = now;
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, inputs);
}
