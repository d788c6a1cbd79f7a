/** A record's entry, its texts or its time-lapse, by id; or by its name, a slot of Switchback 0.1. */
export type Key = ['entry' | 'texts' | 'film', string] | string;

export interface Transaction {
  keys(): Promise<Key[]>;
  get<T>(key: Key): Promise<T | undefined>;
  put(key: Key, value: unknown): void;
  delete(key: Key): void;
}

/**
 * Stored values that all tabs share. An action is applied whole or not at all, and may wait for nothing but its own
 * transaction. A failure is a `Refusal` whose message gives the cause.
 */
export type Table = <T>(
  mode: 'readonly' | 'readwrite',
  action: (transaction: Transaction) => Promise<T>,
) => Promise<T>;
