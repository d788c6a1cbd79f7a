import type { Mine } from '../../../core/sim/mine.ts';
import type { Agent } from '../../../core/state/world.ts';
import { blend } from '../../../core/traffic/position.ts';
import { type Pose, poseOf } from './pose.ts';

/** What a track needs of the `Clock`. */
interface Timing {
  fraction: number;
  span: number;
  isDetailed: boolean;
}

/** Where one body is drawn at the last step and at the one that was marked, each worked out once. */
export class Track {
  private readonly agent: Agent;
  private readonly clock: Timing;
  private pose: Pose = [0, 0, 0];
  /** The step and the count of orders at which `pose` was right. */
  private step = -1;
  private orders = -1;
  /** For a machine that was standing then, its place in millimetres. A person may get up or sit down without leaving theirs. */
  private isParked = false;
  private x = 0;
  private y = 0;
  private z = 0;
  private before: Pose = this.pose;
  private beforeStep = Number.NEGATIVE_INFINITY;

  constructor(agent: Agent, clock: Timing) {
    this.agent = agent;
    this.clock = clock;
  }

  /** Notes where it is just before a step. */
  mark(mine: Mine): void {
    this.before = this.now(mine);
    this.beforeStep = mine.world.step;
  }

  /** Where it is at the clock's time. */
  at(mine: Mine): Pose {
    const { fraction, span } = this.clock;
    const now = this.now(mine);
    return this.beforeStep === this.step - span ? blend(this.before, now, (fraction + span - 1) / span) : now;
  }

  private now(mine: Mine): Pose {
    const { at, trip, person } = this.agent;
    const { step } = mine.world;
    const { orders } = mine.journal;
    const isParked = !trip && !person;
    const isThere = at[0] === this.x && at[1] === this.y && at[2] === this.z;
    if (!isThere || orders !== this.orders || !(step === this.step || (isParked && this.isParked))) {
      this.pose = poseOf(mine, this.agent, this.clock.isDetailed);
      this.orders = orders;
      this.isParked = isParked;
      this.x = at[0];
      this.y = at[1];
      this.z = at[2];
    }
    this.step = step;
    return this.pose;
  }
}
