import { Decompress } from 'fzstd';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
/** As powers of two: the least window that a frame can have, and the most that a decoder is asked to support. */
const WINDOW = { least: 10, most: 23 };

/** Where the blocks of a frame start and end, if it has no more than `most` of them. */
function blocksOf(frame: Uint8Array, most: number): [start: number, end: number] | undefined {
  const flags = frame[4];
  const isSingle = (flags >> 5) & 1;
  const start = 6 - isSingle + [0, 1, 2, 4][flags & 3] + [isSingle, 2, 4, 8][flags >> 6];
  for (let at = start, count = 0; count < most && at + 3 <= frame.length; count++) {
    const header = frame[at] | (frame[at + 1] << 8) | (frame[at + 2] << 16);
    const isRun = ((header >> 1) & 3) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
    if (header & 1) return [start, at];
  }
  return undefined;
}

/**
 * A Zstandard frame of exactly `size` bytes, or undefined. The decoder allocates the window that a frame asks for
 * and moves all of it for each block, so it gets a header of ours and a bounded number of blocks.
 */
export function unzstd(frame: Uint8Array, size: number): Uint8Array | undefined {
  const span = MAGIC.every((byte, n) => frame[n] === byte) && blocksOf(frame, 8 + size / 8192);
  if (!span) return undefined;
  const window = Math.min(WINDOW.most, Math.max(WINDOW.least, Math.ceil(Math.log2(size))));
  const blocks = frame.subarray(...span);
  const tamed = new Uint8Array(6 + blocks.length);
  tamed.set([...MAGIC, 0, (window - WINDOW.least) << 3]);
  tamed.set(blocks, 6);
  const whole = new Uint8Array(size);
  let filled = 0;
  try {
    new Decompress((block) => {
      // This throws, and so stops the decoder, at the first block that does not fit.
      whole.set(block, filled);
      filled += block.length;
    }).push(tamed, true);
  } catch {
    return undefined;
  }
  return filled === size ? whole : undefined;
}
