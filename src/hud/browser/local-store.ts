import type { LocalStore } from '../saves/pending-writes.ts';

/** Local storage throws when it is full or forbidden. That is ignored here, since the autosave already tells the player when storage fails. */
function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const localStore: LocalStore = {
  entries: () => quietly(() => Object.entries<string>(localStorage)) ?? [],
  set: (key, value) => quietly(() => localStorage.setItem(key, value)),
  remove: (key) => quietly(() => localStorage.removeItem(key)),
};
