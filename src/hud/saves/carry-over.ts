import { z } from 'zod';
import type { LocalStore } from './pending-writes.ts';
import { admit, type IncomingRecord } from './record-store.ts';
import type { Table } from './table.ts';

// Switchback 0.1 kept each save in a slot under its name, and filled two of them itself.

export const AUTOSAVE = 'Autosave';
export const PREVIOUS = 'Previous game';
/** How the key begins under which its closing pages left a slot in local storage. */
const LEFT = 'switchback-left ';

const slotSchema = z.object({
  text: z.string(),
  savedAt: z.number().catch(0),
  /** Which tab wrote it, and when that tab was opened. */
  tab: z.string().optional(),
  openedAt: z.number().default(0),
});
type Slot = z.infer<typeof slotSchema>;

function leftSlot(value: string): [string, Slot] | undefined {
  try {
    return z.tuple([z.string(), slotSchema]).parse(JSON.parse(value));
  } catch {
    return undefined;
  }
}

/** Whether a slot was written over knowingly: by its own tab, or by one that was opened afterwards. */
function isReplaced(slot: Slot, by: Slot): boolean {
  return by.tab === slot.tab || by.openedAt >= slot.savedAt;
}

/** Newest first, so that of two tabs' slots the later keeps the name. */
function arrivalsOf(slots: readonly [string, Slot][]): IncomingRecord[] {
  const sorted = slots.toSorted(([, a], [, b]) => b.savedAt - a.savedAt);
  const lastPlayed = sorted.find(([name]) => name === AUTOSAVE)?.[1].savedAt ?? Number.POSITIVE_INFINITY;
  return sorted
    .filter(
      ([name, slot], n) => !sorted.slice(0, n).some(([other, by]) => other === name && isReplaced(slot, by)),
    )
    .map(([name, { text, savedAt }]) => ({
      role: name === AUTOSAVE || name === PREVIOUS ? 'game' : 'named',
      name,
      // Continue goes on with the autosave, as it did.
      savedAt: name === PREVIOUS ? Math.min(savedAt, lastPlayed - 1) : savedAt,
      texts: { save: text },
    }));
}

/** Turns every slot into a record of the same name and text, in one transaction. */
export async function carryOver(table: Table, local: LocalStore): Promise<void> {
  const left = local.entries().flatMap(([key, value]) => {
    const slot = key.startsWith(LEFT) ? leftSlot(value) : undefined;
    return slot ? [{ key, slot }] : [];
  });
  await table('readwrite', async (transaction) => {
    const slots = left.map(({ slot }) => slot);
    for (const key of await transaction.keys()) {
      if (typeof key !== 'string') continue;
      const slot = slotSchema.safeParse(await transaction.get(key)).data;
      if (!slot) continue;
      slots.push([key, slot]);
      transaction.delete(key);
    }
    if (slots.length > 0) await admit(transaction, arrivalsOf(slots), ' (other tab)');
  });
  for (const { key } of left) local.remove(key);
}
