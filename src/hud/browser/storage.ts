import { createStore, del, entries, get, type UseStore } from 'idb-keyval';
import type { Files } from '../../console/command.ts';
import { checkFileSize } from '../../core/state/limits.ts';
import { quoted, Refusal } from '../../core/state/refusal.ts';
import { textOf } from '../../formats/lines.ts';
import { type Slot, Tab } from './tab.ts';

export interface SlotInfo {
  name: string;
  savedAt: number;
}

const CAUSES: Record<string, string> = {
  QuotaExceededError: "the browser's storage is full. Delete a save, or export the game as a file",
  SecurityError: 'the browser forbids this page to store anything. Export the game as a file instead',
};

/** Saves in IndexedDB, files that the player has picked or dropped, and downloads. */
export class BrowserFiles implements Files {
  private readonly tab = new Tab();
  private readonly offered = new Map<string, File>();
  private store?: UseStore;

  /** Lets commands read a file by its name. */
  offer(file: File): void {
    this.offered.set(file.name, file);
  }

  async read(name: string): Promise<Uint8Array> {
    const file = this.offered.get(name);
    if (!file)
      throw new Refusal(
        'cannot_read',
        `${quoted(name)} has not been opened here. Drop it on the game, or pick it in the menu.`,
      );
    checkFileSize(name, file.size);
    const buffer = await file.arrayBuffer().catch((error: Error) => {
      throw new Refusal('cannot_read', `Cannot read ${name}: ${error.message}`);
    });
    return new Uint8Array(buffer);
  }

  async write(name: string, content: string | Uint8Array): Promise<void> {
    const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async readSave(name: string): Promise<string> {
    const slot = await this.stored('cannot_read', `Cannot load ${name}`, (store) => get<Slot>(name, store));
    if (slot) return String(slot.text);
    if (this.offered.has(name)) return textOf(await this.read(name));
    throw new Refusal('cannot_read', `There is no save named ${quoted(name)}.`);
  }

  /** One transaction: if it fails, the slot keeps what it held. */
  writeSave(name: string, text: string): Promise<void> {
    return this.stored('cannot_write', `Could not save ${name}`, (store) =>
      this.tab.write(store, name, text),
    );
  }

  /** For a page that may be closing. A save that does not get through reaches its slot at the next `recover`. */
  leave(): void {
    this.tab.leave();
  }

  recover(): Promise<void> {
    return this.stored('cannot_read', 'Cannot read the saves', (store) => this.tab.recover(store));
  }

  remove(name: string): Promise<void> {
    return this.stored('cannot_write', `Could not delete ${name}`, (store) => del(name, store));
  }

  /** Newest first. */
  async list(): Promise<SlotInfo[]> {
    const slots = await this.stored('cannot_read', 'Cannot list the saves', (store) =>
      entries<IDBValidKey, Slot>(store),
    );
    return slots
      .flatMap(([name, { savedAt }]) => (typeof name === 'string' ? [{ name, savedAt }] : []))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  private async stored<T>(
    code: string,
    failure: string,
    action: (store: UseStore) => Promise<T>,
  ): Promise<T> {
    try {
      this.store ??= createStore('switchback', 'saves');
      return await action(this.store);
    } catch (error) {
      this.store = undefined;
      const { name = '', message = 'the browser gave no reason' } = (error ?? {}) as Partial<Error>;
      throw new Refusal(code, `${failure}: ${CAUSES[name] ?? message}.`);
    }
  }
}
