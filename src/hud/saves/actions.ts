import { quoted, Refusal } from '../../core/base/refusal.ts';
import type { Result } from '../../core/commands/order.ts';
import { worldToKeep } from '../../core/features/editor/modes.ts';
import { type Reply, replyOf } from '../../core/game/game.ts';
import { newMine } from '../../core/game/new-game.ts';
import { writeSave } from '../../core/saves/save.ts';
import type { Mine, Pack } from '../../core/sim/mine.ts';
import type { App } from '../app.ts';
import { type Entry, withoutPlaytest } from './record.ts';

// What the buttons of the title and the menu do with a record.

/** Runs an action, and shows its refusal, or its message if it has one. */
export async function report({ play }: App, action: () => Promise<Result>): Promise<Reply> {
  const outcome = await action().catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
  const reply = replyOf(outcome);
  if (reply.message) play.emit({ kind: 'replied', reply });
  play.update();
  return reply;
}

/** The site that stands behind the title when there is no game to go on with. */
export function scenery(pack: Pack): Mine {
  const mine = newMine({ site: 'generated' }, pack);
  mine.journal.origin = { line: 'new generated' };
  return mine;
}

/** Goes to a record's game, paused. */
export function openRecord(app: App, id: string): Promise<Reply> {
  const { games, play, session, front } = app;
  return report(app, async () => {
    const mine = await games.newest(id);
    if (mine !== play.mine) session.open(mine);
    front.toGame();
    return { message: '' };
  });
}

/** Runs the game that is behind the title, from where any tab has got to with it. */
export async function continueGame(app: App): Promise<void> {
  if ((await openRecord(app, app.games.autosave.id)).ok) app.front.resume();
}

export function renameRecord(app: App, { id }: Entry, name: string): Promise<Reply> {
  return report(app, async () => {
    await app.games.store.rename(id, name);
    return { message: '' };
  });
}

/** Deleting the open game also closes it, so that no game is left open without a record. */
export function deleteRecord(app: App, { id, name }: Entry): Promise<Reply> {
  const { games, session, front } = app;
  return report(app, async () => {
    if (id === games.autosave.id) {
      await games.autosave.abandon();
      session.open(scenery(session.pack));
      games.autosave.standBy();
      front.closeGame();
    }
    await games.store.remove(id);
    return { message: `Deleted ${quoted(name)}.` };
  });
}

/** The player's own name for a game, without what a file's name may not hold. */
export function fileNameOf(name: string): string {
  const stem = name.slice(0, 60).replace(/[\p{C}\s"*/:<>?\\|]+/gu, ' ');
  return `${stem.replace(/^[. ]+|[. ]+$/g, '') || 'switchback'}.save.json`;
}

async function download({ files }: App, name: string, text: string): Promise<Result> {
  await files.write(fileNameOf(name), text);
  return { message: `Exported ${fileNameOf(name)}.` };
}

export function exportRecord(app: App, { id, name }: Entry): Promise<Reply> {
  return report(app, async () => {
    await app.games.autosave.save();
    return download(app, name, withoutPlaytest((await app.games.store.read(id)).texts).save);
  });
}

/** It needs no storage, so it is the way out when that fails. */
export function exportOpenGame(app: App): Promise<Reply> {
  return report(app, () => download(app, app.games.autosave.name, writeSave(worldToKeep(app.play.mine))));
}
