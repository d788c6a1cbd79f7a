import { Refusal } from '../../core/base/refusal.ts';
import { counted } from '../../core/base/wording.ts';
import type { Result } from '../../core/commands/order.ts';
import type { Reply } from '../../core/game/game.ts';
import type { App } from '../app.ts';
import { report } from '../saves/actions.ts';
import {
  checkBackupSize,
  HEADER_BYTES,
  isBackup,
  readBackup,
  recordsToBackUp,
  restoreRecords,
  writeBackup,
} from '../saves/backup.ts';
import { replyTo } from '../saves/reply.ts';
import { shelve, shelvedTexts } from './blueprint-library.ts';
import { storageRefusal } from './indexed-table.ts';
import { restoreProgress, storedProgress } from './progress.ts';
import { chosenSettings, restoreSettings } from './stored-settings.ts';

function refuse(error: unknown): never {
  throw storageRefusal(error, 'cannot_write');
}

export function downloadBackup(app: App): Promise<Reply> {
  return replyTo(async () => {
    const isSaved = await app.games.autosave.save();
    await app.games.catchUp();
    const records = await recordsToBackUp(app.games.store);
    const blueprints = await shelvedTexts().catch(refuse);
    const bytes = writeBackup({
      records,
      blueprints,
      progress: storedProgress(),
      settings: chosenSettings(),
    });
    await app.files.write(`switchback-backup-${new Date().toISOString().slice(0, 10)}.json`, bytes);
    const parts = `${counted(records.length, 'game')}, ${counted(blueprints.length, 'blueprint')}`;
    const gap = isSaved ? '' : ' The open game could not be saved first, so export it as well.';
    return { message: `Backed up ${parts}, your stars and your settings.${gap}` };
  });
}

async function restore(app: App, file: File): Promise<Result> {
  checkBackupSize(file.size);
  const text = await file.text().catch(({ message }: Error) => {
    throw new Refusal('cannot_read', `Cannot read ${file.name}: ${message}`);
  });
  const { records, blueprints, progress, settings } = readBackup(text);
  await app.games.catchUp();
  const games = await restoreRecords(app.games.store, records);
  const fresh = await shelve(blueprints).catch(refuse);
  const stars = restoreProgress(progress);
  restoreSettings(app.play, settings);
  const parts = `${counted(games, 'game')}, ${counted(fresh, 'blueprint')} and ${counted(stars, 'star')}`;
  return {
    message:
      games + fresh + stars === 0
        ? 'All that is in the backup is here already.'
        : `Restored ${parts}. Nothing was replaced.`,
  };
}

export function restoreBackup(app: App, file: File): Promise<Reply> {
  return replyTo(() => restore(app, file));
}

/** Restores a picked or dropped file if it is a backup, and shows the reply. Resolves to undefined for any other file. */
export async function restoreIfBackup(app: App, file: File): Promise<Reply | undefined> {
  const header = await file
    .slice(0, HEADER_BYTES)
    .text()
    .catch(() => '');
  return isBackup(header) ? report(app, () => restore(app, file)) : undefined;
}
