import { z } from 'zod';
import { FIRST_FAULT } from '../../core/base/json.ts';
import { Refusal } from '../../core/base/refusal.ts';
import { progressSchema } from '../browser/progress.ts';
import { settingsSchema } from '../browser/stored-settings.ts';
import type { IncomingRecord, RecordStore } from './record-store.ts';

// One file of all that the browser stores. Saves are in it as their own texts, each with its own version.

const FORMAT = 'switchback-backup';
const VERSION = 1;
const MAX_BYTES = 256 * 2 ** 20;
/** Of games and saves, and of blueprints. */
const MAX_ITEMS = 5000;
/** Bytes at the start of a file within which a backup names its format. */
export const HEADER_BYTES = 256;

const backupSchema = z.object({
  records: z.array(
    z.object({
      role: z.enum(['game', 'named']),
      name: z.string(),
      savedAt: z.number().min(0),
      texts: z.object({ save: z.string(), start: z.string().optional(), isPlaytest: z.boolean().optional() }),
    }),
  ),
  blueprints: z.array(z.string()),
  progress: progressSchema,
  settings: settingsSchema,
});
export type Backup = z.infer<typeof backupSchema>;

const PART_NAMES: Record<keyof Backup, string> = {
  records: 'games',
  blueprints: 'blueprints',
  progress: 'stars',
  settings: 'settings',
};

export function isBackup(header: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(header);
}

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new Refusal('too_large', `A backup holds ${MAX_BYTES / 2 ** 20} MB at most, and this is more.`);
}

function checkCounts({ records, blueprints }: Backup): void {
  if (Math.max(records.length, blueprints.length) > MAX_ITEMS)
    throw new Refusal('too_large', `A backup holds ${MAX_ITEMS} games and ${MAX_ITEMS} blueprints at most.`);
}

/** Every record but an untouched game's, whether it opens or not. */
export async function recordsToBackUp(store: RecordStore): Promise<Backup['records']> {
  const records: Backup['records'] = [];
  let size = 0;
  for (const { id, role, name, savedAt } of await store.list()) {
    if (role === 'untouched') continue;
    const { texts } = await store.read(id);
    size += texts.save.length + (texts.start?.length ?? 0);
    checkBackupSize(size);
    records.push({ role, name, savedAt, texts });
  }
  return records;
}

/** Refuses to write what `readBackup` would refuse. */
export function writeBackup(backup: Backup): Uint8Array {
  checkCounts(backup);
  const bytes = new TextEncoder().encode(
    `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 1)}\n`,
  );
  checkBackupSize(bytes.length);
  return bytes;
}

/** A whole backup, or a refusal. */
export function readBackup(text: string): Backup {
  const damaged = (how: string): Refusal =>
    new Refusal('bad_backup', `The backup is damaged: ${how}. Nothing was restored.`);
  if (!isBackup(text.slice(0, HEADER_BYTES)))
    throw new Refusal('bad_backup', 'This is not a Switchback backup. To open a save or a level, import it.');
  let given: { version?: unknown };
  try {
    given = JSON.parse(text);
  } catch {
    throw damaged('it has been cut short or altered');
  }
  if (typeof given.version === 'number' && given.version > VERSION)
    throw new Refusal(
      'backup_too_new',
      'The backup is from a newer Switchback. Update the game to restore it.',
    );
  if (given.version !== VERSION) throw damaged('it does not say which version it is');
  const { data, error } = backupSchema.safeParse(given, FIRST_FAULT);
  if (error) throw damaged(`its ${PART_NAMES[error.issues[0].path[0] as keyof Backup]} cannot be read`);
  checkCounts(data);
  return data;
}

/** Adds the records that are not stored, and replaces none. Resolves to how many that was. */
export function restoreRecords(store: RecordStore, records: readonly IncomingRecord[]): Promise<number> {
  // A date from a clock that ran ahead would stay at the top of the list.
  const dated = records.map((record) => ({ ...record, savedAt: Math.min(record.savedAt, Date.now()) }));
  return store.add(dated, ' (backup)');
}
