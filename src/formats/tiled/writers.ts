import type { Content } from '../../core/state/content.ts';
import type { Node } from './document.ts';
import { swatches, TILE_PIXELS } from './palette.ts';
import { imageOf } from './palette-image.ts';
import { toBase64 } from './tile-data.ts';

// A map or a tileset of ours as text, in either of Tiled's syntaxes.

const HEADER = '<?xml version="1.0" encoding="UTF-8"?>';

const listIn = (node: Node, key: string): Node[] => (node[key] ?? []) as Node[];

/** XML has no way to write most control characters. */
function escaped(value: unknown): string {
  return `${value}`
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[^ -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

function element(name: string, attributes: Node, children: readonly string[] = []): string {
  const given = Object.entries(attributes).filter(
    ([, value]) => value !== undefined && typeof value !== 'object',
  );
  const tag = [name, ...given.map(([key, value]) => `${key}="${escaped(value)}"`)].join(' ');
  const content = children.filter(Boolean).join('\n');
  return content ? `<${tag}>\n${content.replace(/^(?= *<)/gm, ' ')}\n</${name}>` : `<${tag}/>`;
}

function propertiesOf(node: Node): string {
  const all = listIn(node, 'properties').map((property) => element('property', property));
  return all.length > 0 ? element('properties', {}, all) : '';
}

function tilesetOf({ image: source, imagewidth: width, imageheight: height, ...tileset }: Node): string {
  const tiles = listIn(tileset, 'tiles').map((tile) => element('tile', tile, [propertiesOf(tile)]));
  return element(
    'tileset',
    tileset,
    tileset.source ? [] : [element('image', { source, width, height }), ...tiles],
  );
}

/** Tiled shows and keeps a picture that is in the file only if it is one tile's own. */
function illustrated(tileset: Node, content: Content): string {
  const { firstgid, name, tilewidth, tileheight } = tileset;
  const tiles = swatches(content).map((swatch, id) => {
    const data = element('data', { encoding: 'base64' }, [toBase64(imageOf([swatch], content))]);
    const image = element('image', { format: 'png', width: TILE_PIXELS, height: TILE_PIXELS }, [data]);
    return element('tile', { id }, [propertiesOf(listIn(tileset, 'tiles')[id]), image]);
  });
  return element(
    'tileset',
    { firstgid, name, tilewidth, tileheight, tilecount: tiles.length, columns: 0 },
    tiles,
  );
}

function objectOf({ visible: _, point, ...object }: Node): string {
  const lines = ['polyline', 'polygon'].filter((shape) => object[shape]);
  const shapes = lines.map((shape) =>
    element(shape, {
      points: listIn(object, shape)
        .map(({ x, y }) => `${x},${y}`)
        .join(' '),
    }),
  );
  return element('object', object, [propertiesOf(object), point ? '<point/>' : '', ...shapes]);
}

function rowsOf(tiles: readonly number[], width: number): string {
  return Array.from({ length: tiles.length / width }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width),
  ).join(',\n');
}

function layerOf({
  type,
  visible = true,
  x: _x,
  y: _y,
  data,
  encoding = 'csv',
  compression,
  ...layer
}: Node): string {
  if (!visible) layer.visible = 0;
  if (type === 'group')
    return element(type, layer, [propertiesOf(layer), ...listIn(layer, 'layers').map(layerOf)]);
  if (type === 'objectgroup') return element(type, layer, listIn(layer, 'objects').map(objectOf));
  const text = Array.isArray(data) ? rowsOf(data, Number(layer.width)) : `${data}`;
  return element('layer', layer, [element('data', { encoding, compression }, [text])]);
}

export function writeTmx({ type: _, ...map }: Node, content: Content): string {
  const children = [
    propertiesOf(map),
    ...listIn(map, 'tilesets').map((tileset) =>
      tileset.tiles ? illustrated(tileset, content) : tilesetOf(tileset),
    ),
    ...listIn(map, 'layers').map(layerOf),
  ];
  return `${HEADER}\n${element('map', { ...map, infinite: 0 }, children)}\n`;
}

export function writeTsx(tileset: Node): string {
  return `${HEADER}\n${tilesetOf({ version: '1.10', ...tileset })}\n`;
}

/** A line for each row of tiles, each object and each property, so that it diffs. */
export function writeTmj(node: Node, indent = ''): string {
  const lines = Object.entries(node).map(([key, value]) => {
    const head = `${indent}  ${JSON.stringify(key)}: `;
    if (!Array.isArray(value)) return head + JSON.stringify(value);
    if (key === 'data') return `${head}[\n${rowsOf(value, Number(node.width))}]`;
    const inner = `${indent}    `;
    const items = value.map(
      (each) =>
        inner + (key === 'layers' || key === 'tilesets' ? writeTmj(each, inner) : JSON.stringify(each)),
    );
    return `${head}[\n${items.join(',\n')}\n${indent}  ]`;
  });
  return `{\n${lines.join(',\n')}\n${indent}}`;
}
