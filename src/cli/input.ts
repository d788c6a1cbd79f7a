import type { Readable } from 'node:stream';
import { checkFileSize } from '../core/base/limits.ts';
import { decoderFor, type Line } from '../formats/lines.ts';

/** The text of a stream as it comes. Its first two bytes say whether it is UTF-16. */
async function* textFrom(stream: Readable): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start: Uint8Array = new Uint8Array(0);
  for await (const chunk of stream) {
    const bytes: Uint8Array = decoder ? chunk : Buffer.concat([start, chunk]);
    if (!decoder && bytes.length < 2) start = bytes;
    else {
      decoder ??= decoderFor(bytes);
      yield decoder.decode(bytes, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decoderFor(start).decode(start);
}

/** Each line of a stream as soon as it has ended, trimmed. Only a line has a size limit, since a program may go on for ever. */
export async function* linesFrom(stream: Readable): AsyncGenerator<Line> {
  let [number, begun, followsReturn] = [0, '', false];
  for await (const text of textFrom(stream)) {
    if (text === '') continue;
    const parts = (followsReturn ? text.replace(/^\n/, '') : text).split(/\r\n?|\n/);
    followsReturn = text.endsWith('\r');
    parts[0] = begun + parts[0];
    begun = parts.pop() as string;
    for (const part of parts) yield { number: ++number, text: part.trim() };
    checkFileSize('A line of the input', begun.length);
  }
  yield { number: number + 1, text: begun.trim() };
}
