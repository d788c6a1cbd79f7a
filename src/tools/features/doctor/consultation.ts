import { type Complaint, isWell } from '../../../core/doctor/complaints.ts';
import type { Diagnosis } from '../../../core/doctor/diagnose.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';
import { StandingJob, type WorkingGame } from '../../worker/standing-job.ts';

/** Changes with whatever could make another fix the right one: the foreman's order, or work on the site. */
function stampOf({ nav, structures, world }: Mine): string {
  return [nav.layout, structures.revision, world.nextId].join();
}

/** One complaint that is before the doctor. It is looked into again whenever the site changes. */
export class Consultation {
  readonly complaint: Complaint;
  /** Whether the camera has been taken to its first fault. */
  isShown = false;
  private readonly game: WorkingGame;
  private readonly mended = new ThrottledMemo<boolean>(THROTTLE_MS.diagnosis);
  private readonly job: StandingJob<'diagnosis'>;

  constructor(game: WorkingGame, complaint: Complaint) {
    this.game = game;
    this.complaint = complaint;
    this.job = new StandingJob(game, 'diagnosis', () => stampOf(game.mine));
  }

  /** The last that was finished. */
  get outcome(): Diagnosis | undefined {
    return this.job.answer;
  }

  get isCurrent(): boolean {
    return this.job.isCurrent(this.complaint);
  }

  /** Whether the outcome is that of the game at this very moment. */
  get isExact(): boolean {
    return this.job.isExact(this.complaint) && this.outcome?.found === this.isWell();
  }

  /** Whether it has come right, as the game stands now. */
  get isOver(): boolean {
    return this.mended.get(this.game, [this.outcome], () => this.isWell());
  }

  /** To judge an opening takes as long as the checks do, so that is left to the job. */
  private isWell(): boolean {
    const { game, complaint } = this;
    return 'opening' in complaint
      ? this.isCurrent && this.outcome?.found === true
      : isWell(game.mine, complaint);
  }

  refresh(): void {
    this.job.refresh(this.complaint);
  }

  /** Looks into it afresh. `onEnd` is called whether or not an answer comes. */
  renew(onEnd: () => void): void {
    this.job.renew(this.complaint, { onEnd });
  }

  stop(): void {
    this.job.stop();
  }
}
