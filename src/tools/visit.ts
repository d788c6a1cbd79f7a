import { type CheckOptions, checkLevel, type Report } from '../core/doctor/checks.ts';
import { type Complaint, type Diagnosis, diagnose, isWell } from '../core/doctor/diagnose.ts';
import type { Mine } from '../core/sim/mine.ts';
import { Sliced } from './sliced.ts';

/** One complaint that is before the doctor. */
export class Visit extends Sliced<Diagnosis> {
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

/** The checks on a level, made again whenever it changes. */
export class Checkup {
  options: CheckOptions = {};
  /** The last that was finished. */
  report?: Report;
  private work?: { key: string; sliced: Sliced<Report> };

  get isCurrent(): boolean {
    return this.work?.sliced.outcome !== undefined;
  }

  /** Returns true when there is a new report. */
  think(mine: Mine): boolean {
    const key = JSON.stringify([
      mine.nav.layout,
      mine.world.agents.length,
      mine.world.rally,
      mine.world.nextId,
      this.options,
    ]);
    if (this.work?.key !== key) this.work = { key, sliced: new Sliced(checkLevel(mine, this.options)) };
    if (!this.work.sliced.think()) return false;
    this.report = this.work.sliced.outcome;
    return true;
  }
}
