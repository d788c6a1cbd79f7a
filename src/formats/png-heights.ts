import { type DecodedPng, decode } from 'fast-png';
import { inflated, joined } from '../core/base/inflate.ts';
import type { Refusal } from '../core/base/refusal.ts';
import type { Note } from './question.ts';
import { badElevation, checkRaster, type Hints, type Survey, unclear } from './survey.ts';

const SIGNATURE_BYTES = 8;
/** Length, type and CRC. */
const FRAME_BYTES = 12;
const CHANNELS_BY_COLOUR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PALETTE = 3;
/** The chunks that are read. The rest say nothing about heights, and some hold compressed data of their own. */
const NEEDED = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/** Metres from the colours of a tile of a web map. */
const CODES = {
  mapbox: (red: number, green: number, blue: number): number =>
    (red * 65_536 + green * 256 + blue) / 10 - 10_000,
  terrarium: (red: number, green: number, blue: number): number => red * 256 + green + blue / 256 - 32_768,
};

function damaged(): Refusal {
  return badElevation('The PNG is damaged, or has been cut short.');
}

function chunksOf(bytes: Uint8Array): { type: string; whole: Uint8Array; data: Uint8Array }[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = [];
  for (let at = SIGNATURE_BYTES, type = ''; type !== 'IEND'; ) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw damaged();
    type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    if (NEEDED.includes(type))
      chunks.push({ type, whole: bytes.subarray(at, end), data: bytes.subarray(at + 8, end - 4) });
    at = end;
  }
  return chunks;
}

/** The library inflates without a limit and pads a short picture with black, so sizes are checked before it runs. */
function decoded(bytes: Uint8Array): DecodedPng {
  const chunks = chunksOf(bytes);
  const { data: header } = chunks[0];
  if (chunks.findLastIndex(({ type }) => type === 'IHDR') !== 0 || header.length !== 13) throw damaged();
  const view = new DataView(header.buffer, header.byteOffset);
  const [width, height, depth, colourType] = [view.getUint32(0), view.getUint32(4), header[8], header[9]];
  const bytesEach = (depth / 8) * CHANNELS_BY_COLOUR_TYPE[colourType];
  if (!bytesEach) throw damaged();
  checkRaster(width, height, bytesEach);
  if (depth < 8 && header[12] !== 0)
    throw badElevation(
      `An interlaced ${depth}-bit PNG cannot be read. Save it in 8 bits, or not interlaced.`,
    );
  const packed = joined(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  if (inflated('The picture', packed, damaged()).length < height * (1 + Math.ceil(width * bytesEach)))
    throw damaged();
  const plain = joined([bytes.subarray(0, SIGNATURE_BYTES), ...chunks.map(({ whole }) => whole)]);
  try {
    const png = decode(plain, { checkCrc: true });
    if (colourType === PALETTE && !png.palette) throw damaged();
    // A true-colour picture may suggest a palette, which its values do not index.
    return colourType === PALETTE ? png : { ...png, palette: undefined };
  } catch {
    throw damaged();
  }
}

/** Reads a channel of a pixel. Under 8 bits, pixels share bytes and each row starts a new one. */
function samplerOf({ data, depth, channels, width }: DecodedPng): (pixel: number, channel: number) => number {
  if (depth >= 8) return (pixel, channel) => data[pixel * channels + channel];
  const rowBytes = Math.ceil((width * depth) / 8);
  return (pixel) => {
    const bit = (pixel % width) * depth;
    return (
      (data[Math.floor(pixel / width) * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 ** depth - 1)
    );
  };
}

/** A height map: the lighter, the higher. What is more than half transparent is void. */
export function readPng(bytes: Uint8Array, { colours }: Hints): Survey {
  const png = decoded(bytes);
  const { width, height, channels, palette, transparency: key } = png;
  const white = palette ? 255 : 2 ** png.depth - 1;
  const code = colours && colours !== 'grey' ? CODES[colours] : undefined;
  const [second, third] = channels >= 3 ? [1, 2] : [0, 0];
  if (code && (white !== 255 || (!palette && channels < 3)))
    throw unclear(
      'A terrain tile is a PNG in 8-bit colour, which this is not.',
      ['colours'],
      `Leave out colours:${colours}.`,
    );
  const sample = samplerOf(png);
  const values = new Float32Array(width * height);
  let isColoured = false;
  for (let n = 0; n < values.length; n++) {
    const entry = palette?.[sample(n, 0)];
    if (palette && !entry) throw damaged();
    const red = entry ? entry[0] : sample(n, 0);
    const green = entry ? entry[1] : sample(n, second);
    const blue = entry ? entry[2] : sample(n, third);
    const alpha = entry?.[3] ?? (channels % 2 === 0 ? sample(n, channels - 1) : white);
    if (alpha < white / 2 || (key && red === key[0] && green === key[second] && blue === key[third])) {
      values[n] = Number.NaN;
      continue;
    }
    isColoured ||= red !== green || red !== blue;
    values[n] = code ? code(red, green, blue) : (299 * red + 587 * green + 114 * blue) / 1000;
  }
  const notes: Note[] =
    isColoured && !colours
      ? [
          [
            'It is in colour, and brightness was taken for height',
            'for a terrain tile, give colours:mapbox or colours:terrarium',
          ],
        ]
      : [];
  return {
    columns: width,
    rows: height,
    values,
    white: code ? undefined : white,
    notes,
    options: isColoured ? ['colours'] : [],
  };
}
