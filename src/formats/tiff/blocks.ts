import { BaseDecoder } from 'geotiff';
import { inflated } from '../../core/base/inflate.ts';
import type { Refusal } from '../../core/base/refusal.ts';
import { badElevation } from '../survey.ts';
import { unzstd } from '../zstd.ts';

// The library's own decoders have no limit on their output, and its LZW can loop for ever on a damaged strip.
// These fill a block of the size that the header promises, and no more.

/** Fills `block` and says how many bytes it wrote. */
type Unpack = (packed: Uint8Array, block: Uint8Array) => number;

const LZW = { clear: 256, end: 257, first: 258, codes: 4096 };

export function damagedTiff(): Refusal {
  return badElevation('The TIFF is damaged, or has been cut short.');
}

function copy(bytes: Uint8Array, block: Uint8Array, at = 0): number {
  const part = bytes.subarray(0, block.length - at);
  block.set(part, at);
  return part.length;
}

/** Each code stands for a stretch of what has been written already. */
function unpackLzw(packed: Uint8Array, block: Uint8Array): number {
  const starts = new Int32Array(LZW.codes + 1);
  let [next, size, bit] = [LZW.first, 0, 0];
  while (size < block.length) {
    const width = Math.min(12, 32 - Math.clz32(next));
    if (bit + width > packed.length * 8) break;
    const at = bit >> 3;
    const code =
      (((packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2]) >> (24 - width - (bit & 7))) &
      ((1 << width) - 1);
    bit += width;
    if (code === LZW.end) break;
    if (code === LZW.clear) {
      next = LZW.first;
      continue;
    }
    if (code >= next) throw damagedTiff();
    if (next <= LZW.codes) starts[next++] = size;
    if (code < LZW.clear) block[size++] = code;
    else
      for (let from = starts[code]; from <= starts[code + 1] && size < block.length; )
        block[size++] = block[from++];
  }
  return size;
}

function unpackBits(packed: Uint8Array, block: Uint8Array): number {
  let size = 0;
  for (let at = 0; at < packed.length && size < block.length; ) {
    const head = packed[at++];
    if (head < 128) {
      size += copy(packed.subarray(at, at + head + 1), block, size);
      at += head + 1;
    } else if (head > 128) {
      block.fill(packed[at++], size, size + 257 - head);
      size += 257 - head;
    }
  }
  return Math.min(size, block.length);
}

function unpackDeflate(packed: Uint8Array, block: Uint8Array): number {
  const bytes = inflated('A block of the picture', packed, damagedTiff());
  if (bytes.length > block.length) throw damagedTiff();
  return copy(bytes, block);
}

function unpackZstd(packed: Uint8Array, block: Uint8Array): number {
  const bytes = unzstd(packed, block.length);
  if (!bytes) throw damagedTiff();
  return copy(bytes, block);
}

/** By the value of the Compression tag. */
const UNPACKERS: Record<number, Unpack> = {
  1: copy,
  5: unpackLzw,
  8: unpackDeflate,
  32773: unpackBits,
  32946: unpackDeflate,
  50000: unpackZstd,
};
const OTHERS: Record<number, string> = { 6: 'JPEG', 7: 'JPEG', 34887: 'LERC', 34925: 'LZMA', 50001: 'WebP' };

function swapped(bytes: Uint8Array, width: number): Uint8Array {
  for (let at = 0; at < bytes.length; at += width) bytes.subarray(at, at + width).reverse();
  return bytes;
}

/** Undoes predictor 2, which the library does only up to 32 bits: each value is a step from the pixel before. */
function sumSteps(
  values: BigUint64Array,
  { tileWidth, planarConfiguration, bitsPerSample }: BaseDecoder['parameters'],
): void {
  const stride = planarConfiguration === 2 ? 1 : (bitsPerSample as ArrayLike<number>).length;
  for (let n = 0; n < values.length; n++)
    if (n % (tileWidth * stride) >= stride) values[n] += values[n - stride];
}

/** A decoder for the strips or tiles of one picture. */
export function decoderFor(
  compression: number,
  parameters: BaseDecoder['parameters'],
  {
    blockBytes,
    sampleBytes,
    littleEndian,
  }: { blockBytes: number; sampleBytes: number; littleEndian: boolean },
): BaseDecoder {
  const unpack = UNPACKERS[compression];
  if (!unpack)
    throw badElevation(
      `Its compression, ${OTHERS[compression] ?? `number ${compression}`}, cannot be read. Save it with Deflate, LZW, ZSTD, PackBits or none.`,
    );
  // The library undoes a predictor as if every file were little-endian.
  const isSwapped = !littleEndian && parameters.predictor !== 1;
  const isWideSteps = parameters.predictor === 2 && sampleBytes === 8;
  return new (class extends BaseDecoder {
    override decodeBlock(buffer: ArrayBufferLike): ArrayBufferLike {
      const block = new Uint8Array(blockBytes);
      const bytes = block.slice(0, unpack(new Uint8Array(buffer), block));
      if (isSwapped && parameters.predictor === 2) swapped(bytes, sampleBytes);
      if (isWideSteps) sumSteps(new BigUint64Array(bytes.buffer), parameters);
      return bytes.buffer;
    }

    override async decode(buffer: ArrayBufferLike): Promise<ArrayBufferLike> {
      const block = await super.decode(buffer);
      return isSwapped ? swapped(new Uint8Array(block), sampleBytes).buffer : block;
    }
  })(isWideSteps ? { ...parameters, predictor: 1 } : parameters);
}
