import type { Reply } from '../../core/game/game.ts';
import { openableAmong } from '../../formats/file-kinds.ts';
import type { App } from '../app.ts';
import { restoreIfBackup } from '../browser/backups.ts';
import { ask, importAsking } from './importing.ts';

/** Opens what the player has picked or dropped. The reply comes once any questions are answered, in words for a player. */
export async function openFiles(app: App, files: readonly File[]): Promise<Reply> {
  const restored = files.length === 1 && (await restoreIfBackup(app, files[0]));
  if (restored) return restored;
  for (const file of files) app.files.offer(file);
  const names = files.map(({ name }) => name);
  const entries = await openableAmong(names, (name) => app.files.read(name));
  const { last } = app.importing;
  // A tileset may follow the map that lacked it.
  if (entries.length === 0 && last?.missing.some((name) => names.includes(name)))
    return importAsking(app, last.answers);
  if (entries.length < 2) {
    const tileset = names.find((name) => /\.ts[xj]$/i.test(name));
    return importAsking(app, { file: entries[0] ?? tileset ?? names[0] });
  }
  const problem = `${entries.length} of these files could be opened.`;
  const answers = { file: entries[0] };
  const chosen = await ask(app, { problem, asks: ['entry'], entries, answers, isRefusal: false });
  if (!chosen) return { ok: false, code: 'missing_argument', message: 'No file was opened.' };
  return importAsking(app, { file: `${chosen.entry}` });
}
