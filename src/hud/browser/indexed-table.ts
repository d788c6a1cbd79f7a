import { createStore, promisifyRequest } from 'idb-keyval';
import { Refusal } from '../../core/base/refusal.ts';
import type { Key, Table, Transaction } from '../saves/table.ts';

const CAUSES: Record<string, string> = {
  QuotaExceededError: "The browser's storage is full. Delete a save, or export the game as a file.",
  SecurityError: 'The browser forbids this page to store anything. Export the game as a file instead.',
};

const saves = createStore('switchback', 'saves');

function transactionOn(store: IDBObjectStore): Transaction {
  return {
    keys: () => promisifyRequest(store.getAllKeys()) as Promise<Key[]>,
    get: (key) => promisifyRequest(store.get(key)),
    put: (key, value) => void store.put(value, key),
    delete: (key) => void store.delete(key),
  };
}

/** A failure of the browser's storage, in words for the player. */
export function storageRefusal(error: unknown, code: string): Refusal {
  if (error instanceof Refusal) return error;
  const { name = '', message = 'it gave no reason' } = (error ?? {}) as Partial<Error>;
  return new Refusal(code, CAUSES[name] ?? `The browser's storage failed: ${message}`);
}

/** The records, in IndexedDB. */
export const indexedTable: Table = async (mode, action) => {
  try {
    const [result] = await saves(mode, (store) => {
      const done = action(transactionOn(store));
      // A write that throws must take the ones before it back.
      done.catch(() => store.transaction.error || store.transaction.abort());
      return Promise.all([done, promisifyRequest(store.transaction)]);
    });
    return result;
  } catch (error) {
    throw storageRefusal(error, mode === 'readonly' ? 'cannot_read' : 'cannot_write');
  }
};
