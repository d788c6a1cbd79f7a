import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Rect } from '../../core/geometry/plane.ts';
import type { Camera } from '../app.ts';
import { useCamera } from './follow-camera.ts';

interface MarkerProps {
  camera: Camera;
  rect: Rect;
  kind: string;
  children?: ComponentChildren;
}

/** Lies over a part of the map, and lets presses through to it. */
export function Marker({ camera, rect: { x0, y0, x1, y1 }, kind, children }: MarkerProps): VNode {
  const marker = useRef<HTMLDivElement>(null);
  useCamera(camera, () => {
    // Shares of the window mean the same at any scale of the panels.
    const [[left, top], [right, bottom]] = [camera.toScreen([x0, y0]), camera.toScreen([x1, y1])];
    const share = (pixels: number, axis: number): string => `${(100 * pixels) / camera.size[axis]}%`;
    Object.assign(marker.current?.style ?? {}, {
      left: share(left, 0),
      top: share(top, 1),
      width: share(right - left, 0),
      height: share(bottom - top, 1),
    });
  }, [x0, y0, x1, y1]);
  return (
    <div ref={marker} class={`marker ${kind}`} aria-hidden="true">
      {children}
    </div>
  );
}
