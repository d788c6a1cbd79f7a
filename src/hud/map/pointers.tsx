import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { centreOf, type Rect, rectAt } from '../../core/geometry/plane.ts';
import type { App } from '../app.ts';
import { gameBox } from '../controls/measure.ts';
import { Marker } from './marker.tsx';

/** The shares of the window, across and down, between which no panel hides the map. */
const CLEAR = [
  [0.15, 0.85],
  [0.25, 0.7],
];

/** The place that the tutorial points at. The camera goes to it if it is out of sight. */
export function Target({ app: { camera, play }, rect }: { app: App; rect: Rect }): VNode {
  const at = centreOf(rect);
  useLayoutEffect(() => {
    const shares = camera.toScreen(at).map((pixels, axis) => pixels / camera.size[axis]);
    const [x, y] = camera.toScreen(at);
    const { left, top } = gameBox();
    const isCovered = document.elementFromPoint(left + x, top + y)?.closest('.panel');
    if (isCovered || shares.some((share, axis) => share < CLEAR[axis][0] || share > CLEAR[axis][1]))
      camera.lookAt(at);
  }, at);
  return (
    <Marker camera={camera} rect={rect} kind="target">
      <b>{play.pointer.touch ? 'Tap' : 'Click'} here</b>
    </Marker>
  );
}

/** Where the keyboard is pointing. */
export function Crosshair({ app: { camera, play } }: { app: App }): VNode | null {
  const { at } = play.cursor;
  return at ? <Marker camera={camera} rect={rectAt(at, 0)} kind="crosshair" /> : null;
}
