import type { Content } from '../../core/state/content.ts';
import { Ground } from '../../core/state/terrain.ts';
import { rocksIn } from '../../core/terrain/rock.ts';
import { type Node, propertyList } from './document.ts';

// The game's own tileset. Maps that point to it hold these ids, so tiles can be added only at the end.

export const PALETTE_NAME = 'switchback';
export const TILE_PIXELS = 16;
export const COLUMNS = 16;
/** Metres. */
const LOWEST = -64;
const HEIGHTS = 128;

/** What a tile does to a cell. A `rough` height stands for the exact one that an export has on record. */
export type Swatch = { height: number; rough?: true } | { ground: 'void' | 'unclaimed' } | { rock: string };

export function swatches(content: Content): Swatch[] {
  const heights = Array.from({ length: HEIGHTS }, (_, n) => ({ height: LOWEST + n }));
  return [
    ...heights,
    ...heights.map((each) => ({ ...each, rough: true as const })),
    { ground: 'void' },
    { ground: 'unclaimed' },
    ...rocksIn(content.geology).map((rock) => ({ rock })),
  ];
}

/** The place among the swatches of the one that shows a column. `height` is in millimetres. */
export function swatchOfColumn(ground: number, height: number): number {
  if (ground <= Ground.Hollow) return 2 * HEIGHTS + (ground === Ground.Hollow ? 0 : 1);
  const metres = Math.min(LOWEST + HEIGHTS - 1, Math.max(LOWEST, Math.round(height / 1000)));
  return metres - LOWEST + (metres * 1000 === height ? 0 : HEIGHTS);
}

export function paletteTileset(content: Content): Node {
  const tiles = swatches(content).map((swatch, id) => ({ id, properties: propertyList(swatch) }));
  const rows = Math.ceil(tiles.length / COLUMNS);
  return {
    name: PALETTE_NAME,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    tilecount: rows * COLUMNS,
    columns: COLUMNS,
    margin: 0,
    spacing: 0,
    image: `${PALETTE_NAME}.png`,
    imagewidth: COLUMNS * TILE_PIXELS,
    imageheight: rows * TILE_PIXELS,
    tiles,
  };
}
