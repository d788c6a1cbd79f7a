import { Refusal } from '../../../core/base/refusal.ts';
import type { Reply } from '../../../core/game/game.ts';
import type { App } from '../../app.ts';
import { report, stemOf } from '../../saves/actions.ts';
import { subjectOf } from './projector.ts';

/** Downloads a PNG of all the ground that has been worked, or with none, of what is in sight. */
export function savePicture(app: App): Promise<Reply> {
  const { play, files, games, recorder } = app;
  return report(app, async () => {
    const rect = subjectOf(await recorder.frames(), play.mine.world.terrain) ?? play.decks.seen;
    const picture = await new Promise<Blob | null>((take) => play.emit({ kind: 'picture', rect, take }));
    if (!picture) throw new Refusal('cannot_write', 'The picture could not be taken. Try again.');
    const file = `${stemOf(games.autosave.name)}.png`;
    await files.write(file, new Uint8Array(await picture.arrayBuffer()));
    return { message: `Saved ${file}.` };
  });
}
