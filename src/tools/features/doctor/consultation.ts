import { type Complaint, type Diagnosis, diagnose, isWell } from '../../../core/doctor/diagnose.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { BackgroundTask } from '../../play/background-task.ts';

/** One complaint that is before the doctor. */
export class Consultation extends BackgroundTask<Diagnosis> {
  readonly complaint: Complaint;
  private seen = { key: '', isWell: false };

  constructor(mine: Mine, complaint: Complaint) {
    super(diagnose(mine, complaint));
    this.complaint = complaint;
  }

  /** Whether it has come right, as the game stands now. */
  isOver(mine: Mine): boolean {
    const key = [mine.nav.layout, mine.world.nextId, mine.world.cash, mine.world.step >> 4].join();
    if (key !== this.seen.key) this.seen = { key, isWell: isWell(mine, this.complaint) };
    return this.seen.isWell;
  }
}
