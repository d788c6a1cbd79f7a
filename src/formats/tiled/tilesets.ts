import { MAX_FILE_BYTES } from '../../core/base/limits.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import type { Content } from '../../core/state/content.ts';
import type { Reader } from '../file-kinds.ts';
import { textOf } from '../lines.ts';
import { checked, tilesetSchema } from './document.ts';
import type { Tileset } from './map.ts';
import { PALETTE_NAME, paletteTileset } from './palette.ts';
import { readDocument } from './syntax.ts';

type Tile = Tileset['tiles'][number];

export interface Tiles {
  /** By their ids in the map. Only tiles with a class, properties or a picture of their own are listed. */
  byId: ReadonlyMap<number, Tile>;
  /** In the order of their ids. One whose file is missing is blank. */
  tilesets: Tileset[];
  /** The names of those files. */
  missing: string[];
  hasPalette: boolean;
  warnings: string[];
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Where the map says, and then beside it, which is where a browser has every file. A map cannot name another host. */
function placesOf(source: string, map: string): string[] {
  if (!/\.(tsx|tsj|json)$/i.test(source) || source.includes('\0')) return [];
  const folder = map.slice(0, Math.max(map.lastIndexOf('/'), map.lastIndexOf('\\')) + 1);
  const isRemote = /^(\/\/|\w{2,}:)/.test(source);
  const said = /^(\/|\w:)/.test(source) ? source : folder + source;
  return [...new Set([...(isRemote ? [] : [said]), folder + nameOf(source)])];
}

/** A file that cannot be read and one that is no tileset get the same warning, so a map learns nothing of either. */
export async function loadTiles(
  tilesets: readonly Tileset[],
  map: string,
  read: Reader,
  content: Content,
): Promise<Tiles> {
  let allowance = MAX_FILE_BYTES;
  const load = async (source: string): Promise<Tileset | undefined> => {
    for (const place of placesOf(source, map)) {
      try {
        if (allowance < 0) break;
        const bytes = await read(place);
        allowance -= bytes.length;
        const given = readDocument(textOf(bytes));
        if (given.type === 'tileset' || (!given.type && 'tilecount' in given))
          return checked(tilesetSchema, given, 'A tileset');
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return undefined;
  };
  const byId = new Map<number, Tile>();
  const warnings: string[] = [];
  const loaded: Tileset[] = [];
  const missing: string[] = [];
  let hasPalette = false;
  const ordered = tilesets.toSorted((a, b) => a.firstgid - b.firstgid);
  for (const [n, entry] of ordered.entries()) {
    const source = entry.source?.replaceAll('\\', '/');
    let tileset = source === undefined ? entry : await load(source);
    if (!tileset) {
      const file = nameOf(source ?? '');
      missing.push(file);
      const isOurs = file.toLowerCase() === `${PALETTE_NAME}.tsx`;
      if (isOurs) tileset = tilesetSchema.parse(paletteTileset(content));
      warnings.push(
        `The tileset ${quoted(file)} is missing or is not a tileset, so ${isOurs ? "the game's own was used" : 'its tiles have no properties'}.`,
      );
    }
    loaded.push({ ...(tileset ?? entry), firstgid: entry.firstgid });
    hasPalette ||= tileset?.name === PALETTE_NAME;
    const end = ordered[n + 1]?.firstgid ?? Infinity;
    for (const tile of tileset?.tiles ?? [])
      if (entry.firstgid + tile.id < end) byId.set(entry.firstgid + tile.id, tile);
  }
  return { byId, tilesets: loaded, missing, hasPalette, warnings };
}
