import type { Mark } from '../core/doctor/overlay.ts';
import { type Rect, sizeOf } from '../core/geometry/plane.ts';
import type { Mine } from '../core/sim/mine.ts';
import { drawingOf, INK, PIXELS, type Shape } from './plan.ts';

/** XML can hold no control character, half of a surrogate pair or non-character. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function boxOf({ x0, y0, x1, y1 }: Rect): string {
  return `M${x0} ${y0}H${x1}V${y1}H${x0}z`;
}

function elementOf(shape: Shape, pixel: number): string {
  const colour = escaped(shape.colour);
  const stroke = ` stroke="${colour}" stroke-width="${PIXELS.line * pixel}"`;
  switch (shape.kind) {
    case 'cells':
      return `<path fill="${colour}" shape-rendering="crispEdges" d="${shape.rects.map(boxOf).join('')}"/>`;
    case 'box':
      return `<path fill="${colour}"${shape.opacity < 1 ? ` fill-opacity="${shape.opacity}"` : ''}${shape.isOutlined ? stroke : ''} d="${boxOf(shape.rect)}"/>`;
    case 'dot':
      return `<circle cx="${shape.at[0]}" cy="${shape.at[1]}" r="${PIXELS.dot * pixel}" fill="${colour}" stroke="${INK}" stroke-width="${PIXELS.rim * pixel}"/>`;
    case 'line':
      return `<polyline fill="none"${stroke}${shape.dashed ? ` stroke-dasharray="${PIXELS.dash * pixel}"` : ''} points="${shape.points.join(' ')}"/>`;
    case 'label':
      return `<text transform="translate(${shape.at[0]} ${shape.at[1]}) scale(${pixel})" y="${shape.drop}" font-size="${PIXELS.label}" text-anchor="middle" fill="${colour}" stroke="${INK}" stroke-width="${PIXELS.halo}" paint-order="stroke">${escaped(shape.text)}</text>`;
  }
}

/** A plan of the site in metres, with an overlay. Each layer is a group. */
export function writeSvg(mine: Mine, overlay?: readonly Mark[]): string {
  const { title, box, pixel, size, layers } = drawingOf(mine, overlay);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.x0} ${box.y0} ${sizeOf(box).join(' ')}" width="${size[0]}" height="${size[1]}" font-family="sans-serif" font-weight="600">`,
    ...(title ? [`<title>${escaped(title)}</title>`] : []),
    ...layers.flatMap(({ id, shapes }) => [
      `<g id="${id}">`,
      ...shapes.map((shape) => elementOf(shape, pixel)),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}
