import { finish } from '../../../core/base/resumable.ts';
import { type Verdict, verdictsOf } from '../../../core/doctor/verdicts.ts';
import type { Notice } from '../../../core/sim/notice.ts';
import { BackgroundTask } from '../../play/background-task.ts';
import type { ClockedGame } from '../../play/memo.ts';

interface WatchedGame extends ClockedGame {
  readonly notices: readonly Notice[];
}

/** The verdicts on a game. They follow an order or a paused game at once, and a running game a little each frame. */
export class VerdictWatch {
  private readonly game: WatchedGame;
  private latest: Verdict[] = [];
  /** What the last were begun from. */
  private source?: { notices: readonly Notice[]; nav: object; orders: number; layout: number };
  private task?: BackgroundTask<Verdict[]>;

  constructor(game: WatchedGame) {
    this.game = game;
  }

  get verdicts(): readonly Verdict[] {
    const { mine, notices, clock } = this.game;
    if (notices === this.source?.notices) return this.latest;
    const mayLag = clock?.paused === false && !this.task && this.isSameGame();
    this.source = { notices, nav: mine.nav, orders: mine.journal.orders, layout: mine.nav.layout };
    const work = verdictsOf(
      mine,
      notices.filter(({ isMinor }) => !isMinor),
    );
    this.task = mayLag ? new BackgroundTask(work) : undefined;
    if (!mayLag) this.latest = finish(work);
    return this.latest;
  }

  /** Returns true when there are new verdicts. */
  workSlice(): boolean {
    const { task, game } = this;
    if (!task) return false;
    // The work reads the live graph, so it cannot go on over a changed one.
    const isStale = !this.isSameGame() || this.source?.layout !== game.mine.nav.layout;
    if (!isStale && !task.workSlice()) return false;
    [this.latest, this.task] = [task.outcome ?? finish(verdictsOf(game.mine)), undefined];
    return true;
  }

  private isSameGame(): boolean {
    const { nav, journal } = this.game.mine;
    return this.source?.nav === nav && this.source.orders === journal.orders;
  }
}
