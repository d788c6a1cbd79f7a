import { encode } from 'fast-png';
import { areaOf, type Rect, sizeOf } from '../../core/geometry/plane.ts';
import type { Pack } from '../../core/sim/mine.ts';
import type { World } from '../../core/state/world.ts';
import { Patch } from '../../look/patch.ts';
import { Painter } from '../../look/picture.ts';
import { Shadows } from '../../look/shadows.ts';
import { sheetOf } from '../../look/sheet.ts';
import { Surface, siteOfWorld } from '../../look/surface.ts';
import { LAYERS, type LayerName, layTiles } from '../../look/tiles.ts';
import { EMPTY, TILESET_COLUMNS, Tileset } from '../../look/tileset.ts';
import { type Node, propertyList } from './document.ts';
import { tileLayer } from './export.ts';
import { LOOK } from './map.ts';
import { TILE_PIXELS } from './palette.ts';

// The game's own tiles and light, as a group of layers that shows a level in Tiled and is not read back.

/** Far above the ids of the tileset that a designer paints with, which grows with the content. */
const FIRST_ID = 10_001;
/** Pixels to the metre in the picture of the relief, and the most that it has along a side. */
const RELIEF = { density: 8, side: 1024 };

function tileLayers(surface: Surface, tileset: Tileset, site: Rect): Node[] {
  const [width] = sizeOf(site);
  const names = Object.keys(LAYERS) as LayerName[];
  const ids = names.map(() => new Uint32Array(areaOf(site)));
  for (let y0 = site.y0; y0 < site.y1; y0 += 16) {
    const patch = new Patch(surface, { ...site, y0, y1: Math.min(site.y1, y0 + 16) });
    for (const [n, name] of names.entries())
      ids[n].set(
        Uint32Array.from(layTiles(patch, tileset, name), (tile) => (tile === EMPTY ? 0 : FIRST_ID + tile)),
        (y0 - site.y0) * width,
      );
  }
  return names.map((name, n) => {
    const offset = -LAYERS[name] * TILE_PIXELS;
    return { ...tileLayer(name, site, ids[n]), offsetx: offset, offsety: offset };
  });
}

function pictureOf(tileset: Tileset): { width: number; height: number; data: Uint8ClampedArray } {
  const [width, height] = [TILESET_COLUMNS, Math.ceil(tileset.count / TILESET_COLUMNS)].map(
    (tiles) => tiles * TILE_PIXELS,
  );
  const data = new Uint8ClampedArray(4 * width * height);
  for (let n = 0; n < tileset.count; n++) {
    const corner = TILE_PIXELS * (Math.floor(n / TILESET_COLUMNS) * width + (n % TILESET_COLUMNS));
    tileset.draw(n, TILE_PIXELS, data, corner, width);
  }
  // A PNG's colours are not multiplied by their opacity.
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] *= 255 / data[at | 3];
  return { width, height, data };
}

function reliefOf(surface: Surface, site: Rect): { width: number; height: number; data: Uint8ClampedArray } {
  const density = Math.min(RELIEF.density, Math.floor(RELIEF.side / Math.max(...sizeOf(site))));
  const [width, height] = sizeOf(site).map((metres) => metres * density);
  return { width, height, data: new Painter(surface, new Shadows(surface.terrain), density).paint(site) };
}

/** A map with the look under its own layers, whose heights are hidden so that it shows; and the pictures that it needs. */
export function withLook(
  map: Node,
  world: World,
  site: Rect,
  pack: Pack,
): [Node, Record<string, Uint8Array>] {
  const surface = new Surface(siteOfWorld(world, pack.content));
  const tileset = new Tileset(sheetOf(pack));
  const layers = tileLayers(surface, tileset, site);
  const pictures = { 'look-tiles.png': pictureOf(tileset), 'look-relief.png': reliefOf(surface, site) };
  const [tiles, relief] = Object.entries(pictures).map(([image, { width, height }], n) => {
    const [tilewidth, tileheight] = n === 0 ? [TILE_PIXELS, TILE_PIXELS] : [width, height];
    const columns = width / tilewidth;
    return {
      name: image.replace('.png', ''),
      tilewidth,
      tileheight,
      tilecount: (columns * height) / tileheight,
      columns,
      image,
      imagewidth: width,
      imageheight: height,
    };
  });
  // Tiled does not stretch an image layer, but it does stretch a tile object, which stands on its south-west corner.
  const [width, height] = sizeOf(site).map((metres) => metres * TILE_PIXELS);
  const object = { id: map.nextobjectid, gid: FIRST_ID + tiles.tilecount, x: 0, y: height, width, height };
  const first = Number(map.nextlayerid);
  const inner = [...layers, { type: 'objectgroup', name: 'relief', objects: [object] }];
  const group = {
    type: 'group',
    id: first,
    name: 'Look',
    locked: 1,
    properties: propertyList({ [LOOK]: true }),
    layers: inner.map((layer, n) => ({ id: first + 1 + n, ...layer })),
  };
  const own = (map.layers as Node[]).map((layer) => ({ ...layer, visible: layer.type !== 'tilelayer' }));
  return [
    {
      ...map,
      nextlayerid: first + 1 + inner.length,
      nextobjectid: Number(map.nextobjectid) + 1,
      tilesets: [
        ...(map.tilesets as Node[]),
        { firstgid: FIRST_ID, ...tiles },
        { firstgid: object.gid, ...relief },
      ],
      layers: [group, ...own],
    },
    Object.fromEntries(Object.entries(pictures).map(([name, picture]) => [name, encode(picture)])),
  ];
}
