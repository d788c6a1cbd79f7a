import { amenitiesOf } from '../../../core/features/camp/amenities.ts';
import { inMetres, type Point } from '../../../core/geometry/plane.ts';
import { toPoint, type Waypoint } from '../../../core/geometry/waypoint.ts';
import { straightRun } from '../../../core/routing/smoothing.ts';
import type { Cache } from '../../../core/sim/caches.ts';
import type { Mine } from '../../../core/sim/mine.ts';
import { type Agent, isFullMining } from '../../../core/state/world.ts';
import { blend, type Position, positionOf } from '../../../core/traffic/position.ts';

/** Where a body is drawn. */
export type Pose = Position;

/** Millimetres by which someone may be drawn off their route to round a corner, and the nodes looked ahead for it. */
const ROUNDING = { slack: 250, nodes: 8 };

/** The straight run that someone is on: from when `left` nodes lay ahead of them, for `length` nodes. */
interface Run {
  from: Point;
  to: Point;
  left: number;
  length: number;
}

const runsByRoute: Cache<Mine, WeakMap<readonly Waypoint[], Run>> = () => new WeakMap();

function runOf(mine: Mine, { at }: Agent, ahead: readonly Waypoint[]): Run {
  const runs = mine.caches.get(runsByRoute);
  const known = runs.get(ahead);
  if (known && known.left - ahead.length < known.length) return known;
  const points = [at, ...ahead.slice(-ROUNDING.nodes).reverse().map(toPoint)];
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

/** Someone who waits or eats at a sofa holds the floor in front of it, and is drawn on it. */
function cushionOf(mine: Mine, agent: Agent): Point | undefined {
  const { trip, task, person } = agent;
  const isSeated = person && !person.berth && !trip && (task?.kind === 'park' || task?.kind === 'eat');
  return isSeated && isFullMining(mine.world)
    ? amenitiesOf(mine).cushions().get(mine.nodeOf(agent))
    : undefined;
}

/** Where a body is drawn. People cut the corners of their routes, along straight lines that are checked to be clear, unless that is too small to see. */
export function poseOf(mine: Mine, agent: Agent, isDetailed = true): Pose {
  const { trip, person } = agent;
  const cushion = cushionOf(mine, agent);
  if (cushion) return inMetres(cushion);
  const position = positionOf(mine, agent);
  const run = isDetailed && person && trip?.progress ? runOf(mine, agent, trip.ahead) : undefined;
  return run && run.length > 1 ? along(run, position) : position;
}
