import { pathOf, spansOf } from '../core/decks/conveyors.ts';
import { isBuilt, subCellRect } from '../core/decks/pieces.ts';
import { type Mark, TONE_COLOURS } from '../core/doctor/overlay.ts';
import { cover, grow, type Plan, type Rect, sizeOf, toMetres } from '../core/geometry/plane.ts';
import type { Mine } from '../core/sim/mine.ts';
import { Ground, groundAt, heightAt } from '../core/state/terrain.ts';
import type { Piece } from '../core/state/world.ts';

// A plan of the site as a list of shapes, for any writer to draw.

/** The outline of dots and letters. */
export const INK = '#2a221c';
/** `halo` is the width of the ink around letters, and `rim` of that around a dot. */
export const PIXELS = { width: 1200, label: 15, line: 2.5, dash: 7, dot: 5, rim: 1, halo: 3 };
/** Millimetres of height in one shade. */
const BAND = 500;
const PIECE_ORDER = ['floor', 'stairs', 'lift', 'object', 'machine', 'conveyor', 'wall', 'door'];

/** In metres, with colours as `#rrggbb`. */
export type Shape = { colour: string } & (
  | { kind: 'cells'; rects: Rect[] }
  | { kind: 'box'; rect: Rect; opacity: number; isOutlined?: boolean }
  | { kind: 'line'; points: readonly Plan[]; dashed?: boolean }
  | { kind: 'dot'; at: Plan }
  /** Centred on `at`, with its baseline `drop` pixels below. */
  | { kind: 'label'; at: Plan; drop: number; text: string }
);

export interface Drawing {
  title: string;
  box: Rect;
  /** Metres in one pixel. */
  pixel: number;
  /** Pixels. */
  size: [number, number];
  /** From the bottom up. */
  layers: { id: string; shapes: Shape[] }[];
}

/** The deeper, the darker; roads are grey. */
function shadeOf(band: number, isRoad: boolean): string {
  const depth = -toMetres(band * BAND);
  const lightness = Math.min(1, Math.round(62 - (40 * depth) / (Math.abs(depth) + 14)) / 100);
  const spread = (isRoad ? 0.08 : 0.34) * Math.min(lightness, 1 - lightness);
  const channels = [1, 0.2, -1].map((share) => Math.round(255 * (lightness + share * spread)));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** One shape for each shade, in runs along the rows. */
function groundOf({ world: { terrain } }: Mine): Shape[] {
  const { box } = terrain;
  const bandAt = (x: number, y: number): number => Math.round(heightAt(terrain, x, y) / BAND);
  const shades = new Map<string, Rect[]>();
  for (let y = box.y0; y < box.y1; y++) {
    for (let x0 = box.x0, x1 = x0; x0 < box.x1; x0 = x1) {
      const [ground, band] = [groundAt(terrain, x0, y), bandAt(x0, y)];
      while (x1 < box.x1 && groundAt(terrain, x1, y) === ground && bandAt(x1, y) === band) x1++;
      if (ground <= Ground.Hollow) continue;
      const shade = shadeOf(band, ground === Ground.Road);
      const runs = shades.get(shade) ?? [];
      shades.set(shade, runs);
      runs.push({ x0, y0: y, x1, y1: y + 1 });
    }
  }
  return [...shades].map(([colour, rects]) => ({ kind: 'cells', colour, rects }));
}

function shapeOfPiece({ content }: Mine, piece: Piece): Shape {
  const colours = {
    wall: INK,
    door: '#8a5a2b',
    stairs: '#7d8b96',
    lift: '#56636e',
    object: '#6f5a45',
    machine: '#b9822b',
  };
  if (piece.kind === 'conveyor') {
    const rects = spansOf(pathOf(piece)).map(({ i, j }) => subCellRect([i, j]));
    return { kind: 'cells', colour: '#3a3d40', rects };
  }
  const colour = piece.kind === 'floor' ? content.pieces.finishes[piece.finish].colour : colours[piece.kind];
  const rect =
    piece.kind === 'wall' || piece.kind === 'door'
      ? grow(piece.rect, piece.kind === 'door' ? 0.12 : 0.08)
      : piece.rect;
  return { kind: 'box', colour, rect, opacity: isBuilt(piece) ? 1 : 0.4 };
}

function shapeOfMark(mark: Mark): Shape {
  const colour = TONE_COLOURS[mark.tone];
  if (mark.shape === 'rect') return { kind: 'box', colour, rect: mark.rect, opacity: 0.3, isOutlined: true };
  if (mark.shape === 'dot') return { kind: 'dot', colour, at: mark.at };
  if (mark.shape === 'line') return { kind: 'line', colour, points: mark.points, dashed: mark.dashed };
  return { kind: 'label', colour, at: mark.at, drop: mark.isBelow ? PIXELS.label + 2 : -5, text: mark.text };
}

/** Each deck is a layer, and those over the highest mark of the overlay are left out. */
export function drawingOf(mine: Mine, overlay: readonly Mark[] = []): Drawing {
  const { terrain, pieces, rally, brief } = mine.world;
  const site = cover(terrain.box);
  const [across, height] = sizeOf(site);
  // Margins keep the picture of a narrow site to twice as tall as it is wide.
  const margin = Math.max(0, Math.ceil((height / 2 - across) / 2));
  const box = { ...site, x0: site.x0 - margin, x1: site.x1 + margin };
  const pixel = (across + 2 * margin) / PIXELS.width;
  const marked = overlay.flatMap(({ z }) => z ?? []);
  const highest =
    marked.length > 0 ? marked.reduce((a, b) => Math.max(a, b)) + 0.5 : Number.POSITIVE_INFINITY;
  const decks = [...new Set(pieces.map(({ z }) => z))]
    .sort((a, b) => a - b)
    .filter((z) => toMetres(z) <= highest)
    .map((z) => ({
      id: `deck_${toMetres(z)}`,
      shapes: pieces
        .filter((piece) => piece.z === z)
        .sort((a, b) => PIECE_ORDER.indexOf(a.kind) - PIECE_ORDER.indexOf(b.kind))
        .map((piece) => shapeOfPiece(mine, piece)),
    }));
  const flag: Mark = { shape: 'dot', at: [rally[0] + 0.5, rally[1] + 0.5], tone: 'good' };
  const name: Mark = {
    shape: 'label',
    at: [(box.x0 + box.x1) / 2, box.y0],
    tone: 'good',
    text: brief.name,
    isBelow: true,
  };
  return {
    title: brief.name,
    box,
    pixel,
    size: [PIXELS.width, Math.round(height / pixel)],
    layers: [
      { id: 'ground', shapes: [{ kind: 'cells', colour: '#202526', rects: [box] }, ...groundOf(mine)] },
      ...decks,
      { id: 'overlay', shapes: [flag, ...overlay, ...(brief.name ? [name] : [])].map(shapeOfMark) },
    ],
  };
}
