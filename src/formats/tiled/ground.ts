import { CHUNK } from '../../core/base/limits.ts';
import { Refusal } from '../../core/base/refusal.ts';
import {
  areaOf,
  clip,
  cover,
  eachCell,
  type Plan,
  type Rect,
  sizeOf,
  toMm,
} from '../../core/geometry/plane.ts';
import type { Content } from '../../core/state/content.ts';
import { columnIndex, Ground, type Terrain } from '../../core/state/terrain.ts';
import { columnsFor, reliefOf } from '../../core/terrain/site.ts';
import { MOST_PAINTED, type PaintGrid } from './bench-paint.ts';
import { eachTile, type TileLayer } from './map.ts';
import { type Swatch, swatches, swatchOfColumn } from './palette.ts';
import { benchOfLayer, type Use } from './uses.ts';

// From tile layers to the ground.

/** How a map lies on its site: the tile at the site's north-west corner, and metres to a tile. */
export interface Frame {
  site: Rect;
  corner: Plan;
  scale: number;
}

export interface Painting {
  /** Row by row over the site: the topmost tile that says what the ground is. */
  columns: (Swatch | undefined)[];
  grids: Map<number, PaintGrid>;
  /** Those with a tile that did something. */
  used: Set<TileLayer>;
}

/** Cells painted, over all layers. A large scale would otherwise let a small file ask for any amount of work. */
const MOST_STROKES = 32 * 2 ** 20;

/** A cell takes the tile under its centre. */
export function paintingOf(
  layers: readonly TileLayer[],
  { site, corner, scale }: Frame,
  rocks: readonly string[],
  useOf: (layer: TileLayer, tile: number) => Use | undefined,
): Painting {
  const [width, depth] = sizeOf(site);
  const painting: Painting = {
    columns: new Array(width * depth).fill(undefined),
    grids: new Map(),
    used: new Set(),
  };
  const edge = (tile: number, axis: number): number =>
    Math.min(axis ? depth : width, Math.max(0, Math.ceil((tile - corner[axis]) * scale - 0.5)));
  const tooMuch = (): Refusal =>
    new Refusal('too_large', 'The map has too many layers for a site of its size.');
  let strokes = 0;
  for (const layer of layers) {
    let own: number | undefined;
    let last: { id: number; use?: Use; grid?: PaintGrid; rock: number } | undefined;
    const pick = (id: number): NonNullable<typeof last> => {
      const use = useOf(layer, id);
      if (use) painting.used.add(layer);
      if (!use || use === 'ignore' || !('rock' in use)) return { id, use, rock: 0 };
      own ??= benchOfLayer(layer);
      const bench = use.bench ?? own;
      const grid = painting.grids.get(bench) ?? new Uint16Array(areaOf(site));
      if (painting.grids.set(bench, grid).size * grid.length > MOST_PAINTED) throw tooMuch();
      return { id, use, grid, rock: rocks.indexOf(use.rock) + 1 };
    };
    eachTile(layer, (id, x, y) => {
      if (last?.id !== id) last = pick(id);
      const { use, grid, rock } = last;
      if (!use || use === 'ignore') return;
      const [x0, x1, y1] = [edge(x, 0), edge(x + 1, 0), edge(y + 1, 1)];
      for (let row = edge(y, 1); row < y1; row++) {
        strokes += x1 - x0;
        for (let n = row * width + x0; n < row * width + x1; n++)
          if (grid) grid[n] = rock;
          else painting.columns[n] = use;
      }
      if (strokes > MOST_STROKES) throw tooMuch();
    });
  }
  return painting;
}

function isAlike(a: Swatch, b: Swatch): boolean {
  return 'height' in a && 'height' in b && a.height === b.height && a.rough === b.rough;
}

/** Where a tile is still the one that was exported for a column of `before`, that column is kept to the millimetre. */
export function columnsOf(
  { columns }: Painting,
  site: Rect,
  { source, seed }: Pick<Terrain, 'source' | 'seed'>,
  content: Content,
  before?: Terrain,
): ReturnType<typeof columnsFor> {
  const terrain = columnsFor(cover(site, CHUNK));
  const { box, ground, heights, natural, fill } = terrain;
  const [relief, palette] = [reliefOf(source, seed), swatches(content)];
  let n = 0;
  eachCell(clip(site, box), (x, y) => {
    const swatch = columns[n++];
    const index = (y - box.y0) * (box.x1 - box.x0) + x - box.x0;
    const old = before ? columnIndex(before, x, y) : -1;
    if (swatch && 'ground' in swatch)
      ground[index] = swatch.ground === 'void' ? Ground.Hollow : Ground.Unclaimed;
    else if (
      swatch &&
      before &&
      old >= 0 &&
      isAlike(swatch, palette[swatchOfColumn(before.ground[old], before.heights[old])])
    ) {
      ground[index] = before.ground[old];
      heights[index] = before.heights[old];
      natural[index] = before.natural[old];
      fill[index] = before.fill[old];
    } else {
      ground[index] = Ground.Natural;
      heights[index] = natural[index] = swatch && 'height' in swatch ? toMm(swatch.height) : relief(x, y);
    }
  });
  return terrain;
}
