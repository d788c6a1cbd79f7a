import type { VNode } from 'preact';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { Camera } from '../../app.ts';
import { Marker } from '../../map/marker.tsx';

/** The line of a section on the map, from A to B. */
export function SectionLine({ camera, ends: [from, to] }: { camera: Camera; ends: [Plan, Plan] }): VNode {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const rect = { x0: from[0], y0: from[1], x1: from[0] + Math.hypot(dx, dy), y1: from[1] };
  return (
    <Marker camera={camera} rect={rect} kind="section-line">
      <div style={{ '--turn': `${Math.atan2(dy, dx)}rad` }}>
        <b>A</b>
        <b>B</b>
      </div>
    </Marker>
  );
}
