import type { Session } from '../console/session.ts';
import type { Reply } from '../core/game/game.ts';
import { LINK_MARK } from '../formats/link.ts';
import type { Play } from '../tools/play.ts';
import type { LiveFolder } from './live-folder.ts';
import type { Sound } from './sound.ts';
import type { BrowserFiles } from './storage.ts';

/** What the panels work with. */
export interface App {
  play: Play;
  session: Session;
  files: BrowserFiles;
  sound: Sound;
  folder: LiveFolder;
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

/** Opens a picked or dropped file. */
export function openFile(app: App, file: File, scale?: number): Promise<Reply> {
  app.files.offer(file);
  return command(app, 'import', { file: file.name, scale });
}

/** Opens the level in the page's address, if there is one. The address is then made plain, so that a reload goes on with the game. */
export async function openLink(app: App): Promise<void> {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK_MARK)) return;
  if ((await command(app, 'open', { link: hash })).ok) history.replaceState(null, '', pathname + search);
}
