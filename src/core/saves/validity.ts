import { unknownId } from '../base/ids.ts';
import { MAX_AGENTS, MAX_CONVEYING, MAX_FLOOR_AREA, MAX_HEIGHT } from '../base/limits.ts';
import { attempt, Refusal } from '../base/refusal.ts';
import { conveyingOf, TOO_MUCH_CONVEYOR } from '../decks/conveyors.ts';
import { keyOf } from '../decks/pieces.ts';
import { shapeFault } from '../decks/shapes.ts';
import { areaOf, contains, cover, planOf, type Rect, rectAt } from '../geometry/plane.ts';
import { isSimple } from '../geometry/polygon.ts';
import { toPoint } from '../geometry/waypoint.ts';
import type { Fault } from '../sim/rulebook.ts';
import { headcountOf } from '../state/agents.ts';
import { machineBodiesIn } from '../state/bodies.ts';
import type { Content } from '../state/content.ts';
import type { Pit, Tip } from '../state/mining.ts';
import { isSolid } from '../state/terrain.ts';
import { tuned } from '../state/tuning.ts';
import { type Agent, byId, isFullMining, type Ramp, type World } from '../state/world.ts';
import type { Level } from '../terrain/earthworks.ts';
import { Outline } from '../terrain/outline.ts';
import { tilesOf } from '../terrain/ramp-layout.ts';
import { findLineFault, legsOfPath, rampLength, rampRects } from '../terrain/ramp-path.ts';
import { pileKey } from '../terrain/rock.ts';
import { levelsIn, unpackDesign } from './surface.ts';

/** The first thing in a well-formed world that no game could have led to, and that would break this one. */
export function findFault(world: World, content: Content): Fault | undefined {
  const { box } = world.terrain;
  const faults: Fault[] = [];
  const check = <T>(
    list: string,
    items: readonly T[],
    problem: string,
    isSound: (item: T) => boolean,
  ): void => {
    const at = items.findIndex((item) => !isSound(item));
    if (at >= 0) faults.push({ path: [list, at], problem });
  };
  const isOnSite = (rect: Rect): boolean => {
    const { x0, y0, x1, y1 } = cover(rect);
    return box.x0 <= x0 && x0 <= x1 && x1 <= box.x1 && box.y0 <= y0 && y0 <= y1 && y1 <= box.y1;
  };
  const outside = 'it is outside the site';
  const ids = new Set<number>();
  for (const list of ['agents', 'buildings', 'patterns', 'ramps', 'zones', 'pits', 'tips'] as const) {
    check<Pick<Agent, 'id'> & Partial<Pick<Agent, 'person'>>>(
      list,
      world[list],
      'its id is used twice or is not below nextId',
      ({ id, person }) => {
        return (
          id < (person?.cameWith ? world.nextDriverId : world.nextId) && !ids.has(id) && ids.add(id).has(id)
        );
      },
    );
  }
  check('agents', world.agents, outside, ({ at, trip }) =>
    [at, ...(trip ? [trip.goal, ...trip.ahead.map(toPoint)] : [])].every((point) =>
      contains(box, ...planOf(point)),
    ),
  );
  if (headcountOf(world.agents) > MAX_AGENTS)
    faults.push({ path: ['agents'], problem: `a site has ${MAX_AGENTS} agents at most` });
  if (!contains(box, ...world.rally)) faults.push({ path: ['rally'], problem: outside });
  const machines = new Set(world.agents.filter(({ person }) => !person).map(({ id }) => id));
  check(
    'agents',
    world.agents,
    'it is a person, or a machine, of the other kind',
    ({ kind, person }) => (content.crew[kind].body === 'walker') === (person !== null),
  );
  check(
    'agents',
    world.agents,
    'the machine that they are in is missing, or has another driver',
    ({ person }) => !person?.berth?.machine || machines.delete(person.berth.machine),
  );
  const unpaired = new Set(world.agents.filter(({ person }) => !person).map(({ id }) => id));
  check(
    'agents',
    world.agents,
    'what they came with is not a machine, or came with another driver',
    ({ person }) =>
      !person?.cameWith ||
      unpaired.delete(person.cameWith) ||
      (person.cameWith < world.nextId && !ids.has(person.cameWith)),
  );
  if (
    !world.prospect.cores.every(
      ({ id, at, left, length }) => id < world.nextId && contains(box, ...at) && length > 0 && left <= length,
    )
  )
    faults.push({ path: ['prospect', 'cores'], problem: 'one is not a core on this site' });
  check('zones', world.zones, outside, ({ rect }) => isOnSite(rect));
  check('buildings', world.buildings, outside, ({ rect }) => isOnSite(rect));
  check('pieces', world.pieces, outside, ({ rect }) => isOnSite(rect));
  const groups = new Set(world.pieces.map(({ building }) => building));
  check('buildings', world.buildings, 'its pieces are missing', ({ id }) => groups.has(id));
  check(
    'pieces',
    world.pieces,
    'its building is not below nextId',
    ({ building }) => building < world.nextId,
  );
  const keys = new Set<string>();
  let area = 0;
  check(
    'pieces',
    world.pieces,
    'it is there twice',
    (piece) => !keys.has(keyOf(piece)) && keys.add(keyOf(piece)).size > 0,
  );
  check('pieces', world.pieces, `a site has ${MAX_FLOOR_AREA} m² of floor at most`, ({ kind, rect }) => {
    area += kind === 'floor' ? areaOf(rect) : 0;
    return area <= MAX_FLOOR_AREA;
  });
  for (const { path, pieces } of [
    { path: [], ...world },
    ...world.blueprints.map((each, n) => ({ path: ['blueprints', n], ...each })),
  ]) {
    if (conveyingOf(pieces) > MAX_CONVEYING)
      return { path: [...path, 'pieces', 0], problem: TOO_MUCH_CONVEYOR };
    for (const [n, piece] of pieces.entries()) {
      const problem = shapeFault(content, piece);
      if (problem) faults.push({ path: [...path, 'pieces', n], problem });
    }
  }
  const tuning = attempt(() => tuned(content, world.tuning));
  if (tuning instanceof Refusal) faults.push({ path: ['tuning'], problem: tuning.message });
  if (world.hull && !isSimple(world.hull)) faults.push({ path: ['hull'], problem: 'its sides cross' });
  check(
    'patterns',
    world.patterns,
    outside,
    ({ rect, holes }) => isOnSite(rect) && holes.every(({ at }) => contains(rect, ...at)),
  );
  check('patterns', world.patterns, 'its floor is under the rock', ({ floor }) => floor > world.terrain.base);
  const isRoad = ({ shape, rows }: Pick<Ramp, 'shape' | 'rows'>): boolean => {
    const straight = shape.curve || legsOfPath(shape.path).every(({ dx, dy }) => (dx === 0) !== (dy === 0));
    if (
      !straight ||
      findLineFault(shape, content.rules.ramp.maxLength) ||
      rows < 1 ||
      rows > rampLength(shape)
    )
      return false;
    return shape.curve
      ? tilesOf(shape).every(({ x, y }) => contains(box, x, y))
      : rampRects(shape, 0, rows).every(isOnSite);
  };
  check(
    'ramps',
    world.ramps,
    'it is not a ramp on this site',
    ({ work, ...ramp }) => isRoad(ramp) && (!work || (isRoad(work) && work.done < work.rows)),
  );
  const isPlan = ({ surface, road, ramp, levels }: Pit | Tip, sign: number): boolean => {
    const design = isOnSite(surface.rect) ? unpackDesign(surface) : undefined;
    const isLevel = ({ x, y, height }: Level): boolean =>
      isSolid(world.terrain, x, y) && height > world.terrain.base && height <= MAX_HEIGHT * 2000;
    const open = byId(world.ramps, ramp);
    return (
      design !== undefined &&
      levelsIn(design).every(isLevel) &&
      levels.every((level, n) => n === 0 || sign * (level - levels[n - 1]) > 0) &&
      ramp < world.nextId &&
      (open ? open.shape.curve !== undefined : !ids.has(ramp)) &&
      (!road || (road.curve !== undefined && isRoad({ shape: road, rows: rampLength(road) })))
    );
  };
  check('pits', world.pits, 'it is not a pit plan on this site', (pit) => {
    const outline = attempt(() => new Outline(pit.crest));
    return isPlan(pit, -1) && !(outline instanceof Refusal) && isOnSite(outline.rect);
  });
  check('pits', world.pits, 'its road is for no body that a machine has', ({ tier }) =>
    machineBodiesIn(content).includes(tier),
  );
  for (const list of ['goals', 'stars'] as const)
    for (const [n, goal] of world.brief[list].entries())
      if (goal.kind === 'reach' && !Object.hasOwn(content.rules.bodies, goal.as))
        faults.push({ path: ['brief', list, n], problem: unknownId(content.rules.bodies, goal.as) });
  check(
    'tips',
    world.tips,
    'it is not a tip on this site',
    (tip) => isPlan(tip, 1) && contains(tip.surface.rect, ...tip.entry),
  );
  if (!isFullMining(world) && world.pits.length + world.tips.length > 0)
    faults.push({
      path: [world.pits.length > 0 ? 'pits' : 'tips'],
      problem: 'the simple mining rules have none',
    });
  check(
    'patterns',
    world.patterns,
    'its shot is not of a pit or a ramp here',
    ({ shot, rect }) =>
      !shot ||
      (ids.has(shot.owner) &&
        shot.cells.every(([x, y, z]) => contains(rect, x, y) && z > world.terrain.base)),
  );
  const { bolts, cracks, changed } = world.walls;
  if (
    ![...bolts, ...cracks.map(({ rect }) => rect), ...changed.map((corner) => rectAt(corner))].every(isOnSite)
  )
    faults.push({ path: ['walls'], problem: outside });
  for (const [key, { at }] of Object.entries(world.rubble)) {
    if (key !== pileKey(at) || !isSolid(world.terrain, ...at))
      faults.push({ path: ['rubble', key], problem: outside });
  }
  return faults[0];
}
