import { strFromU8, strToU8 } from 'fflate';
import { inflated } from '../../core/base/inflate.ts';
import { quoted } from '../../core/base/wording.ts';
import { unzstd } from '../zstd.ts';
import { badMap } from './document.ts';

/** The top four bits of a tile id say how it is flipped and turned. */
export const TILE_BITS = 0x0fffffff;

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

export function fromBase64(text: string, what: string): Uint8Array {
  try {
    return strToU8(atob(text), true);
  } catch {
    throw badMap(`${what} is not base64`);
  }
}

function unpacked(bytes: Uint8Array, compression: string, size: number, what: string): Uint8Array {
  if (compression === '') return bytes;
  const damaged = badMap(`${what} has ${compression} data that is damaged, or not of its size`);
  if (compression === 'zlib' || compression === 'gzip') return inflated(what, bytes, damaged);
  if (compression !== 'zstd')
    throw badMap(`${what} is compressed with ${quoted(compression)}, not zlib, gzip or zstd`);
  const whole = unzstd(bytes, size);
  if (whole?.length !== size) throw damaged;
  return whole;
}

/** The tile ids of a layer or a chunk, row by row, with their flips. `what` names it, to start a sentence. */
export function readTiles(
  data: unknown,
  { encoding, compression }: { encoding: string; compression: string },
  count: number,
  what: string,
): Uint32Array {
  const tiles = new Uint32Array(count);
  const wrongCount = (found: number): Error =>
    badMap(`${what} should have ${count} tiles, and has ${found > count ? 'more' : found}`);
  if (typeof data === 'string' && encoding === 'base64') {
    const bytes = unpacked(fromBase64(data, what), compression, 4 * count, what);
    if (bytes.length !== 4 * count) throw wrongCount(bytes.length / 4);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return tiles.map((_, n) => view.getUint32(4 * n, true));
  }
  let found = 0;
  const add = (id: unknown): void => {
    if (found === count) throw wrongCount(count + 1);
    if (typeof id !== 'number' || id >>> 0 !== id)
      throw badMap(`${what} has no tile id at place ${found + 1}`);
    tiles[found++] = id;
  };
  if (Array.isArray(data)) for (const id of data) add(id);
  else if (typeof data === 'string' && encoding === 'csv')
    for (const [word] of data.matchAll(/[^\s,]+/g)) add(Number(word));
  else throw badMap(`${what} has no tiles as CSV, XML or base64`);
  if (found < count) throw wrongCount(found);
  return tiles;
}
