import type { Refusal } from '../../../core/base/refusal.ts';
import type { Offer } from '../../../core/features/ramps/road-planner.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { BodyId } from '../../../core/state/content.ts';
import { StandingJob, type WorkingGame } from '../../worker/standing-job.ts';

/** One request for roads. They are looked for again after an order. The tool's own ghost says whether one can still be built. */
export class RoadAdvisor {
  readonly body: BodyId;
  readonly at: Plan;
  private readonly job: StandingJob<'roads'>;
  private told?: Offer[] | Refusal;

  constructor(game: WorkingGame, at: Plan, body: BodyId) {
    this.at = at;
    this.body = body;
    this.job = new StandingJob(game, 'roads', () => '');
  }

  get outcome(): Offer[] | Refusal | undefined {
    return this.job.isExact({ at: this.at, body: this.body }) ? this.job.answer : undefined;
  }

  /** Whether `refresh` has yet to tell of an outcome. */
  get isLooking(): boolean {
    return this.told === undefined;
  }

  get offers(): Offer[] {
    return Array.isArray(this.outcome) ? this.outcome : [];
  }

  /** Returns true once for each new outcome. */
  refresh(): boolean {
    this.job.refresh({ at: this.at, body: this.body });
    const before = this.told;
    this.told = this.outcome;
    return this.told !== undefined && this.told !== before;
  }

  stop(): void {
    this.job.stop();
  }
}
