import { liftAt } from '../core/crew/lifts.ts';
import { nextStepCost } from '../core/crew/travel.ts';
import { inMetres, type Point, toMetres } from '../core/geometry/plane.ts';
import type { Mine } from '../core/mine/mine.ts';
import { type Body, usesDecks } from '../core/routing/body.ts';
import { straightRun } from '../core/routing/smoothing.ts';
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

/** Millimetres by which someone may be drawn off their route to round a corner, and the nodes looked ahead for it. */
const ROUNDING = { slack: 400, nodes: 8 };

/** The straight run that someone is on: from when `left` nodes lay ahead of them, for `length` nodes. */
interface Run {
  from: Point;
  to: Point;
  left: number;
  length: number;
}

const runs = new WeakMap<readonly Point[], Run>();

function runOf(mine: Mine, { at }: Agent, ahead: readonly Point[]): Run {
  const known = runs.get(ahead);
  if (known && known.left - ahead.length < known.length) return known;
  const points = [at, ...ahead.slice(-ROUNDING.nodes).reverse()];
  const length = straightRun(mine.nav.network('walker'), points, ROUNDING.slack);
  const run = { from: at, to: points[length], left: ahead.length, length };
  runs.set(ahead, run);
  return run;
}

/** The nearest point of a run. */
function along({ from, to }: Run, [x, y, z]: Pose): Pose {
  const [a, b] = [inMetres(from), inMetres(to)];
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const [px, py] = blend(
    a,
    b,
    Math.min(1, Math.max(0, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy))),
  );
  return [px, py, z];
}

/** Where an agent is at the end of the last step. People keep to lines that are certified clear, and ride with their lift. */
export function poseOf(mine: Mine, agent: Agent): Pose {
  const { at, trip } = agent;
  const { body } = mine.networkOf(agent);
  const cost = nextStepCost(mine, agent);
  const share = cost > 0 ? Math.min(1, (trip?.progress ?? 0) / cost) : 0;
  const [x, y, z] = blend(inMetres(at), inMetres(trip?.ahead.at(-1) ?? at), share);
  if (!usesDecks(body)) return [x + anchorOffset(body), y + anchorOffset(body), z];
  const lift = liftAt(mine, at);
  if (lift) return [x, y, toMetres(lift.z + lift.car.at)];
  const run = trip && cost > 0 ? runOf(mine, agent, trip.ahead) : undefined;
  return run && run.length > 1 ? along(run, [x, y, z]) : [x, y, z];
}
