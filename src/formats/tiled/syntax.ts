import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { JsonText } from '../../core/base/json.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { badLine } from '../lines.ts';
import { badMap, type Node } from './document.ts';

// Either of Tiled's syntaxes, as its JSON form.

/** Room for the largest site with a tag a tile. Each costs far more memory than it does text. */
const MAX_TAGS = 1_500_000;
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

const SHAPE_MARKS = ['point', 'ellipse', 'capsule', 'text'];

const nameOf = ({ name }: XmlElement): string => name.toLowerCase();

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || nameOf(child) === name),
  );
}

function attributesOf(element: XmlElement): Record<string, string> {
  return Object.fromEntries(
    Object.entries(element.attributes).map(([key, value]) => [key.toLowerCase(), value]),
  );
}

function nodeOf(element: XmlElement): Node {
  const properties = childrenOf(childrenOf(element, 'properties')[0], 'property').map((property) => {
    const { name, value = property.text } = attributesOf(property);
    return { name, value };
  });
  return { ...attributesOf(element), properties };
}

function objectOf(element: XmlElement): Node {
  const [polyline, polygon] = ['polyline', 'polygon'].map((shape) =>
    childrenOf(element, shape)
      .map(attributesOf)[0]
      ?.points?.trim()
      .split(/\s+/, 2000)
      .map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] })),
  );
  const marks = childrenOf(element)
    .map(nameOf)
    .filter((name) => SHAPE_MARKS.includes(name));
  return { ...nodeOf(element), polyline, polygon, ...Object.fromEntries(marks.map((name) => [name, true])) };
}

function tilesOf(data: XmlElement): Node {
  const { encoding, compression } = attributesOf(data);
  const contentOf = (holder: XmlElement): unknown =>
    encoding ? holder.text : childrenOf(holder, 'tile').map((tile) => Number(attributesOf(tile).gid ?? 0));
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({
    ...attributesOf(chunk),
    data: contentOf(chunk),
  }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: contentOf(data) }) };
}

function layersOf(parent: XmlElement): Node[] {
  return childrenOf(parent).flatMap((element) => {
    const type = LAYER_TYPES.get(nameOf(element));
    if (!type) return [];
    const [data] = childrenOf(element, 'data');
    const objects = childrenOf(element, 'object').map(objectOf);
    return { ...nodeOf(element), ...(data && tilesOf(data)), type, objects, layers: layersOf(element) };
  });
}

function tilesetOf(element: XmlElement): Node {
  const tiles = childrenOf(element, 'tile').map((tile) => {
    const [image] = childrenOf(tile, 'image').map(attributesOf);
    return { ...nodeOf(tile), imagewidth: image?.width, imageheight: image?.height };
  });
  const [tileoffset] = childrenOf(element, 'tileoffset').map(attributesOf);
  return { ...nodeOf(element), type: 'tileset', tileoffset, tiles };
}

/** The parser expands no declared entity and fetches nothing. */
function readXml(text: string): Node {
  for (let tags = 0, at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1))
    if (++tags > MAX_TAGS)
      throw new Refusal('too_large', `It has over ${MAX_TAGS} tags. Save its tile layers as CSV or base64.`);
  try {
    const root = parseXml(text).root as XmlElement;
    if (nameOf(root) === 'tileset') return tilesetOf(root);
    const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
    return { ...nodeOf(root), type: nameOf(root), tilesets, layers: layersOf(root) };
  } catch (error) {
    // The stack's own limit.
    if (!(error instanceof XmlError)) throw badMap('It is nested too deeply');
    throw badLine('bad_map', error.line, `it is not XML (${error.message.split(' (line ')[0].slice(0, 80)})`);
  }
}

/** Its `type` says whether it is a map or a tileset, if the file does. */
export function readDocument(text: string): Node {
  if (/^\s*</.test(text)) return readXml(text.trimStart());
  const given = new JsonText(text, 'bad_map', 'The map is wrong').parse();
  if (typeof given !== 'object' || given === null) throw badMap('It is not a Tiled map');
  return given as Node;
}
