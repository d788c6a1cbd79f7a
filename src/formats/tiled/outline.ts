import type { Plan } from '../../core/geometry/plane.ts';
import { badMap } from './document.ts';
import type { MapObject } from './map.ts';
import { TILE_BITS } from './tile-data.ts';
import type { Tiles } from './tilesets.ts';

// Where Tiled draws an object, and in what shape.

export type Shape = 'point' | 'rect' | 'polyline' | 'polygon' | 'ellipse' | 'capsule' | 'text';

export interface Outline {
  shape: Shape;
  /** In tiles, with the object's rotation and its layer's offset worked in. An ellipse, a capsule and a text have their box's. */
  points: Plan[];
}

interface Pixel {
  x: number;
  y: number;
}

function boxAt({ x, y }: Pixel, width: number, height: number): Pixel[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** A tile object's place is the point of it that its tileset names. The tileset's offset grows with the object. */
function boxOfTile({ gid = 0, ...object }: MapObject, tiles: Tiles): Pixel[] {
  const tile = tiles.byId.get(gid & TILE_BITS);
  const tileset = tiles.tilesets.findLast(({ firstgid }) => firstgid <= (gid & TILE_BITS));
  const { objectalignment = '', tileoffset } = tileset ?? {};
  const ownWidth = tile?.width || tile?.imagewidth || tileset?.tilewidth || object.width;
  const ownHeight = tile?.height || tile?.imageheight || tileset?.tileheight || object.height;
  const [width, height] = [object.width || ownWidth, object.height || ownHeight];
  const anchor = ['', 'unspecified'].includes(objectalignment) ? 'bottomleft' : objectalignment;
  const across = anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? 1 : 0.5;
  const down = anchor.startsWith('top') ? 0 : anchor.startsWith('bottom') ? 1 : 0.5;
  const x = width * ((tileoffset?.x ?? 0) / (ownWidth || 1) - across);
  const y = height * ((tileoffset?.y ?? 0) / (ownHeight || 1) - down);
  return boxAt({ x, y }, width, height);
}

function shapeOf(object: MapObject, tiles: Tiles): [Shape, Pixel[]] {
  const { gid, width, height, polyline, polygon } = object;
  if (polyline) return ['polyline', polyline];
  if (polygon) return ['polygon', polygon];
  const box = gid ? boxOfTile(object, tiles) : boxAt({ x: 0, y: 0 }, width, height);
  if (object.text) return ['text', box];
  if (object.point || (box[0].x === box[2].x && box[0].y === box[2].y)) return ['point', [box[0]]];
  return [object.ellipse ? 'ellipse' : object.capsule ? 'capsule' : 'rect', box];
}

/** `tile` is the size of the map's tiles in pixels. */
export function outlineOf(object: MapObject, tile: Plan, tiles: Tiles): Outline {
  const [shape, pixels] = shapeOf(object, tiles);
  if (pixels.length === 0) throw badMap(`Object ${object.id} has no points`);
  const [cos, sin] = [Math.cos, Math.sin].map(
    (part) => Math.round(1e9 * part((object.rotation * Math.PI) / 180)) / 1e9,
  );
  const points = pixels.map(
    ({ x, y }): Plan => [(object.x + x * cos - y * sin) / tile[0], (object.y + x * sin + y * cos) / tile[1]],
  );
  return { shape, points };
}
