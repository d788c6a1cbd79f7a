import { type Complaint, type Diagnosis, diagnose, isWell } from '../../../core/doctor/diagnose.ts';
import { BackgroundTask } from '../../play/background-task.ts';
import type { ClockedGame } from '../../play/memo.ts';
import { THROTTLE_MS, ThrottledMemo } from '../../play/memo.ts';

/** One complaint that is before the doctor. */
export class Consultation extends BackgroundTask<Diagnosis> {
  readonly complaint: Complaint;
  private readonly game: ClockedGame;
  private readonly mended = new ThrottledMemo<boolean>(THROTTLE_MS.diagnosis);

  constructor(game: ClockedGame, complaint: Complaint) {
    super(diagnose(game.mine, complaint));
    this.game = game;
    this.complaint = complaint;
  }

  /** Whether it has come right, as the game stands now. */
  get isOver(): boolean {
    return this.mended.get(this.game, [], () => isWell(this.game.mine, this.complaint));
  }
}
