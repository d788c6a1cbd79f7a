import type { Session } from '../console/session.ts';
import type { Reply } from '../core/game/game.ts';
import type { Play } from '../tools/play.ts';
import type { Sound } from './sound.ts';
import type { BrowserFiles } from './storage.ts';

/** What the panels work with. */
export interface App {
  play: Play;
  session: Session;
  files: BrowserFiles;
  sound: Sound;
}

/** Runs a command for a button, and shows its reply. */
export async function command(
  { play, session }: App,
  name: string,
  args: Record<string, unknown>,
): Promise<Reply> {
  const reply = await session.call(name, args);
  play.emit({ kind: 'replied', reply });
  play.update();
  return reply;
}

/** Opens a picked or dropped file: an elevation grid or an exported save. */
export function openFile(app: App, file: File, scale?: number): Promise<Reply> {
  app.files.offer(file);
  return command(app, 'import', { file: file.name, scale });
}
