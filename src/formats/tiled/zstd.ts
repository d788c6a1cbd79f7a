import { ZSTDDecoder } from 'zstddec';

// The reference decoder, as WebAssembly. It stops at the end of the room that it is given, whatever a frame asks for.

const decoder = new ZSTDDecoder();

/** To be awaited before a map is read. */
export async function prepareZstd(): Promise<void> {
  await decoder.init();
}

/** Undefined unless the data holds exactly `size` bytes. */
export function unzstd(bytes: Uint8Array, size: number): Uint8Array | undefined {
  try {
    const whole = decoder.decode(bytes, size);
    return whole.length === size ? whole : undefined;
  } catch {
    return undefined;
  }
}
