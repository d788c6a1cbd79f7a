import { leastFirst } from '../../base/choosing.ts';
import { attempt, Refusal } from '../../base/refusal.ts';
import { finish } from '../../base/resumable.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { contains, grow, rectAt, squaredDistance, toMetres, toMm } from '../../geometry/plane.ts';
import { flood } from '../../routing/flood.ts';
import { floodAfter } from '../../routing/surroundings.ts';
import type { Mine } from '../../sim/mine.ts';
import type { BodyId } from '../../state/content.ts';
import { isFullMining, type Ramp, type RampShape } from '../../state/world.ts';
import { centrelineCell, tilesOf } from '../../terrain/ramp-layout.ts';
import { rampLength, rampRects } from '../../terrain/ramp-path.ts';
import { leavesSoundWalls } from './assessment.ts';
import { breaksIn, buriedRows } from './breaks.ts';
import { extensionsOf, footOf, LANDING, SAME_FLOOR, startsFrom } from './extensions.ts';
import { gradeOfShape, groundDrop } from './grading.ts';
import { applyRamp, quoteRamp } from './orders.ts';
import { checkStraight } from './plan-roads.ts';
import { finishedRamp } from './rework.ts';
import { obstacleTest, siteKey } from './road-layouts.ts';
import { checkLine, checkRoom } from './room.ts';
import { tiersOn } from './survey.ts';

/** The gentlest that an extension is, as rise over run. */
const LEAST_SLOPE = 0.1;
/** The metres of distance from the foot that count as much as a corner, a degree off the grade, and ending on no floor. */
const SHUNNED = { corner: 4, degree: 2, blindEnd: 100 };
/** Roads that are tested: in all, and from one start. */
const TRIALS = { all: 120, start: 6 };
/** Cells of ground clear of a new road that it may cut off: a nook. */
const NOOK = 12;

const PLANNED = (): { key: string; outcomes: Map<number, RampShape | Refusal> } => ({
  key: '',
  outcomes: new Map(),
});

/** The last of the ramps that carry one on down, each from the foot of the one before. */
function lowestOf(mine: Mine, ramp: Ramp): Ramp {
  const { at, z } = footOf(ramp);
  const next = mine.world.ramps.find(
    (other) =>
      Math.abs(other.shape.top - z) <= SAME_FLOOR &&
      z - footOf(other).z >= toMm(mine.content.rules.ramp.minPitDrop) &&
      squaredDistance(other.shape.path[0], at) <= LANDING * LANDING,
  );
  return next ? lowestOf(mine, next) : ramp;
}

function checkExtensible(mine: Mine, ramp: Ramp): void {
  const { id, shape, rows } = finishedRamp(mine, ramp.id);
  checkStraight(mine, ramp, 'extended');
  if (rows < rampLength(shape))
    throw new Refusal('unfinished', `Ramp ${id} has not been dug to its end. Dig the rest first.`);
  if (breaksIn(mine, ramp).length > 0) {
    const state = buriedRows(mine, ramp).length > 0 ? 'buried. Dig it out' : 'severed. Regrade it';
    throw new Refusal('severed', `Ramp ${id} is ${state} first.`);
  }
  if (footOf(ramp).z - toMm(mine.content.rules.bench) <= mine.world.terrain.base)
    throw new Refusal('bad_depth', `The rock ends at ${toMetres(mine.world.terrain.base)} m.`);
}

function meetsFloor({ world }: Mine, shape: RampShape): boolean {
  return groundDrop(world.terrain, shape) === shape.drop;
}

/** A test of whether a body gets from a ramp to the foot of a new road, and still to all the ground that it gets to now. */
function onwardTest(mine: Mine, ramp: Ramp, body: BodyId): (shape: RampShape) => boolean {
  const network = mine.nav.network(body);
  const { graph } = network;
  const home = graph.cellAt(...centrelineCell(ramp.shape, ramp.rows >> 1));
  const before = flood(network, [home]);
  return (shape) => {
    const after = floodAfter(network, home, tilesOf(shape), before);
    const verges = rampRects(shape).map((rect) => grow(rect, network.body.cells));
    let lost = 0;
    for (let cell = 0; cell < graph.cellCount; cell++) {
      if (!before[cell] || after[cell]) continue;
      if (!verges.some((rect) => contains(rect, graph.cellX(cell), graph.cellY(cell)))) lost++;
    }
    const isReached = (step: number): boolean => after[graph.cellAt(...centrelineCell(shape, step))] === 1;
    const length = rampLength(shape);
    // A road that meets a floor must lead out on to it.
    const end = meetsFloor(mine, shape) ? length + 1 : length - 2;
    return lost <= NOOK && isReached(end);
  };
}

function layOut(mine: Mine, ramp: Ramp): RampShape {
  const { id, shape: old } = ramp;
  const foot = footOf(ramp);
  const slope = Math.max(LEAST_SLOPE, toMetres(old.drop) / old.run);
  const isObstructed = finish(obstacleTest(mine, mine.nav.graph));
  const shapes = extensionsOf(mine, foot, { width: old.width, slope }, isObstructed, startsFrom(mine, foot));
  const rank = (shape: RampShape): number =>
    Math.sqrt(squaredDistance(shape.path[0], foot.last)) +
    SHUNNED.corner * shape.path.length +
    SHUNNED.degree * Math.abs(gradeOfShape(shape) - gradeOfShape(old)) +
    (meetsFloor(mine, shape) ? 0 : SHUNNED.blindEnd);
  const tiers = tiersOn(mine, old);
  const leadsOn = onwardTest(mine, ramp, tiers.at(-1) ?? 'walker');
  const tries = new Map<string, number>();
  let trials = 0;
  for (const shape of leastFirst(shapes, rank)) {
    const start = `${shape.path[0]} ${meetsFloor(mine, shape)}`;
    if ((tries.get(start) ?? 0) >= TRIALS.start) continue;
    if (tiers.some((tier) => gradeOfShape(shape) > mine.nav.bodyOf(tier).degrees)) continue;
    if (++trials > TRIALS.all) break;
    tries.set(start, (tries.get(start) ?? 0) + 1);
    const fault = attempt(() => {
      checkLine(mine, shape);
      checkRoom(mine, shape);
    });
    if (!(fault instanceof Refusal) && leadsOn(shape) && leavesSoundWalls(mine, tilesOf(shape))) return shape;
  }
  const problem = `There is no room at the foot of ramp ${id} for a road that goes down another bench`;
  throw new Refusal(
    'no_room',
    isFullMining(mine.world)
      ? `${problem} between walls that would stand. Open more of the floor there.`
      : `${problem}.`,
    grow(rectAt(foot.at), old.width >> 1),
  );
}

/** A ramp's panel asks again and again, so the answer is kept until the site changes. */
function extensionOf(mine: Mine, ramp: Ramp): RampShape {
  const planned = mine.caches.get(PLANNED);
  const key = `${siteKey(mine)} ${mine.world.patterns.map(({ id }) => id)}`;
  if (planned.key !== key) Object.assign(planned, { key, outcomes: new Map() });
  const outcome = planned.outcomes.get(ramp.id) ?? attempt(() => layOut(mine, ramp));
  planned.outcomes.set(ramp.id, outcome);
  if (outcome instanceof Refusal) throw outcome;
  return { ...outcome, path: [...outcome.path] };
}

export const extendRamp = defineOrder({
  name: 'extend_ramp',
  needs: 'ramp',
  summary: 'Carries a finished ramp on down one more bench, with a new ramp from its foot.',
  params: { id: param.id, preview: param.flag },
  plan(mine, { id, preview }) {
    const from = lowestOf(mine, finishedRamp(mine, id));
    checkExtensible(mine, from);
    return { ...quoteRamp(mine, extensionOf(mine, from), preview, from), from };
  },
  apply: (mine, planned) => ({ ...applyRamp(mine, planned), from: planned.from.id }),
});
