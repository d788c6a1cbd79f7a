import type { CheckOptions, Report } from '../../../core/doctor/checks.ts';
import { checkLevel } from '../../../core/doctor/checks.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { BackgroundTask } from '../../play/background-task.ts';
import { Memo } from '../../play/memo.ts';

/** The checks on a level, made again whenever it changes. */
export class LevelChecks {
  options: CheckOptions = {};
  /** The last that was finished. */
  report?: Report;
  private readonly tasks = new Memo<BackgroundTask<Report>>();
  private task?: BackgroundTask<Report>;

  get isCurrent(): boolean {
    return this.task?.outcome !== undefined;
  }

  /** Returns true when there is a new report. */
  workSlice(mine: Mine): boolean {
    // Steps alone do not begin them again, or they would never finish in a running game.
    const key = [mine.journal.orders, mine.nav.layout, this.options];
    this.task = this.tasks.get(key, () => new BackgroundTask(checkLevel(mine, this.options)));
    if (!this.task.workSlice()) return false;
    this.report = this.task.outcome;
    return true;
  }
}
