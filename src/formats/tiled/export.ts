import { zlibSync } from 'fflate';
import { Refusal } from '../../core/base/refusal.ts';
import { areaOf, eachCell, type Rect, sizeOf } from '../../core/geometry/plane.ts';
import { worldOf } from '../../core/levels/begin.ts';
import { type Level, LevelFault } from '../../core/levels/schema.ts';
import type { Content } from '../../core/state/content.ts';
import { groundAt, heightAt, type Terrain } from '../../core/state/terrain.ts';
import type { World } from '../../core/state/world.ts';
import { rocksIn } from '../../core/terrain/rock.ts';
import { layeredBenches, paintGridOf } from './bench-paint.ts';
import { type Node, propertyList } from './document.ts';
import { PALETTE_NAME, paletteTileset, swatches, swatchOfColumn, TILE_PIXELS } from './palette.ts';
import { RECORD, siteOf, writeRecord } from './record.ts';
import { propertiesOf } from './settings.ts';
import { type Thing, thingsOf } from './things.ts';
import { toBase64 } from './tile-data.ts';

// From a level to a map, in Tiled's JSON form.

/** Cells in a layer that is still written as plain numbers, which diff. */
const MOST_PLAIN = 256 * 256;

export function tileLayer(name: string, site: Rect, tiles: Uint32Array, opacity = 1): Node {
  const [width, height] = sizeOf(site);
  const packed = (): Node => {
    const view = new DataView(new ArrayBuffer(4 * tiles.length));
    for (let n = 0; n < tiles.length; n++) view.setUint32(4 * n, tiles[n], true);
    return { encoding: 'base64', compression: 'zlib', data: toBase64(zlibSync(new Uint8Array(view.buffer))) };
  };
  return {
    type: 'tilelayer',
    name,
    width,
    height,
    opacity,
    ...(tiles.length > MOST_PLAIN ? packed() : { data: [...tiles] }),
  };
}

export function terrainLayers(terrain: Terrain, site: Rect, content: Content): Node[] {
  const ground = new Uint32Array(areaOf(site));
  let n = 0;
  eachCell(site, (x, y) => {
    ground[n++] = 1 + swatchOfColumn(groundAt(terrain, x, y), heightAt(terrain, x, y));
  });
  const firstRock = swatches(content).findIndex((swatch) => 'rock' in swatch);
  const benches = layeredBenches(terrain.paint, site).map((bench) => {
    const tiles = new Uint32Array(paintGridOf(terrain.paint, bench, site, rocksIn(content.geology))).map(
      (rock) => rock && firstRock + rock,
    );
    return tileLayer(`Bench ${bench}`, site, tiles, 0.7);
  });
  return [tileLayer('Ground', site, ground), ...benches];
}

function objectOf({ type, shape, points, values }: Thing, id: number, site: Rect): Node {
  const pixels = (metres: number): number => Math.round(metres * TILE_PIXELS * 1000) / 1000;
  const [[x0, y0]] = points;
  const offsets = points.map(([x, y]) => ({ x: pixels(x - x0), y: pixels(y - y0) }));
  const { name = shape === 'point' || type === 'building' ? (values.kind ?? type) : '', ...properties } =
    values;
  const size = shape === 'rect' ? offsets[2] : offsets[0];
  return {
    id,
    name,
    type,
    x: pixels(x0 - site.x0),
    y: pixels(y0 - site.y0),
    width: size.x,
    height: size.y,
    rotation: 0,
    visible: true,
    ...(shape !== 'rect' && { [shape]: shape === 'point' || offsets }),
    properties: propertyList(properties),
  };
}

export function mapOf(
  site: Rect,
  properties: Parameters<typeof propertyList>[0],
  tiles: readonly Node[],
  things: readonly (Thing & { layer: string })[],
  content: Content,
): Node {
  const groups = new Map<string, Node[]>();
  for (const [n, thing] of things.entries()) {
    const object = objectOf(thing, n + 1, site);
    groups.get(thing.layer)?.push(object) ?? groups.set(thing.layer, [object]);
  }
  const objectLayers = [...groups].map(([name, objects]) => ({
    type: 'objectgroup',
    name,
    draworder: 'index',
    objects,
  }));
  const layers = [...tiles, ...objectLayers].map((layer, n) => ({
    id: n + 1,
    x: 0,
    y: 0,
    visible: true,
    opacity: 1,
    ...layer,
  }));
  const [width, height] = sizeOf(site);
  return {
    type: 'map',
    version: '1.10',
    class: PALETTE_NAME,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width,
    height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    infinite: false,
    nextlayerid: layers.length + 1,
    nextobjectid: things.length + 1,
    properties: propertyList(properties),
    tilesets: [{ firstgid: 1, ...paletteTileset(content) }],
    layers,
  };
}

export function worldAtStart(level: Level, content: Content): World {
  try {
    return worldOf(level, content);
  } catch (fault) {
    if (!(fault instanceof LevelFault)) throw fault;
    throw new Refusal(
      'bad_level',
      `This game cannot be made into a level. ${fault.path.join('.')}: ${fault.message}`,
    );
  }
}

/** `world` is the level at its first step, for a caller that has it already. */
export function mapOfLevel(level: Level, content: Content, world = worldAtStart(level, content)): Node {
  const site = siteOf(world.terrain);
  // Tiled moves objects with the tiles when a map is resized, so this keeps the two in step with the record.
  const origin = {
    layer: 'Level',
    type: 'origin',
    shape: 'point' as const,
    points: [[0, 0] as const],
    values: {},
  };
  const properties = { ...propertiesOf(level), [RECORD]: writeRecord(level) };
  return mapOf(
    site,
    properties,
    terrainLayers(world.terrain, site, content),
    [...thingsOf(world, site), origin],
    content,
  );
}
