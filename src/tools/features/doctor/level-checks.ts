import type { CheckOptions, Report } from '../../../core/doctor/checks.ts';
import { StandingJob, type WorkingGame } from '../../worker/standing-job.ts';

/** The checks on a level, made again whenever it changes. */
export class LevelChecks {
  options: CheckOptions = {};
  private readonly job: StandingJob<'checks'>;

  constructor(game: WorkingGame) {
    this.job = new StandingJob(game, 'checks', () => `${game.mine.nav.layout}`);
  }

  /** The last that was finished. */
  get report(): Report | undefined {
    return this.job.answer;
  }

  get isCurrent(): boolean {
    return this.job.isCurrent(this.options);
  }

  refresh(isQuiet: boolean): void {
    this.job.refresh(this.options, isQuiet);
  }

  stop(): void {
    this.job.stop();
  }
}
