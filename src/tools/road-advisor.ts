import type { Plan } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import type { Task } from '../core/planners/layouts.ts';
import { ALL_AIMS, type Offer, planRoads } from '../core/planners/road.ts';
import type { BodyId } from '../core/state/content.ts';
import type { Refusal } from '../core/state/refusal.ts';

/** Milliseconds of planning in one frame. */
const SLICE_MS = 8;

/** One request for roads, worked on a little each frame so that the page never freezes. */
export class RoadAdvisor {
  readonly body: BodyId;
  readonly at: Plan;
  /** Undefined while it is still looking. */
  outcome?: Offer[] | Refusal;
  private readonly task: Task<Offer[] | Refusal>;

  constructor(mine: Mine, at: Plan, body: BodyId) {
    this.at = at;
    this.body = body;
    this.task = planRoads(mine, at, body, ALL_AIMS);
  }

  get offers(): Offer[] {
    return Array.isArray(this.outcome) ? this.outcome : [];
  }

  /** Returns true on the one call in which it finishes. */
  think(): boolean {
    for (const until = performance.now() + SLICE_MS; !this.outcome && performance.now() < until; ) {
      const piece = this.task.next();
      if (!piece.done) continue;
      this.outcome = piece.value;
      return true;
    }
    return false;
  }
}
