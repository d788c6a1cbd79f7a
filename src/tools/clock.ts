import { advance } from '../core/game/step.ts';
import type { Mine } from '../core/mine/mine.ts';
import { blend } from '../core/mine/position.ts';
import { STEPS_PER_TICK } from '../core/state/limits.ts';
import type { Agent } from '../core/state/world.ts';
import { type Pose, poseOf } from './pose.ts';

export const SPEEDS = [1, 2, 4, 8] as const;
export type Speed = (typeof SPEEDS)[number];

const STEP_MS = 1000 / STEPS_PER_TICK;
/** After a longer gap than this the game falls behind real time rather than freeze to catch up. */
const LONGEST_FRAME_MS = 300;

/** Turns real time into whole steps, and says where each agent is between two of them. */
export class Clock {
  speed: Speed = 1;
  paused = true;
  /** How far real time has run into the next step, from 0 to 1. */
  fraction = 0;
  private before = new Map<Agent, Pose>();
  private beforeStep = -1;

  /** Returns the milliseconds of game time that passed. */
  run(mine: Mine, elapsedMs: number): number {
    if (this.paused) return 0;
    const gameMs = Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed;
    const due = this.fraction + gameMs / STEP_MS;
    const steps = Math.floor(due);
    this.fraction = due - steps;
    if (steps === 0) return gameMs;
    advance(mine, steps - 1);
    this.before = new Map(mine.world.agents.map((agent) => [agent, poseOf(mine, agent)]));
    this.beforeStep = mine.world.step;
    advance(mine, 1);
    return gameMs;
  }

  poseOf(mine: Mine, agent: Agent): Pose {
    const now = poseOf(mine, agent);
    const before = this.beforeStep === mine.world.step - 1 ? this.before.get(agent) : undefined;
    return before ? blend(before, now, this.fraction) : now;
  }
}
