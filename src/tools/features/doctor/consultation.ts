import { finish } from '../../../core/base/resumable.ts';
import { type Complaint, isWell } from '../../../core/doctor/complaints.ts';
import { type Diagnosis, diagnose } from '../../../core/doctor/diagnose.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { BackgroundTask } from '../../play/background-task.ts';
import { type ClockedGame, THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';

/** Changes with whatever could make another fix the right one: anyone's order, the foreman's too, or work on the site. */
function stampOf({ journal, nav, structures, world }: Mine): string {
  return [journal.orders, nav.layout, structures.revision, world.nextId].join();
}

/** One complaint that is before the doctor. It is looked into again whenever the site changes. */
export class Consultation {
  readonly complaint: Complaint;
  /** The last that was finished. */
  outcome?: Diagnosis;
  private readonly game: ClockedGame;
  private readonly mended = new ThrottledMemo<boolean>(THROTTLE_MS.diagnosis);
  private readonly stamps = new ThrottledMemo<string>(THROTTLE_MS.diagnosis);
  private stamp?: string;
  private task?: BackgroundTask<Diagnosis>;

  constructor(game: ClockedGame, complaint: Complaint) {
    this.game = game;
    this.complaint = complaint;
  }

  /** Whether it has come right, as the game stands now. */
  get isOver(): boolean {
    return this.mended.get(this.game, [], () => isWell(this.game.mine, this.complaint));
  }

  /** Returns true when there is a new outcome. */
  workSlice(): boolean {
    const { mine } = this.game;
    if (!this.task) {
      const settled = this.stamps.get(this.game, [], () => stampOf(mine));
      if (settled === this.stamp || stampOf(mine) === this.stamp) return false;
      [this.stamp, this.task] = [stampOf(mine), new BackgroundTask(diagnose(mine, this.complaint))];
    }
    if (!this.task.workSlice()) return false;
    [this.outcome, this.task] = [this.task.outcome, undefined];
    return true;
  }

  /** The diagnosis of the game as it is at this moment, however long that takes. */
  current(): Diagnosis {
    const { mine } = this.game;
    if (!this.outcome || this.task || this.stamp !== stampOf(mine) || isWell(mine, this.complaint))
      this.outcome = finish(diagnose(mine, this.complaint));
    [this.stamp, this.task] = [stampOf(mine), undefined];
    return this.outcome;
  }
}
