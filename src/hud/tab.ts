import { promisifyRequest, type UseStore } from 'idb-keyval';
import { quoted } from '../core/state/refusal.ts';
import { showBanner } from './banner.tsx';

export interface Slot {
  text: string;
  savedAt: number;
  /** Which tab wrote it, and when that tab was opened. */
  tab?: string;
  openedAt?: number;
}

/** Two tabs saved under one name. The later game has the name, and the earlier, of the tab `from`, is in `keptAs`. */
interface Move {
  name: string;
  keptAs: string;
  from?: string;
}

/** The key of a save that was left on the way out: the slot's name and the tab. Arrays sort after all text. */
type LeftKey = [name: string, tab: string];

/** The tabs that are open. Outside HTTPS and localhost there are no locks, and none are known. */
async function openTabs(): Promise<(string | undefined)[]> {
  const state = await navigator.locks?.query().catch(() => undefined);
  return state?.held?.map(({ name }) => name) ?? [];
}

/** Puts a save in its slot. If that holds another live tab's game, the earlier of the two moves aside. */
async function settle(
  saves: IDBObjectStore,
  name: string,
  slot: Slot,
  open: (string | undefined)[],
): Promise<Move | undefined> {
  const read = (key: string): Promise<Slot | undefined> => promisifyRequest(saves.get(key));
  const held = await read(name);
  const isRival =
    held?.tab !== undefined &&
    held.tab !== slot.tab &&
    held.text !== slot.text &&
    (open.includes(held.tab) || held.savedAt > (slot.openedAt ?? 0));
  if (!isRival) return void saves.put(slot, name);
  const [earlier, later] = held.savedAt > slot.savedAt ? [slot, held] : [held, slot];
  // Each tab has one slot on the side, however often the two take turns.
  for (let n = 1; ; n++) {
    const keptAs = `${name} (other tab${n > 1 ? ` ${n}` : ''})`;
    const there = await read(keptAs);
    if (there && there.tab !== earlier.tab) continue;
    saves.put(earlier, keptAs);
    saves.put(later, name);
    return { name, keptAs, from: earlier.tab };
  }
}

/** This page as one of several that write to the same slots. */
export class Tab {
  private readonly id = `switchback-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  private readonly openedAt = Date.now();
  private readonly channel = new BroadcastChannel('switchback-saves');
  private readonly told = new Set<string>();

  constructor() {
    // The lock is held for as long as the page lives.
    navigator.locks?.request(this.id, () => new Promise(() => {})).catch(() => {});
    this.channel.addEventListener('message', ({ data }: MessageEvent<Move>) => {
      if (data.from === this.id) this.tell(data);
    });
  }

  write(store: UseStore, name: string, text: string): Promise<void> {
    const slot = this.slotOf(text);
    const key: LeftKey = [name, this.id];
    return this.transact(store, async (saves, open) => {
      const left = await promisifyRequest<Slot | undefined>(saves.get(key));
      if (left && left.savedAt <= slot.savedAt) saves.delete(key);
      return [await settle(saves, name, slot, open)];
    });
  }

  /** A closing page gets no answer to a read, so this writes blind, under a key of the tab's own. */
  leave(store: UseStore, name: string, text: string): Promise<void> {
    const slot = this.slotOf(text);
    return store('readwrite', (saves) => {
      saves.put(slot, [name, this.id] satisfies LeftKey);
      saves.transaction.commit();
      return promisifyRequest(saves.transaction);
    });
  }

  /** Puts what was left by any tab into its slot. */
  recover(store: UseStore): Promise<void> {
    return this.transact(store, async (saves, open) => {
      const moves: (Move | undefined)[] = [];
      for (const key of await promisifyRequest(saves.getAllKeys(IDBKeyRange.lowerBound([])))) {
        const slot = await promisifyRequest<Slot>(saves.get(key));
        moves.push(await settle(saves, (key as LeftKey)[0], slot, open));
        saves.delete(key);
      }
      return moves;
    });
  }

  /** Autosaves clash again and again, so the player hears of each slot on the side once. */
  private tell({ name, keptAs, from }: Move): void {
    if (this.told.has(keptAs)) return;
    this.told.add(keptAs);
    const whose = from === this.id ? "This tab's game" : 'The earlier game';
    showBanner('tabs', `Two tabs have saved as ${quoted(name)}. ${whose} is kept as ${quoted(keptAs)}.`);
  }

  private slotOf(text: string): Slot {
    return { text, savedAt: Date.now(), tab: this.id, openedAt: this.openedAt };
  }

  private async transact(
    store: UseStore,
    change: (saves: IDBObjectStore, open: (string | undefined)[]) => Promise<(Move | undefined)[]>,
  ): Promise<void> {
    const open = await openTabs();
    const [moves] = await store('readwrite', (saves) => {
      const changed = change(saves, open);
      // A write that throws must take the ones before it back.
      changed.catch(() => saves.transaction.error || saves.transaction.abort());
      return Promise.all([changed, promisifyRequest(saves.transaction)]);
    });
    for (const move of moves) {
      if (!move) continue;
      this.channel.postMessage(move);
      this.tell(move);
    }
  }
}
