import { z } from 'zod';
import { LocalRecord } from './local-record.ts';

// A browser that is short of space may clear a site's storage, unless it has agreed to keep it. Only over HTTPS and
// on localhost is there a `navigator.storage` to ask.

const kept = new LocalRecord('persistence', z.object({ hasAsked: z.boolean().default(false) }));

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}

export async function askToPersist(): Promise<boolean> {
  kept.change(() => ({ hasAsked: true }));
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** Firefox puts the question to the player, so the game asks by itself only once. */
export function askToPersistOnce(): void {
  if (!kept.value.hasAsked) void askToPersist();
}
