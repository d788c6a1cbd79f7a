import { checkFileSize } from '../../core/base/limits.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import { type Plan, type Rect, rectAt } from '../../core/geometry/plane.ts';
import {
  badMap,
  checked,
  chunkSchema,
  layerSchema,
  mapSchema,
  objectSchema,
  type Properties,
  stacked,
  tilesetSchema,
} from './document.ts';
import { readDocument } from './syntax.ts';
import { readTiles, TILE_BITS } from './tile-data.ts';

// A Tiled map with its groups flattened and its tiles decoded.

const MOST = { nesting: 32, layers: 2000, chunks: 70_000, objects: 150_000 };

interface Chunk {
  rect: Rect;
  tiles: Uint32Array;
}

export interface TileLayer {
  name: string;
  /** Its own, over those of the groups that it is in. */
  properties: Properties;
  chunks: Chunk[];
  /** Tiles that are not empty. */
  count: number;
  /** Whether Tiled draws it half a tile or more off the grid. */
  isShifted: boolean;
}

/** As the file gives it, in pixels, with its layer's offset worked in and its layer's properties under its own. */
export type MapObject = ReturnType<typeof objectSchema.parse>;

export type Tileset = ReturnType<typeof tilesetSchema.parse>;

export interface TiledMap {
  class: string;
  /** The size of a tile, in pixels. */
  tile: Plan;
  /** For an infinite map, what is painted. */
  bounds: Rect;
  properties: Properties;
  tilesets: Tileset[];
  layers: TileLayer[];
  objects: MapObject[];
}

/** Visits the tiles that are not empty, without their flips. */
export function eachTile(
  { chunks }: Pick<TileLayer, 'chunks'>,
  visit: (id: number, x: number, y: number) => void,
): void {
  for (const { rect, tiles } of chunks)
    for (let y = rect.y0, n = 0; y < rect.y1; y++)
      for (let x = rect.x0; x < rect.x1; x++, n++)
        if (tiles[n] & TILE_BITS) visit(tiles[n] & TILE_BITS, x, y);
}

function paintedBounds(layers: readonly TileLayer[]): Rect | undefined {
  let [x0, y0, x1, y1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers)
    eachTile(layer, (_, x, y) => {
      x0 = Math.min(x0, x);
      y0 = Math.min(y0, y);
      x1 = Math.max(x1, x + 1);
      y1 = Math.max(y1, y + 1);
    });
  return x0 < x1 ? { x0, y0, x1, y1 } : undefined;
}

function objectOf(given: unknown, layer: string, [x, y]: Plan, inherited: Properties): MapObject {
  const object = checked(objectSchema, given, `An object in layer ${quoted(layer)}`);
  const properties = stacked(inherited, object.properties);
  return { ...object, type: object.type || object.class, x: x + object.x, y: y + object.y, properties };
}

/** The property of a group that only shows the level, and is not read. */
export const LOOK = 'switchback look';

/** What a layer or a group hands down. */
const INHERITED = ['z', 'bench', 'use'];

export function readMap(text: string): TiledMap {
  const given = readDocument(text);
  if (given.type === 'tileset') throw badMap('It is a tileset. Open it together with a map that uses it');
  const map = checked(mapSchema, given, 'The map');
  if (map.orientation !== 'orthogonal' && map.orientation !== '') {
    const kind = map.orientation === 'staggered' ? 'staggered isometric' : map.orientation;
    throw new Refusal(
      'not_orthogonal',
      `The map is ${/^[a-z ]{1,20}$/.test(kind) ? kind : quoted(kind)}, and only orthogonal maps, of square cells, can be opened.`,
    );
  }
  const tile: Plan = [map.tilewidth, map.tileheight];
  const layers: TileLayer[] = [];
  const objects: MapObject[] = [];
  const seen = { layers: 0, chunks: 0, objects: 0, bytes: 0 };
  const tally = (kind: 'layers' | 'chunks' | 'objects', more: number): void => {
    seen[kind] += more;
    if (seen[kind] > MOST[kind]) throw new Refusal('too_large', `A map has ${MOST[kind]} ${kind} at most.`);
  };
  const chunksOf = (layer: ReturnType<typeof layerSchema.parse>): Chunk[] => {
    const what = `Layer ${quoted(layer.name)}`;
    const { width = map.width, height = map.height, data } = layer;
    const isBlank =
      map.infinite &&
      (Array.isArray(data) ? data.length === 0 : typeof data !== 'object' && !`${data ?? ''}`.trim());
    const parts = layer.chunks ?? (isBlank ? [] : [{ x: 0, y: 0, width, height, data }]);
    tally('chunks', parts.length);
    return parts.map((part) => {
      const chunk = checked(chunkSchema, part, what);
      const count = chunk.width * chunk.height;
      seen.bytes += 4 * count;
      checkFileSize('The tile data, once decompressed,', seen.bytes);
      return {
        rect: rectAt([chunk.x, chunk.y], chunk.width, chunk.height),
        tiles: readTiles(chunk.data, layer, count, what),
      };
    });
  };
  const walk = (list: unknown[], [x, y]: Plan, above: Properties, depth: number): void => {
    if (depth > MOST.nesting) throw badMap('Its groups are nested too deeply');
    tally('layers', list.length);
    for (const each of list) {
      const layer = checked(layerSchema, each, 'A layer');
      if (layer.properties.has(LOOK)) continue;
      const offset: Plan = [x + layer.offsetx, y + layer.offsety];
      const properties = new Map(
        [...stacked(above, layer.properties)].filter(([key]) => INHERITED.includes(key)),
      );
      if (layer.type === 'group') walk(layer.layers, offset, properties, depth + 1);
      else if (layer.type === 'objectgroup') {
        tally('objects', layer.objects.length);
        for (const object of layer.objects) objects.push(objectOf(object, layer.name, offset, properties));
      } else if (layer.type === 'tilelayer') {
        const chunks = chunksOf(layer);
        let count = 0;
        eachTile({ chunks }, () => count++);
        const isShifted = offset.some((pixels, axis) => 2 * Math.abs(pixels) >= tile[axis]);
        layers.push({ name: layer.name, properties, chunks, count, isShifted });
      }
    }
  };
  walk(map.layers, [0, 0], new Map(), 0);
  const bounds = (map.infinite && paintedBounds(layers)) || rectAt([0, 0], map.width, map.height);
  if (bounds.x0 === bounds.x1 || bounds.y0 === bounds.y1) throw badMap('The map has no cells');
  const tilesets = map.tilesets.map((each) => checked(tilesetSchema, each, 'A tileset'));
  return { class: map.class, tile, bounds, properties: map.properties, tilesets, layers, objects };
}
