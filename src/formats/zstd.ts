import { ZSTDDecoder } from 'zstddec';

// The reference decoder, as WebAssembly. It stops at the end of the room that it is given, whatever a frame asks for.

const decoder = new ZSTDDecoder();

/** To be awaited before a file is read. */
export async function prepareZstd(): Promise<void> {
  await decoder.init();
}

/** Undefined if the data is damaged, is empty, or holds more than `room` bytes. */
export function unzstd(bytes: Uint8Array, room: number): Uint8Array | undefined {
  // Given no room, the library would make as much as the frame asks for.
  if (room === 0) return undefined;
  try {
    const whole = decoder.decode(bytes, room);
    return whole.length > 0 ? whole : undefined;
  } catch {
    return undefined;
  }
}
