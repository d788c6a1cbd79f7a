import type { Refusal } from '../../../core/base/refusal.ts';
import { ALL_AIMS, type Offer, planRoads } from '../../../core/features/ramps/road-planner.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import type { BodyId } from '../../../core/state/content.ts';
import { BackgroundTask } from '../../play/background-task.ts';

/** One request for roads. */
export class RoadAdvisor extends BackgroundTask<Offer[] | Refusal> {
  readonly body: BodyId;
  readonly at: Plan;

  constructor(mine: Mine, at: Plan, body: BodyId) {
    super(planRoads(mine, at, body, ALL_AIMS));
    this.at = at;
    this.body = body;
  }

  get offers(): Offer[] {
    return Array.isArray(this.outcome) ? this.outcome : [];
  }
}
