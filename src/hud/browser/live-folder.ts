import { attempt, Refusal } from '../../core/base/refusal.ts';
import { reopenLevel } from '../../core/game/campaign.ts';
import { snapshotOf } from '../../core/game/opening.ts';
import type { Folder } from '../../core/game/packs.ts';
import { changePack, packOf, SHIPPED_PACK } from '../../core/game/packs.ts';
import { sheetOf } from '../../look/sheet.ts';
import type { Play } from '../../tools/play/play.ts';

/** Follows a designer's folder, if the server that the page came from has one. */
export class LiveFolder {
  /** What is wrong with the folder as it is now. The last version that was right is the one in use. */
  mistake?: string;
  /** Resolves once the folder is installed, since a save may need it. */
  readonly ready: Promise<void>;
  /** The shipped pack, with the last version that was right laid over it. */
  pack = SHIPPED_PACK;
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

  private install(files: Folder): void {
    const pack = packOf(files, this.pack);
    sheetOf(pack);
    const mine = this.play?.mine;
    if (mine) changePack(mine, pack);
    if (mine && pack.content !== this.pack.content) {
      // The orders so far were given with other content, so a script of the game begins here.
      const text = snapshotOf(mine);
      mine.journal.restart([], { text: () => text });
    }
    if (pack.sheet !== this.pack.sheet) this.play?.emit({ kind: 'remade' });
    this.pack = pack;
  }

  private take({ files, problem }: { files: Folder; problem?: string }): void {
    const { play } = this;
    const id = play?.mine.levelId ?? '';
    const before = this.pack.levels.get(id);
    const outcome = problem ? new Refusal('cannot_read', problem) : attempt(() => this.install(files));
    this.mistake = outcome instanceof Refusal ? outcome.message : undefined;
    if (play && this.pack.levels.has(id) && this.pack.levels.get(id) !== before) {
      // The attempt so far keeps its record, as it does when the player restarts.
      if (!play.isEditing) play.mine.emit({ kind: 'leaving', to: 'play' });
      reopenLevel(play.mine, id);
      play.inspection.select(undefined);
    }
    play?.update();
  }
}
