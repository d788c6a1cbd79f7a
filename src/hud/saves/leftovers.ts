import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isReadable } from './record.ts';
import type { RecordStore, Write } from './record-store.ts';

// A closing page's transactions may be dropped, so the writes on their way are copied to local storage, which writes at once.

const PREFIX = 'switchback-unsaved ';
/** Characters from which a write is deflated. Local storage holds about five million. */
const LARGE = 1_000_000;
const DEFLATED = '!';

/** The part of local storage that saving uses. No method throws, and where storage is full or forbidden `set` does nothing. */
export interface Scratch {
  entries(): [key: string, value: string][];
  set(key: string, value: string): void;
  remove(key: string): void;
}

function packed(write: Write): string {
  const text = JSON.stringify(write);
  return text.length < LARGE ? text : DEFLATED + strFromU8(deflateSync(strToU8(text), { level: 1 }), true);
}

function unpacked(value: string): Write | undefined {
  try {
    return JSON.parse(
      value.startsWith(DEFLATED) ? strFromU8(inflateSync(strToU8(value.slice(1), true))) : value,
    );
  } catch {
    return undefined;
  }
}

export function leave(scratch: Scratch, write: Write): void {
  scratch.set(PREFIX + write.stamp.writer, packed(write));
}

export function takeBack(scratch: Scratch, writer: string): void {
  scratch.remove(PREFIX + writer);
}

/** Stores what any page has left. A write that will not open is kept beside its record, and not in it. */
export async function recover(scratch: Scratch, store: RecordStore): Promise<void> {
  const left = scratch.entries().flatMap(([key, value]) => {
    const write = key.startsWith(PREFIX) ? unpacked(value) : undefined;
    return write?.texts ? [{ key, write }] : [];
  });
  for (const { key, write } of left.sort((a, b) => a.write.savedAt - b.write.savedAt)) {
    const { name, savedAt, texts } = write;
    if (isReadable(texts)) await store.write(write);
    else await store.add([{ role: 'named', name: `${name} (unreadable)`, savedAt, texts }], '');
    scratch.remove(key);
  }
}
