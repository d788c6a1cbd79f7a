import { nextStepCost } from '../core/crew/travel.ts';
import { inMetres } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import type { Body } from '../core/routing/body.ts';
import type { Agent } from '../core/state/world.ts';

/** The middle of a body, in metres. */
export type Pose = readonly [x: number, y: number, z: number];

export function blend(from: Pose, to: Pose, share: number): Pose {
  const mix = (axis: number): number => from[axis] + (to[axis] - from[axis]) * share;
  return [mix(0), mix(1), mix(2)];
}

/** From a body's anchor to its middle, east and south alike. */
export function anchorOffset(body: Body): number {
  return body.cells % 2 === 0 ? 0.5 : 0;
}

/** Where an agent is at the end of the last step. */
export function poseOf(mine: Mine, agent: Agent): Pose {
  const next = agent.trip?.ahead.at(-1) ?? agent.at;
  const cost = nextStepCost(mine, agent);
  const share = cost > 0 ? Math.min(1, (agent.trip?.progress ?? 0) / cost) : 0;
  const [x, y, z] = blend(inMetres(agent.at), inMetres(next), share);
  const offset = anchorOffset(mine.networkOf(agent).body);
  return [x + offset, y + offset, z];
}
