import type { Tab } from '../saves/games.ts';
import { newId } from '../saves/record.ts';

/** Each tab holds a lock for as long as it lives. Outside HTTPS and localhost there are no locks, and no tabs are known. */
export function thisTab(): Tab {
  const id = `switchback-${newId()}`;
  navigator.locks?.request(id, () => new Promise(() => {})).catch(() => {});
  return {
    id,
    openedAt: Date.now(),
    async openTabs() {
      const state = await navigator.locks?.query().catch(() => undefined);
      return state?.held?.flatMap(({ name }) => name ?? []) ?? [];
    },
  };
}
