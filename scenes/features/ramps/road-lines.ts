import { type Plan, planOf } from '../../../src/core/geometry/plane.ts';
import { halfWidth, headingOf } from '../../../src/core/terrain/curves.ts';
import { cornersAround } from '../../../src/core/terrain/outline.ts';
import { type RampLine, rampRects } from '../../../src/core/terrain/ramp-path.ts';
import { arrows, chevrons, chevronsAlong, type Pen } from '../../drawing/pen.ts';

/** The outlines of a road between two rows: one for each leg, or one for all of a curve. */
export function roadOutlines(line: RampLine, from = 0, to = Number.POSITIVE_INFINITY): Plan[][] {
  const { curve, width } = line;
  if (!curve) return rampRects(line, from, to).map((rect) => cornersAround(rect));
  const edge = (side: number): Plan[] =>
    curve.slice(from, to + 1).map((point, n) => {
      const [[x, y], [dx, dy]] = [planOf(point), headingOf(curve, Math.min(from + n, curve.length - 2))];
      const across = side * halfWidth(width, dx, dy);
      return [x - dy * across, y + dx * across];
    });
  return Math.min(to, curve.length - 1) > from ? [[...edge(1), ...edge(-1).toReversed()]] : [];
}

/** Shows which way a road goes down. */
export function markDescent(pen: Pen, { path, curve }: RampLine, colour: number, width: number): void {
  if (curve) chevronsAlong(pen, curve.map(planOf), colour, width);
  else arrows(pen, path, colour, width);
}

export function markOneWay(
  pen: Pen,
  { path, curve }: RampLine,
  way: 'up' | 'down',
  colour: number,
  width: number,
): void {
  const points = curve?.map(planOf) ?? path;
  (curve ? chevronsAlong : chevrons)(pen, way === 'down' ? points : points.toReversed(), colour, width);
}
