import { Refusal } from '../../core/base/refusal.ts';
import { quoted } from '../../core/base/wording.ts';
import type { Mine, Pack } from '../../core/sim/mine.ts';
import { carryOver } from './carry-over.ts';
import { type LocalStore, recover } from './pending-writes.ts';
import { mineOf, problemOf } from './record.ts';
import type { RecordStore } from './record-store.ts';
import type { Table } from './table.ts';

/** For a change that can wait: a full store must not keep a game from opening, and the autosave reports it. */
export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

/** The game in a record. One that will not open keeps its texts, and its entry says why. */
export async function readGame(store: RecordStore, id: string, pack: Pack): Promise<Mine> {
  const { entry, texts } = await store.read(id);
  let mine: Mine;
  try {
    mine = mineOf(texts, pack);
  } catch (error) {
    const problem = problemOf(error);
    await store.annotate(entry, { problem }).catch(ignoreRefusal);
    const code = error instanceof Refusal ? error.code : 'bad_save';
    throw new Refusal(code, `${quoted(entry.name)} ${problem}. It is kept as it is.`);
  }
  if (entry.problem) await store.annotate(entry, { problem: undefined }).catch(ignoreRefusal);
  store.sources.set(mine, entry);
  return mine;
}

/** Takes in what earlier visits left, and reads the game that was played last. */
export async function lastGame(
  table: Table,
  store: RecordStore,
  local: LocalStore,
  pack: Pack,
): Promise<Mine | undefined> {
  await carryOver(table, local);
  await recover(local, store, pack).catch(ignoreRefusal);
  const last = (await store.list()).find(({ role, problem }) => role !== 'named' && !problem);
  return last && readGame(store, last.id, pack);
}
