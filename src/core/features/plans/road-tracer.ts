import { type Plan, type Point, toMm } from '../../geometry/plane.ts';
import { bearing } from '../../geometry/slope.ts';
import { halfWidth } from '../../terrain/curves.ts';

// Lays a curved road a metre at a time, for one bench or lift: level until there is room to slope, and then along the wall at an even
// grade. Many roads are grown at once and the best are kept (a beam search), so it spirals where it can and turns back where it must.

const HEADING_COUNT = 48;
/** The ways in which a metre of road may run, in millimetres. */
const HEADINGS: readonly number[][] = Array.from({ length: HEADING_COUNT }, (_, n) =>
  bearing(n / HEADING_COUNT).map((part) => toMm(part) + 0),
);
/** Roads kept at each metre: at first, and if none of those gets through. */
const BEAMS = [8, 96];
/** The most metres of level road before a slope; those tried after the first that could slope; and those that must be clear after it. */
const LEVEL = { most: 30, beyond: 4, runOut: 5 };
/** Costs in the search. Their unit is one metre of room wasted beside one metre of road. */
const COSTS = { level: 1.5, turning: 0.7, steering: 0.5, blocked: 1.5 };
/** Over its last metres a slope drifts out from the wall, so that it crosses the next berm without a kink. */
const DRIFT = { metres: 7, rate: 0.25 };
/** Metres ahead at which a road looks for a wall. */
const LOOK = 5;

/** The end of a road in the making. Millimetres. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  heading: number;
  /** The last turn, and the sum of those since the slope before, in steps of heading. */
  turn: number;
  turned: number;
  cost: number;
  /** Its cost, with what seems to lie ahead. */
  rank: number;
  last?: Pose;
}

/** Where a stretch may go. Places are metres. */
export interface Course {
  width: number;
  /** The height to get to, and the most millimetres that a metre of road may rise or fall. */
  to: number;
  rise: number;
  /** Whether the ground at a place can carry a road at a height. */
  carries(x: number, y: number, z: number): boolean;
  /** The metres that are clear around a place: for the level road, and for the slope at a height. */
  levelRoom(x: number, y: number): number;
  slopeRoom(x: number, y: number, z: number): number;
}

/** Where a slope ends, and a place on the level beyond it. */
export interface Stretch {
  end: Pose;
  beyond: Plan;
}

function poseAt([x, y, z]: Point, heading: number, last?: Pose): Pose {
  return { x, y, z, heading, turn: 0, turned: 0, cost: 0, rank: 0, last };
}

/** Roads that set off from a point on each heading that is within 70° or so of a way. */
export function posesFrom(point: Point, [dx, dy]: Plan): Pose[] {
  return HEADINGS.flatMap(([east, south], n) =>
    n % 2 === 0 && east * dx + south * dy > 300 ? poseAt(point, n) : [],
  );
}

/** The end of a road that is there already. */
export function poseAfter(curve: readonly Point[]): Pose {
  let pose: Pose | undefined;
  for (const point of curve) {
    const along = HEADINGS.map(([dx, dy]) =>
      pose ? dx * (point[0] - pose.x) + dy * (point[1] - pose.y) : 0,
    );
    pose = poseAt(point, along.indexOf(Math.max(...along)), pose);
  }
  return pose as Pose;
}

/** From its start. */
export function pointsTo(end: Pose): Point[] {
  const points: Point[] = [];
  for (let pose: Pose | undefined = end; pose; pose = pose.last) points.push([pose.x, pose.y, pose.z]);
  return points.reverse();
}

/** Whether a road has come round to where it was. */
function meetsItself({ x, y, last }: Pose, width: number): boolean {
  const apart = (width + 1.5) * 1000;
  for (let pose = last, back = 1; pose && back < 60; pose = pose.last, back++)
    if (back >= width + 5 && (pose.x - x) * (pose.x - x) + (pose.y - y) * (pose.y - y) < apart * apart)
      return true;
  return false;
}

class Tracer {
  private readonly course: Course;
  private readonly beam: number;
  private readonly halves: number[];
  /** The metres from the wall at which the slope is wanted just now. */
  private drift = 0;

  constructor(course: Course, beam: number) {
    this.course = course;
    this.beam = beam;
    this.halves = HEADINGS.map(([dx, dy]) => halfWidth(course.width, dx / 1000, dy / 1000));
  }

  /** One more metre, if there is room and the ground carries it. */
  private advance(last: Pose, turn: number, z: number, isLevel: boolean): Pose | undefined {
    const { course } = this;
    const heading = (last.heading + turn + HEADING_COUNT) % HEADING_COUNT;
    const [dx, dy] = HEADINGS[heading];
    const half = this.halves[heading];
    const x = (last.x + dx) / 1000;
    const y = (last.y + dy) / 1000;
    const spare = (isLevel ? course.levelRoom(x, y) : course.slopeRoom(x, y, z)) - half;
    if (spare < 0) return undefined;
    const east = (dy * (half - 0.4)) / 1000;
    const south = (-dx * (half - 0.4)) / 1000;
    if (
      !course.carries(x, y, z) ||
      !course.carries(x + east, y + south, z) ||
      !course.carries(x - east, y - south, z)
    )
      return undefined;
    const cost =
      last.cost +
      (isLevel ? COSTS.level : Math.abs(spare - this.drift)) +
      COSTS.turning * Math.abs(turn) +
      COSTS.steering * Math.abs(turn - last.turn);
    const ahead = course.slopeRoom(x + (LOOK * dx) / 1000, y + (LOOK * dy) / 1000, z) - half;
    const rank = cost + LOOK * COSTS.blocked * Math.min(2 * LOOK, Math.max(0, -ahead - (isLevel ? 0 : 1)));
    const pose = {
      x: last.x + dx,
      y: last.y + dy,
      z,
      heading,
      turn,
      turned: last.turned + turn,
      cost,
      rank,
      last,
    };
    return Math.abs(pose.turned) >= HEADING_COUNT / 3 && meetsItself(pose, course.width) ? undefined : pose;
  }

  /** The best of some roads, with no two that end alike. */
  private best(poses: Pose[]): Pose[] {
    const seen = new Set<number>();
    const kept: Pose[] = [];
    for (const pose of poses.sort((a, b) => a.rank - b.rank)) {
      const key = (((pose.y >> 10) & 255) * 256 + ((pose.x >> 10) & 255)) * HEADING_COUNT + pose.heading;
      if (!seen.has(key) && kept.push(pose) === this.beam) break;
      seen.add(key);
    }
    return kept;
  }

  private grow(poses: readonly Pose[], z: number, isLevel: boolean, sharpest = 1): Pose[] {
    const next: Pose[] = [];
    for (const pose of poses) {
      for (let turn = -sharpest; turn <= sharpest; turn += sharpest) {
        const grown = this.advance(pose, turn, z, isLevel);
        if (grown) next.push(grown);
      }
    }
    return this.best(next);
  }

  /** The level roads that end where a slope could begin. */
  private landings(starts: readonly Pose[]): Pose[] {
    const { course } = this;
    const { z } = starts[0];
    const found: Pose[] = [];
    let poses = starts.map((pose) => ({ ...pose, cost: 0, turned: 0 }));
    for (let metres = 0, last = LEVEL.most; metres <= last && poses.length > 0; metres++) {
      found.push(
        ...poses.filter(
          ({ x, y, heading }) => course.slopeRoom(x / 1000, y / 1000, z) >= this.halves[heading],
        ),
      );
      if (found.length > 0 && this.beam === BEAMS[0]) last = Math.min(last, metres + LEVEL.beyond);
      poses = this.grow(poses, z, true, course.width < 7 ? 2 : 1);
    }
    return found;
  }

  trace(starts: readonly Pose[]): Stretch | undefined {
    const { to, rise } = this.course;
    const { z } = starts[0];
    const length = Math.max(1, Math.ceil(Math.abs(to - z) / rise));
    let poses = this.landings(starts);
    for (let metres = 1; metres <= length + LEVEL.runOut; metres++) {
      this.drift = DRIFT.rate * Math.max(0, metres - length + DRIFT.metres);
      poses = this.grow(poses, z + Math.round((to - z) * Math.min(1, metres / length)), false);
    }
    let [end] = poses;
    if (!end) return undefined;
    const beyond: Plan = [Math.floor(end.x / 1000), Math.floor(end.y / 1000)];
    for (let n = 0; n < LEVEL.runOut; n++) end = end.last as Pose;
    return { end, beyond };
  }
}

/** Carries one of some roads on to another height; undefined if there is no room for that. */
export function traceStretch(starts: readonly Pose[], course: Course): Stretch | undefined {
  for (const beam of starts.length > 0 ? BEAMS : []) {
    const stretch = new Tracer(course, beam).trace(starts);
    if (stretch) return stretch;
  }
  return undefined;
}
