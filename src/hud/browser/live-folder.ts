import { attempt, Refusal } from '../../core/base/refusal.ts';
import { type Folder, install } from '../../core/game/install.ts';
import { LEVELS, reopenLevel } from '../../core/game/levels.ts';
import type { Play } from '../../tools/play.ts';

/** Follows a designer's folder, if the server that the page came from has one. */
export class LiveFolder {
  /** What is wrong with the folder as it is now. The last version that was right is the one in use. */
  mistake?: string;
  /** Resolves once the folder is installed, since a save may need it. */
  readonly ready: Promise<void>;
  play?: Play;

  constructor() {
    const address = document.querySelector<HTMLMetaElement>('meta[name="switchback-folder"]')?.content;
    this.ready = new Promise((resolve) => {
      if (!address) return resolve();
      const feed = new EventSource(address);
      feed.addEventListener('error', () => resolve());
      feed.addEventListener('message', ({ data }) => {
        this.take(JSON.parse(data));
        resolve();
      });
    });
  }

  private take({ files, problem }: { files: Folder; problem?: string }): void {
    const { play } = this;
    const id = play?.mine.levelId ?? '';
    const before = LEVELS.get(id);
    const outcome = problem ? new Refusal('cannot_read', problem) : attempt(() => install(files, play?.mine));
    this.mistake = outcome instanceof Refusal ? outcome.message : undefined;
    if (play && LEVELS.has(id) && LEVELS.get(id) !== before) {
      // The attempt so far keeps its record, as it does when the player restarts.
      if (!play.isEditing) play.mine.emit({ kind: 'leaving', to: 'play' });
      reopenLevel(play.mine, id);
      play.select(undefined);
    }
    play?.update();
  }
}
