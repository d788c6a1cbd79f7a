import type { CheckOptions, Report } from '../../../core/doctor/checks.ts';
import { checkLevel } from '../../../core/doctor/checks.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { BackgroundTask } from '../../play/background-task.ts';

/** The checks on a level, made again whenever it changes. */
export class LevelChecks {
  options: CheckOptions = {};
  /** The last that was finished. */
  report?: Report;
  private work?: { key: string; task: BackgroundTask<Report> };

  get isCurrent(): boolean {
    return this.work?.task.outcome !== undefined;
  }

  /** Returns true when there is a new report. */
  workSlice(mine: Mine): boolean {
    const key = JSON.stringify([
      mine.nav.layout,
      mine.world.agents.length,
      mine.world.rally,
      mine.world.nextId,
      this.options,
    ]);
    if (this.work?.key !== key) this.work = { key, task: new BackgroundTask(checkLevel(mine, this.options)) };
    if (!this.work.task.workSlice()) return false;
    this.report = this.work.task.outcome;
    return true;
  }
}
