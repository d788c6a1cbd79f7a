import { quoted } from '../../core/base/wording.ts';
import type { Result } from '../../core/commands/order.ts';
import type { Reply } from '../../core/game/game.ts';
import { newMine } from '../../core/game/new-game.ts';
import { writeGameFile } from '../../core/saves/game-file.ts';
import type { Mine, Pack } from '../../core/sim/mine.ts';
import type { App } from '../app.ts';
import type { Summary, Texts } from './record.ts';
import { type Entry, summaryOf, textsOf, withoutPlaytest } from './record.ts';
import { replyTo } from './reply.ts';

// What the buttons of the title and the menu do with a record.

/** Runs an action, and shows its refusal, or its message if it has one. */
export async function report({ play }: App, action: () => Promise<Result>): Promise<Reply> {
  const reply = await replyTo(action);
  if (reply.message) play.emit({ kind: 'replied', reply, isVerbatim: true });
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

/** The game that Continue goes on with: the one behind the title, or if that is only scenery, the latest that is stored. */
export function gameToContinue({
  front,
  games,
  play,
}: App): Pick<Entry, 'id' | 'name' | 'summary'> | undefined {
  const { id, name } = games.autosave;
  return front.canContinue ? { id, name, summary: summaryOf(play.mine) } : games.latest;
}

/** Runs that game, from where any tab has got to with it. */
export async function continueGame(app: App): Promise<void> {
  const game = gameToContinue(app);
  if (game && (await openRecord(app, game.id)).ok) app.front.resume();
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
export function stemOf(name: string): string {
  const stem = name.slice(0, 60).replace(/[\p{C}\s"*/:<>?\\|]+/gu, ' ');
  return stem.replace(/^[. ]+|[. ]+$/g, '') || 'switchback';
}

export function fileNameOf(name: string, kind: 'save' | 'game' = 'save'): string {
  return `${stemOf(name)}.${kind}.json`;
}

/** A plain save will do unless the game needs its level's start to be restarted. A campaign level's is found by its id. */
async function download({ files }: App, name: string, texts: Texts, summary?: Summary): Promise<Result> {
  const { save, start } = withoutPlaytest(texts);
  const isPlain = start === undefined || summary?.kind === 'campaign';
  const file = fileNameOf(name, isPlain ? 'save' : 'game');
  await files.write(file, isPlain ? save : writeGameFile({ save, start }));
  return { message: `Exported ${file}.` };
}

export function exportRecord(app: App, { id, name }: Entry): Promise<Reply> {
  return report(app, async () => {
    await app.games.autosave.save();
    const { texts, entry } = await app.games.store.read(id);
    return download(app, name, texts, entry.summary);
  });
}

/** It needs no storage, so it is the way out when that fails. */
export function exportOpenGame(app: App): Promise<Reply> {
  const { mine } = app.play;
  return report(app, () => download(app, app.games.autosave.name, textsOf(mine), summaryOf(mine)));
}
