import type { Reply } from '../../core/game/game.ts';
import { type App, command } from '../app.ts';

/** Opens what the player has picked or dropped. */
export function openFiles(app: App, [file]: readonly File[]): Promise<Reply> {
  app.files.offer(file);
  return command(app, 'import', { file: file.name });
}
