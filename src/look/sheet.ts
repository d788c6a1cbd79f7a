import { type DecodedPng, decode } from 'fast-png';
import { strToU8 } from 'fflate';
import shipped from '../../assets/tiles/ground.png?inline';
import { Refusal } from '../core/base/refusal.ts';
import { SHEET_FILE } from '../core/base/sheet-file.ts';
import type { Pack } from '../core/sim/mine.ts';

export const COLUMNS = 16;
/** What each row of the sheet holds; docs/look.md describes them. Earth, grass and ragged edges take several rows each. */
export const Row = {
  earth: 0,
  grass: 3,
  rock: 6,
  spoil: 7,
  scree: 8,
  pad: 9,
  road: 10,
  water: 11,
  veins: 12,
  crystals: 13,
  nuggets: 14,
  net: 15,
  heap: 16,
  stones: 17,
  ragged: 18,
  soft: 21,
  kerb: 22,
  tape: 23,
  floors: 24,
} as const;
const ROWS = 25;
/** Pixels a side that a tile may have. */
const SIDES = [16, 32, 64];

/** The drawings from which the ground's tiles are put together. */
export class Sheet {
  /** Pixels a side of a tile, as it was drawn. */
  readonly side: number;
  private readonly sizes = new Map<number, Uint8Array>();

  constructor(side: number, pixels: Uint8Array) {
    this.side = side;
    this.sizes.set(side, pixels);
  }

  /** RGBA with the colours multiplied by the opacity, shrunk until a tile's side is a given power of two. */
  pixelsAt(side: number): Uint8Array {
    const pixels = this.sizes.get(side) ?? halved(this.pixelsAt(2 * side), side * COLUMNS);
    this.sizes.set(side, pixels);
    return pixels;
  }
}

function halved(from: Uint8Array, width: number): Uint8Array {
  const to = new Uint8Array(from.length / 4);
  const [row, stride] = [4 * width, 8 * width];
  for (let start = 0; start < to.length; start += row)
    for (let n = 0; n < row; n++) {
      const at = 4 * start + 2 * n - (n & 3);
      to[start + n] = (from[at] + from[at + 4] + from[at + stride] + from[at + stride + 4] + 2) >> 2;
    }
  return to;
}

function wrong(why: string): Refusal {
  return new Refusal('bad_content', `${SHEET_FILE} is wrong: ${why}.`);
}

/** RGBA from samples of any depth and number of channels. `key` is the one colour that is clear, where there is no opacity. */
function premultiplied(
  samples: ArrayLike<number>,
  channels: number,
  depth: number,
  key?: Uint16Array,
): Uint8Array {
  const pixels = new Uint8Array((4 * samples.length) / channels);
  const [step, shift] = [channels > 2 ? 1 : 0, depth - 8];
  for (let n = 0, at = 0; at < samples.length; n += 4, at += channels) {
    const isClear =
      key &&
      key[0] === samples[at] &&
      key[step] === samples[at + step] &&
      key[2 * step] === samples[at + 2 * step];
    const alpha = channels % 2 === 0 ? samples[at + channels - 1] >> shift : isClear ? 0 : 255;
    for (let channel = 0; channel < 3; channel++)
      pixels[n + channel] = ((samples[at + channel * step] >> shift) * alpha + 127) / 255;
    pixels[n + 3] = alpha;
  }
  return pixels;
}

function pixelsOf({ data, depth, channels, palette, transparency }: DecodedPng): Uint8Array {
  if (depth < 8) throw wrong(`it has ${depth} bits a pixel. Save it with 8`);
  if (!palette || channels > 1) return premultiplied(data, channels, depth, transparency);
  const colours = new Uint32Array(
    premultiplied(
      palette.flatMap(([r, g, b, a = 255]) => [r, g, b, a]),
      4,
      8,
    ).buffer,
  );
  const pixels = new Uint32Array(data.length);
  for (let n = 0; n < data.length; n++) pixels[n] = colours[data[n]];
  return new Uint8Array(pixels.buffer);
}

export function readSheet(bytes: Uint8Array): Sheet {
  if (bytes.length < 24 || String.fromCharCode(...bytes.subarray(1, 4)) !== 'PNG')
    throw wrong('it is not a PNG');
  // The size is checked before the picture is unpacked, which could be of any size.
  const [width, height] = [16, 20].map((at) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(at));
  const side = width / COLUMNS;
  if (!SIDES.includes(side) || height !== ROWS * side)
    throw wrong(
      `it is ${width} by ${height} pixels, and must be ${COLUMNS} by ${ROWS} tiles of ${SIDES.join(' or ')} pixels a side`,
    );
  try {
    return new Sheet(side, pixelsOf(decode(bytes, { checkCrc: true })));
  } catch (error) {
    throw error instanceof Refusal ? error : wrong('it is damaged, or has been cut short');
  }
}

const SHEET = ({ sheet = shipped.slice(shipped.indexOf(',') + 1) }: Pack): Sheet =>
  readSheet(strToU8(atob(sheet), true));

/** A designer's own sheet, or the shipped one. It refuses one that cannot be used. */
export function sheetOf(pack: Pack): Sheet {
  return pack.base.caches.get(SHEET);
}
