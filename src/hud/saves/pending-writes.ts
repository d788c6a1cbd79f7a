import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Pack } from '../../core/sim/mine.ts';
import { isReadable, isSameStamp, mineOf, type Stamp, summaryOf, textsOf } from './record.ts';
import type { NamedSave, RecordStore, Write } from './record-store.ts';
import { replay } from './replay.ts';

// A closing page's transactions may be dropped, so the writes on their way are copied to local storage, which writes at once.
// A large game may not fit there, or the browser may end the page before its text is ready. So the orders and steps since
// the last write are left first: they are short, and they replay exactly.

const WRITE = 'switchback-unsaved ';
const NAMED = 'switchback-unsaved-named ';
const TAIL = 'switchback-journal ';
/** Characters from which a write is deflated. Local storage holds about five million. */
const LARGE = 1_000_000;
const DEFLATED = '!';

/** The part of local storage that saving uses. No method throws, and where storage is full or forbidden `set` does nothing. */
export interface LocalStore {
  entries(): [key: string, value: string][];
  set(key: string, value: string): void;
  remove(key: string): void;
}

/** A write that is still to be worked out, by replaying a journal on the record. */
export interface Tail extends Omit<Write, 'summary' | 'texts'> {
  /** For each write that the record may turn out to hold, what has been done since. */
  since: { stamp: Stamp; entries: (string | number)[] }[];
}

/** A named save, and when the tab that made it was opened. */
type LeftSave = NamedSave & { openedAt: number };

function packed(write: Write | LeftSave): string {
  const text = JSON.stringify(write);
  return text.length < LARGE ? text : DEFLATED + strFromU8(deflateSync(strToU8(text), { level: 1 }), true);
}

function unpacked<T>(value: string): T | undefined {
  try {
    return JSON.parse(
      value.startsWith(DEFLATED) ? strFromU8(inflateSync(strToU8(value.slice(1), true))) : value,
    );
  } catch {
    return undefined;
  }
}

export function leaveWrite(local: LocalStore, write: Write): void {
  local.set(WRITE + write.stamp.writer, packed(write));
}

/** Returns a function that takes it back. */
export function leaveNamedSave(local: LocalStore, save: LeftSave): () => void {
  const key = `${NAMED}${save.stamp.writer} ${save.stamp.serial}`;
  local.set(key, packed(save));
  return () => local.remove(key);
}

export function leaveTail(local: LocalStore, tail: Tail): void {
  local.set(TAIL + tail.stamp.writer, JSON.stringify(tail));
}

export function takeBack(local: LocalStore, writer: string): void {
  for (const prefix of [WRITE, TAIL]) local.remove(prefix + writer);
}

function leftUnder<T extends { stamp: Stamp }>(local: LocalStore, prefix: string): [key: string, left: T][] {
  return local.entries().flatMap(([key, value]): [string, T][] => {
    const left = key.startsWith(prefix) ? unpacked<T>(value) : undefined;
    return left?.stamp ? [[key, left]] : [];
  });
}

/** Undefined if the record has moved on, or if anything goes wrong, which leaves it at its last write. */
async function replayed(
  store: RecordStore,
  { since, ...write }: Tail,
  pack: Pack,
): Promise<Write | undefined> {
  try {
    const { entry, texts: stored } = await store.read(write.id);
    const journal = since.find(({ stamp }) => isSameStamp(stamp, entry.stamp));
    if (!journal) return undefined;
    const mine = mineOf(stored, pack);
    replay(mine, journal.entries);
    const texts = textsOf(mine);
    return isReadable(texts, pack) ? { ...write, summary: summaryOf(mine), texts } : undefined;
  } catch {
    return undefined;
  }
}

/** Stores what any page has left. A write that will not open is kept beside its record, and not in it. */
export async function recover(local: LocalStore, store: RecordStore, pack: Pack): Promise<void> {
  for (const [key, write] of leftUnder<Write>(local, WRITE)) {
    const { name, savedAt, texts } = write;
    if (isReadable(texts, pack)) await store.write(write);
    else await store.add([{ role: 'named', name: `${name} (unreadable)`, savedAt, texts }], '');
    local.remove(key);
  }
  for (const [key, { openedAt, ...save }] of leftUnder<LeftSave>(local, NAMED)) {
    await store.saveAs(
      save,
      ({ stamp, savedAt }) => stamp.writer !== save.stamp.writer && savedAt > openedAt,
    );
    local.remove(key);
  }
  for (const [key, tail] of leftUnder<Tail>(local, TAIL)) {
    const write = await replayed(store, tail, pack);
    if (write) await store.write(write);
    local.remove(key);
  }
}
