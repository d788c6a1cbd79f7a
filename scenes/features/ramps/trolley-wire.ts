import { centreOf, type Plan, planOf, rectAt } from '../../../src/core/geometry/plane.ts';
import type { RampShape } from '../../../src/core/state/world.ts';
import { centrelineCell } from '../../../src/core/terrain/ramp-layout.ts';
import { rampLength } from '../../../src/core/terrain/ramp-path.ts';
import { dot, type Pen, strokeLine } from '../../drawing/pen.ts';

const COPPER = 0xf0a060;
const STEEL = 0x59626b;
/** Metres: between two gantries, from the road's middle to each wire, and across a beam, a post and a wire. */
const SPAN = 6;
const GAUGE = 0.5;
const THICKNESS = { beam: 0.22, post: 0.6, wire: 0.08 };

/** A pair of wires over a road's middle, hung from gantries that straddle it. `pixel` is in metres. */
export function drawTrolleyWire(pen: Pen, shape: RampShape, pixel: number): void {
  const middle =
    shape.curve?.map(planOf) ??
    Array.from({ length: rampLength(shape) }, (_, row) => centreOf(rectAt(centrelineCell(shape, row))));
  const last = middle.length - 1;
  if (last < 1) return;
  const beside = (row: number, metres: number): Plan => {
    const [from, to] = [middle[Math.max(0, row - 1)], middle[Math.min(last, row + 1)]];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const across = metres / Math.hypot(dx, dy);
    return [middle[row][0] - dy * across, middle[row][1] + dx * across];
  };
  for (const side of [-GAUGE, GAUGE]) {
    const wire = middle.map((_, row) => beside(row, side));
    strokeLine(pen, wire, COPPER, Math.max(pixel, THICKNESS.wire));
  }
  const spans = Math.ceil(last / SPAN);
  for (let n = 0; n <= spans; n++) {
    const posts = [-1, 1].map((side) => beside(Math.round((n * last) / spans), (side * shape.width) / 2));
    strokeLine(pen, posts, STEEL, Math.max(pixel, THICKNESS.beam));
    for (const post of posts) dot(pen, post, THICKNESS.post / 2, STEEL);
  }
}
