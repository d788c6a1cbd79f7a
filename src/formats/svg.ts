import { isBuilt } from '../core/decks/pieces.ts';
import { type Mark, TONE_COLOURS } from '../core/doctor/overlay.ts';
import { cover, grow, type Rect, sizeOf, toMetres } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import { Ground, groundAt, heightAt } from '../core/state/terrain.ts';
import type { Piece } from '../core/state/world.ts';

const INK = '#2a221c';
/** Millimetres of height in one shade. */
const BAND = 500;
const PIXELS = { width: 1200, label: 15, line: 2.5 };

function escaped(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: XML cannot hold them.
  return text.replace(/[\u0000-\u001f]/g, ' ').replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function boxOf({ x0, y0, x1, y1 }: Rect): string {
  return `M${x0} ${y0}H${x1}V${y1}H${x0}z`;
}

/** One path for each shade, in runs along the rows. The deeper, the darker; roads are grey. */
function groundOf({ world: { terrain } }: Mine): string[] {
  const { box } = terrain;
  const shadeAt = (x: number, y: number): string => {
    const ground = groundAt(terrain, x, y);
    if (ground <= Ground.Hollow) return '';
    const depth = -toMetres(Math.round(heightAt(terrain, x, y) / BAND) * BAND);
    return `hsl(36,${ground === Ground.Road ? 8 : 34}%,${Math.round(62 - (40 * depth) / (Math.abs(depth) + 14))}%)`;
  };
  const paths = new Map<string, string[]>();
  for (let y = box.y0; y < box.y1; y++) {
    for (let x0 = box.x0, x1 = x0; x0 < box.x1; x0 = x1) {
      const shade = shadeAt(x0, y);
      while (x1 < box.x1 && shadeAt(x1, y) === shade) x1++;
      const runs = paths.get(shade) ?? [];
      paths.set(shade, runs);
      runs.push(boxOf({ x0, y0: y, x1, y1: y + 1 }));
    }
  }
  paths.delete('');
  return [...paths].map(
    ([shade, runs]) => `<path fill="${shade}" shape-rendering="crispEdges" d="${runs.join('')}"/>`,
  );
}

function pieceOf({ content }: Mine, piece: Piece): string {
  const colours = { wall: INK, door: '#8a5a2b', stairs: '#7d8b96', lift: '#56636e', object: '#6f5a45' };
  const fill = piece.kind === 'floor' ? content.pieces.finishes[piece.finish].colour : colours[piece.kind];
  const rect =
    piece.kind === 'wall' || piece.kind === 'door'
      ? grow(piece.rect, piece.kind === 'door' ? 0.12 : 0.08)
      : piece.rect;
  return `<path fill="${fill}"${isBuilt(piece) ? '' : ' opacity="0.4"'} d="${boxOf(rect)}"/>`;
}

function markOf(mark: Mark, pixel: number): string {
  const colour = TONE_COLOURS[mark.tone];
  const stroke = `stroke="${colour}" stroke-width="${PIXELS.line * pixel}"`;
  if (mark.shape === 'rect')
    return `<path fill="${colour}" fill-opacity="0.3" ${stroke} d="${boxOf(mark.rect)}"/>`;
  if (mark.shape === 'dot')
    return `<circle cx="${mark.at[0]}" cy="${mark.at[1]}" r="${5 * pixel}" fill="${colour}" stroke="${INK}" stroke-width="${pixel}"/>`;
  if (mark.shape === 'line')
    return `<polyline fill="none" ${stroke}${mark.dashed ? ` stroke-dasharray="${7 * pixel}"` : ''} points="${mark.points.join(' ')}"/>`;
  const place = `translate(${mark.at[0]} ${mark.at[1]}) scale(${pixel})`;
  return `<text transform="${place}" y="${mark.isBelow ? PIXELS.label + 2 : -5}" font-size="${PIXELS.label}" text-anchor="middle" fill="${colour}" stroke="${INK}" stroke-width="3" paint-order="stroke">${escaped(mark.text)}</text>`;
}

/** A plan of the site in metres, with an overlay. Each deck is a group, and those over the highest mark are left out. */
export function writeSvg(mine: Mine, overlay: readonly Mark[] = []): string {
  const { terrain, pieces, rally } = mine.world;
  const box = cover(terrain.box);
  const [width, height] = sizeOf(box);
  const pixel = width / PIXELS.width;
  const marked = overlay.flatMap(({ z }) => z ?? []);
  const levels = [...new Set(pieces.map(({ z }) => z))].sort((a, b) => a - b);
  const highest =
    marked.length > 0 ? marked.reduce((a, b) => Math.max(a, b)) + 0.5 : Number.POSITIVE_INFINITY;
  const order = ['floor', 'stairs', 'lift', 'object', 'wall', 'door'];
  const decks = levels
    .filter((z) => toMetres(z) <= highest)
    .flatMap((z) => [
      `<g id="deck_${toMetres(z)}">`,
      ...pieces
        .filter((piece) => piece.z === z)
        .sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
        .map((piece) => pieceOf(mine, piece)),
      '</g>',
    ]);
  const flag: Mark = { shape: 'dot', at: [rally[0] + 0.5, rally[1] + 0.5], tone: 'good' };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.x0} ${box.y0} ${width} ${height}" width="${PIXELS.width}" height="${Math.round(height / pixel)}" font-family="sans-serif" font-weight="600">`,
    `<path fill="#202526" d="${boxOf(box)}"/>`,
    ...groundOf(mine),
    ...decks,
    '<g id="overlay">',
    ...[flag, ...overlay].map((mark) => markOf(mark, pixel)),
    '</g>',
    '</svg>\n',
  ].join('\n');
}
