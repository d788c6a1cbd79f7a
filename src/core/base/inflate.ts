import { Decompress } from 'fflate';
import { checkFileSize } from './limits.ts';
import { Refusal } from './refusal.ts';

/** Bytes fed in at a time. Deflate gives back about a thousand times that at most. */
const PUSH_BYTES = 8192;

/** Pushes a little at a time, so that a refusal from the stream's listener stops it early. Any other error is `damaged`. */
export function feed(stream: Pick<Decompress, 'push'>, bytes: Uint8Array, damaged: Refusal): void {
  try {
    for (let at = 0; at < bytes.length; at += PUSH_BYTES)
      stream.push(bytes.subarray(at, at + PUSH_BYTES), at + PUSH_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged;
  }
}

/** Gzip, zlib or raw deflate. It stops as soon as the size limit is passed, and throws `damaged` for anything else that is wrong. */
export function inflated(name: string, bytes: Uint8Array, damaged: Refusal): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((chunk) => {
    size += chunk.length;
    checkFileSize(`${name}, once decompressed,`, size);
    chunks.push(chunk);
  });
  feed(stream, bytes, damaged);
  return joined(chunks);
}

export function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((at, chunk) => {
    whole.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return whole;
}
