import { encode } from 'fast-png';
import type { Mark } from '../core/doctor/overlay.ts';
import { type Plan, type Rect, ringOf } from '../core/geometry/plane.ts';
import type { Mine } from '../core/sim/mine.ts';
import { strokesOf } from './lettering.ts';
import { type Drawing, drawingOf, INK, PIXELS, type Shape } from './plan.ts';
import { Raster } from './raster.ts';

/** Pixels across the stroke of a letter. */
const PEN = 1.6;

function draw(raster: Raster, { box, pixel }: Drawing, shape: Shape): void {
  const placed = ([x, y]: Plan): Plan => [(x - box.x0) / pixel, (y - box.y0) / pixel];
  const framed = (rect: Rect, snap = (edge: number): number => edge): Rect => {
    const [x0, y0, x1, y1] = [...placed([rect.x0, rect.y0]), ...placed([rect.x1, rect.y1])].map(snap);
    return { x0, y0, x1, y1 };
  };
  const { colour } = shape;
  if (shape.kind === 'cells')
    raster.fill(
      shape.rects.map((rect) => framed(rect, Math.round)),
      colour,
      1,
    );
  else if (shape.kind === 'line')
    raster.stroke([shape.points.map(placed)], colour, PIXELS.line, shape.dashed ? PIXELS.dash : 0);
  else if (shape.kind === 'box') {
    const rect = framed(shape.rect);
    const corners = ringOf(rect);
    raster.fill([rect], colour, shape.opacity);
    if (shape.isOutlined) raster.stroke([[...corners, corners[0]]], colour, PIXELS.line);
  } else if (shape.kind === 'dot') {
    const spot = [[placed(shape.at), placed(shape.at)]];
    raster.stroke(spot, INK, 2 * PIXELS.dot + PIXELS.rim);
    raster.stroke(spot, colour, 2 * PIXELS.dot - PIXELS.rim);
  } else {
    const [x, y] = placed(shape.at);
    const strokes = strokesOf(shape.text, [x, y + shape.drop], PIXELS.label);
    raster.stroke(strokes, INK, PEN + PIXELS.halo);
    raster.stroke(strokes, colour, PEN);
  }
}

/** The plan that `writeSvg` gives, in pixels. */
export function writePng(mine: Mine, overlay?: readonly Mark[]): Uint8Array {
  const drawing = drawingOf(mine, overlay);
  const raster = new Raster(...drawing.size);
  for (const { shapes } of drawing.layers) for (const shape of shapes) draw(raster, drawing, shape);
  return encode({ width: raster.width, height: raster.height, data: raster.data, channels: 3 });
}
