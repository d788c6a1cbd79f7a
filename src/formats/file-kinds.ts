import { Refusal } from '../core/base/refusal.ts';
import { textOf } from './lines.ts';

// What a file is, and which of several that came together is the one to open.

/** Fetches a file by its name, or throws a `Refusal`. */
export type Reader = (name: string) => Promise<Uint8Array>;

/** A file to open, and the way to those beside it. */
export interface Source {
  name: string;
  bytes: Uint8Array;
  read: Reader;
}

const OPENED = /\.(asc|png|tiff?|csv|tsv|xyz|map|json)$/i;
/** What an operating system adds to a folder or a zip. */
const LITTER = /(^|\/)(\.|__MACOSX\/)/;

export function startsWith(bytes: Uint8Array, ...marks: string[]): boolean {
  return marks.some((mark) => [...mark].every((letter, n) => bytes[n] === letter.charCodeAt(0)));
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, 'PK\x03\x04');
}

/** Undefined for a file that is not Tiled's. */
export function tiledKindOf(name: string, bytes: Uint8Array): 'map' | 'tileset' | undefined {
  if (/\.t[ms][xj]$/i.test(name)) return /\.tm.$/i.test(name) ? 'map' : 'tileset';
  const start = textOf(bytes.subarray(0, 1024)).trimStart();
  if (start.startsWith('<'))
    return /<map\s/i.test(start) ? 'map' : /<tileset\s/i.test(start) ? 'tileset' : undefined;
  const text = start.startsWith('{') ? textOf(bytes) : '';
  if (!/"tilewidth"\s*:/.test(text)) return undefined;
  return /"layers"\s*:/.test(text) ? 'map' : 'tileset';
}

/** The files that could be the one meant: any Tiled maps, since the rest is then their tilesets and pictures. */
export async function openableAmong(names: readonly string[], read: Reader): Promise<string[]> {
  const kinds = new Map<string, ReturnType<typeof tiledKindOf>>();
  for (const name of names.filter((each) => !LITTER.test(each))) {
    const bytes = /\.(json|xml)$/i.test(name) ? await read(name).catch(unread) : new Uint8Array();
    kinds.set(name, tiledKindOf(name, bytes));
  }
  const where = (test: (name: string) => boolean): string[] => [...kinds.keys()].filter(test).sort();
  const hasTileset = [...kinds.values()].includes('tileset');
  const lists = [
    where((name) => kinds.get(name) === 'map'),
    where((name) => !kinds.get(name) && OPENED.test(name) && !(hasTileset && /\.png$/i.test(name))),
    where((name) => /\.(txt|dat|pts)$/i.test(name)),
  ];
  return lists.find(({ length }) => length > 0) ?? [];
}

/** A file that cannot be read is refused if it is chosen, and not before. */
function unread(error: unknown): Uint8Array {
  if (error instanceof Refusal) return new Uint8Array();
  throw error;
}
