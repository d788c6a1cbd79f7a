import { promisifyRequest, type UseStore } from 'idb-keyval';
import { quoted } from '../../core/state/refusal.ts';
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

/** How the key of a save that was left on the way out begins. */
const LEFT = 'switchback-left';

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
  /** Saves on their way to their slots, and the names of those that have been left, by `leave`. */
  private readonly unfinished = new Map<string, Slot>();
  private readonly left = new Set<string>();

  constructor() {
    // The lock is held for as long as the page lives.
    navigator.locks?.request(this.id, () => new Promise(() => {})).catch(() => {});
    this.channel.addEventListener('message', ({ data }: MessageEvent<Move>) => {
      if (data.from === this.id) this.tell(data);
    });
  }

  async write(store: UseStore, name: string, text: string): Promise<void> {
    const slot: Slot = { text, savedAt: Date.now(), tab: this.id, openedAt: this.openedAt };
    this.unfinished.set(name, slot);
    try {
      await this.transact(store, name, slot);
      if (this.unfinished.get(name) === slot && this.left.delete(name))
        localStorage.removeItem(this.keyOf(name));
    } finally {
      if (this.unfinished.get(name) === slot) this.unfinished.delete(name);
    }
  }

  /** A closing page's transactions may be dropped, so the saves on their way are copied to local storage, which writes at once. */
  leave(): void {
    for (const [name, slot] of this.unfinished) {
      try {
        localStorage.setItem(this.keyOf(name), JSON.stringify([name, slot]));
        this.left.add(name);
      } catch {
        // It holds about 5 MB. A larger save has to go through in time.
      }
    }
  }

  /** Puts what was left by any tab into its slot. */
  async recover(store: UseStore): Promise<void> {
    for (const [key, record] of Object.entries<string>(localStorage)) {
      if (!key.startsWith(LEFT)) continue;
      const [name, slot]: [string, Slot] = JSON.parse(record);
      await this.transact(store, name, slot);
      localStorage.removeItem(key);
    }
  }

  /** Autosaves clash again and again, so the player hears of each slot on the side once. */
  private tell({ name, keptAs, from }: Move): void {
    if (this.told.has(keptAs)) return;
    this.told.add(keptAs);
    const whose = from === this.id ? "This tab's game" : 'The earlier game';
    showBanner('tabs', `Two tabs have saved as ${quoted(name)}. ${whose} is kept as ${quoted(keptAs)}.`);
  }

  private keyOf(name: string): string {
    return `${LEFT} ${this.id} ${name}`;
  }

  private async transact(store: UseStore, name: string, slot: Slot): Promise<void> {
    const open = await openTabs();
    const [move] = await store('readwrite', (saves) => {
      const changed = settle(saves, name, slot, open);
      // A write that throws must take the ones before it back.
      changed.catch(() => saves.transaction.error || saves.transaction.abort());
      return Promise.all([changed, promisifyRequest(saves.transaction)]);
    });
    if (!move) return;
    this.channel.postMessage(move);
    this.tell(move);
  }
}
