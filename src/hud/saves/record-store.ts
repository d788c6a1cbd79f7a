import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { type Entry, isSameStamp, newId, type Stamp, type Summary, type Texts } from './record.ts';
import type { Table, Transaction } from './table.ts';

/** One state of a game, on its way to its record. */
export interface Write extends Pick<Entry, 'id' | 'role' | 'savedAt' | 'stamp' | 'isWanted' | 'originalId'> {
  /** What the record held when the game was opened from it. */
  base?: Stamp;
  /** For a record that has no name yet. */
  name: string;
  summary: Summary;
  texts: Texts;
}

/** A named save, on its way to its record. */
export interface NamedSave extends Pick<Entry, 'name' | 'savedAt' | 'stamp' | 'summary'> {
  texts: Texts;
}

export interface StoredRecord {
  entry: Entry;
  texts: Texts;
}

/** A record from elsewhere: a backup, or an earlier release. */
export interface IncomingRecord extends Pick<Entry, 'role' | 'name' | 'savedAt'> {
  texts: Texts;
}

/** Newest first. */
async function entriesIn(transaction: Transaction): Promise<Entry[]> {
  const keys = (await transaction.keys()).filter((key) => Array.isArray(key) && key[0] === 'entry');
  const entries = (await Promise.all(keys.map((key) => transaction.get(key)))) as Entry[];
  return entries.sort((a, b) => b.savedAt - a.savedAt);
}

/** The name, with a number after it if it is taken. */
export function freeName(wanted: string, entries: readonly Entry[]): string {
  const taken = new Set(entries.filter(({ role }) => role !== 'untouched').map(({ name }) => name));
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted} ${n}`;
  return name;
}

function put(transaction: Transaction, entry: Entry, texts?: Texts): Entry {
  transaction.put(['entry', entry.id], entry);
  if (texts) transaction.put(['texts', entry.id], texts);
  return entry;
}

function drop(transaction: Transaction, id: string): void {
  transaction.delete(['entry', id]);
  transaction.delete(['texts', id]);
  transaction.delete(['film', id]);
}

function dropUntouched(transaction: Transaction, entries: readonly Entry[], except: string): void {
  for (const { id, role } of entries) if (role === 'untouched' && id !== except) drop(transaction, id);
}

/** Stores each arrival that is not there already, and replaces nothing. `mark` follows a name that is taken. Resolves to how many were new. */
export async function admit(
  transaction: Transaction,
  arrivals: readonly IncomingRecord[],
  mark: string,
): Promise<number> {
  const entries = await entriesIn(transaction);
  let missing = arrivals;
  for (const { id, role, name } of entries) {
    const held = await transaction.get<Texts>(['texts', id]);
    // Two named saves of one moment are still two saves, each found by its name.
    const isHeld = (each: IncomingRecord): boolean =>
      each.role === role &&
      (role !== 'named' || name === each.name || name.startsWith(each.name + mark)) &&
      each.texts.save === held?.save &&
      each.texts.start === held.start;
    missing = missing.filter((each) => !isHeld(each));
  }
  for (const { texts, name, ...rest } of missing) {
    const id = newId();
    const isTaken = entries.some((each) => each.role === rest.role && each.name === name);
    const own = isTaken ? freeName(name + mark, entries) : name;
    const stamp = { writer: id, serial: 0 };
    entries.push(put(transaction, { ...rest, id, name: own, stamp, isWanted: true }, texts));
  }
  return missing.length;
}

/** All records, and the rules by which none is overwritten by anything but its own game. */
export class RecordStore {
  /** Told of each change that this page makes. */
  readonly listeners = new Set<() => void>();
  /** The record from which each game was read, as it was then. */
  readonly sources = new WeakMap<Mine, Entry>();
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
  }

  list(): Promise<Entry[]> {
    return this.table('readonly', entriesIn);
  }

  read(id: string): Promise<StoredRecord> {
    return this.table('readonly', async (transaction) => {
      const entry = await transaction.get<Entry>(['entry', id]);
      if (!entry) throw new Refusal('cannot_read', 'It has been deleted.');
      return { entry, texts: (await transaction.get<Texts>(['texts', id])) ?? { save: '' } };
    });
  }

  /**
   * If another writer has changed the record since this one opened it, the write starts a record of its own.
   * A write that arrives twice, or after a later one, changes nothing.
   */
  write({ base, texts, ...write }: Write): Promise<Entry> {
    return this.change(async (transaction) => {
      const entries = await entriesIn(transaction);
      const { writer, serial } = write.stamp;
      const wanted = entries.find(({ id }) => id === write.id);
      const held =
        entries.find(({ stamp }) => stamp.writer === writer) ??
        (isSameStamp(wanted?.stamp, base) ? wanted : undefined);
      if (held?.stamp.writer === writer && held.stamp.serial >= serial) return held;
      const others = entries.filter((each) => each !== held);
      if (held) {
        const { levelName } = write.summary;
        const isRetitled = levelName !== '' && levelName !== (held.summary?.levelName ?? levelName);
        const fresh = held.role === 'untouched' ? write.name : isRetitled ? levelName : undefined;
        const name = fresh === undefined ? held.name : freeName(fresh, others);
        const isWanted = write.isWanted || held.isWanted;
        return put(transaction, { ...write, id: held.id, name, picture: held.picture, isWanted }, texts);
      }
      const id = wanted ? newId() : write.id;
      const name = freeName(wanted?.role === 'game' ? `${wanted.name} (other tab)` : write.name, others);
      dropUntouched(transaction, entries, id);
      return put(transaction, { ...write, id, name }, texts);
    });
  }

  /** Replaces the named save, unless `isRival` says that it is another tab's. Resolves to the name to which such a one was moved. */
  saveAs({ texts, ...save }: NamedSave, isRival: (held: Entry) => boolean): Promise<string | undefined> {
    return this.change(async (transaction) => {
      const entries = await entriesIn(transaction);
      const held = entries.find(({ role, name }) => role === 'named' && name === save.name);
      if (held?.stamp.writer === save.stamp.writer && held.stamp.serial >= save.stamp.serial)
        return undefined;
      const moved = held && isRival(held) ? freeName(`${save.name} (other tab)`, entries) : undefined;
      if (held && moved) put(transaction, { ...held, name: moved });
      put(transaction, { ...save, role: 'named', id: held && !moved ? held.id : newId() }, texts);
      return moved;
    });
  }

  add(arrivals: readonly IncomingRecord[], mark: string): Promise<number> {
    return this.change((transaction) => admit(transaction, arrivals, mark));
  }

  /** Makes a game the one that was played last. */
  markOpened(id: string, savedAt: number): Promise<void> {
    return this.change(async (transaction) => {
      const entries = await entriesIn(transaction);
      const entry = entries.find((each) => each.id === id);
      if (entry) put(transaction, { ...entry, savedAt });
      dropUntouched(transaction, entries, id);
    });
  }

  /** Notes what was learnt from reading a record, unless it has been written since. */
  annotate({ id, stamp }: Entry, notes: Pick<Entry, 'summary' | 'picture' | 'problem'>): Promise<void> {
    return this.change(async (transaction) => {
      const entry = await transaction.get<Entry>(['entry', id]);
      if (entry && isSameStamp(entry.stamp, stamp)) put(transaction, { ...entry, ...notes });
    });
  }

  rename(id: string, name: string): Promise<void> {
    return this.change(async (transaction) => {
      const entries = await entriesIn(transaction);
      const entry = entries.find((each) => each.id === id);
      if (!entry || entry.name === name) return;
      if (freeName(name, entries) !== name)
        throw new Refusal('bad_argument', `The name ${quoted(name)} is taken.`);
      put(transaction, { ...entry, name, isWanted: true });
    });
  }

  remove(id: string): Promise<void> {
    return this.change(async (transaction) => drop(transaction, id));
  }

  private async change<T>(action: (transaction: Transaction) => Promise<T>): Promise<T> {
    const result = await this.table('readwrite', action);
    for (const listener of this.listeners) listener();
    return result;
  }
}
