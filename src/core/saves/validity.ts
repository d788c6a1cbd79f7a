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
import type { Core } from '../state/prospect.ts';
import { isSolid } from '../state/terrain.ts';
import { tuned } from '../state/tuning.ts';
import { type Agent, byId, isFullMining, type Piece, type Ramp, type World } from '../state/world.ts';
import type { Level } from '../terrain/earthworks.ts';
import { Outline } from '../terrain/outline.ts';
import { tilesOf } from '../terrain/ramp-layout.ts';
import { findLineFault, legsOfPath, rampLength, rampRects } from '../terrain/ramp-path.ts';
import { pileKey } from '../terrain/rock.ts';
import { levelsIn, unpackDesign } from './surface.ts';

const OUTSIDE = 'it is outside the site';
const WITH_IDS = ['agents', 'buildings', 'patterns', 'ramps', 'zones', 'pits', 'tips'] as const;

type Faults = Generator<Fault, void>;

/** The fault of the first item of a list that is not sound, if there is one. */
function* check<T>(
  list: string,
  items: readonly T[],
  problem: string,
  isSound: (item: T) => boolean,
): Faults {
  const at = items.findIndex((item) => !isSound(item));
  if (at >= 0) yield { path: [list, at], problem };
}

/** Adds a key to a set, and returns whether it was new. */
function addsNew<T>(seen: Set<T>, key: T): boolean {
  const isNew = !seen.has(key);
  seen.add(key);
  return isNew;
}

function isOnSite({ terrain: { box } }: World, rect: Rect): boolean {
  const { x0, y0, x1, y1 } = cover(rect);
  return box.x0 <= x0 && x0 <= x1 && x1 <= box.x1 && box.y0 <= y0 && y0 <= y1 && y1 <= box.y1;
}

/** The site's pieces and those of each blueprint, with the path to each list. */
function pieceListsOf({ pieces, blueprints }: World): { path: Fault['path']; pieces: Piece[] }[] {
  return [
    { path: ['pieces'], pieces },
    ...blueprints.map((each, n) => ({ path: ['blueprints', n, 'pieces'], pieces: each.pieces })),
  ];
}

function* conveyorFaults(world: World): Faults {
  for (const { path, pieces } of pieceListsOf(world))
    if (conveyingOf(pieces) > MAX_CONVEYING) yield { path: [...path, 0], problem: TOO_MUCH_CONVEYOR };
}

/** It adds each id to `ids`. */
function* idFaults(world: World, ids: Set<number>): Faults {
  const isFresh = ({ id, person }: Pick<Agent, 'id'> & Partial<Pick<Agent, 'person'>>): boolean =>
    id < (person?.cameWith ? world.nextDriverId : world.nextId) && addsNew(ids, id);
  for (const list of WITH_IDS)
    yield* check(list, world[list], 'its id is used twice or is not below nextId', isFresh);
}

function* crewFaults(world: World, content: Content, ids: ReadonlySet<number>): Faults {
  const { agents, terrain } = world;
  yield* check('agents', agents, OUTSIDE, ({ at, trip }) =>
    [at, ...(trip ? [trip.goal, ...trip.ahead.map(toPoint)] : [])].every((point) =>
      contains(terrain.box, ...planOf(point)),
    ),
  );
  if (headcountOf(agents) > MAX_AGENTS)
    yield { path: ['agents'], problem: `a site has ${MAX_AGENTS} agents at most` };
  if (!contains(terrain.box, ...world.rally)) yield { path: ['rally'], problem: OUTSIDE };
  yield* check(
    'agents',
    agents,
    'it is a person, or a machine, of the other kind',
    ({ kind, person }) => (content.crew[kind].body === 'walker') === (person !== null),
  );
  const machines = agents.filter(({ person }) => !person).map(({ id }) => id);
  const [empty, unpaired] = [new Set(machines), new Set(machines)];
  yield* check(
    'agents',
    agents,
    'the machine that they are in is missing, or has another driver',
    ({ person }) => !person?.berth?.machine || empty.delete(person.berth.machine),
  );
  yield* check(
    'agents',
    agents,
    'what they came with is not a machine, or came with another driver',
    ({ person }) =>
      !person?.cameWith ||
      unpaired.delete(person.cameWith) ||
      (person.cameWith < world.nextId && !ids.has(person.cameWith)),
  );
}

function* placeFaults(world: World): Faults {
  const isCore = ({ id, at, left, length }: Core): boolean =>
    id < world.nextId && contains(world.terrain.box, ...at) && length > 0 && left <= length;
  if (!world.prospect.cores.every(isCore))
    yield { path: ['prospect', 'cores'], problem: 'one is not a core on this site' };
  for (const list of ['zones', 'buildings', 'pieces'] as const)
    yield* check<{ rect: Rect }>(list, world[list], OUTSIDE, ({ rect }) => isOnSite(world, rect));
}

function* pieceFaults(world: World, content: Content): Faults {
  const groups = new Set(world.pieces.map(({ building }) => building));
  yield* check('buildings', world.buildings, 'its pieces are missing', ({ id }) => groups.has(id));
  yield* check(
    'pieces',
    world.pieces,
    'its building is not below nextId',
    ({ building }) => building < world.nextId,
  );
  const keys = new Set<string>();
  yield* check('pieces', world.pieces, 'it is there twice', (piece) => addsNew(keys, keyOf(piece)));
  let area = 0;
  yield* check(
    'pieces',
    world.pieces,
    `a site has ${MAX_FLOOR_AREA} m² of floor at most`,
    ({ kind, rect }) => {
      area += kind === 'floor' ? areaOf(rect) : 0;
      return area <= MAX_FLOOR_AREA;
    },
  );
  for (const { path, pieces } of pieceListsOf(world)) {
    for (const [n, piece] of pieces.entries()) {
      const problem = shapeFault(content, piece);
      if (problem) yield { path: [...path, n], problem };
    }
  }
}

function* levelFaults({ tuning, hull, brief }: World, content: Content): Faults {
  const outcome = attempt(() => tuned(content, tuning));
  if (outcome instanceof Refusal) yield { path: ['tuning'], problem: outcome.message };
  if (hull && !isSimple(hull)) yield { path: ['hull'], problem: 'its sides cross' };
  for (const list of ['goals', 'stars'] as const)
    for (const [n, goal] of brief[list].entries())
      if (goal.kind === 'reach' && !Object.hasOwn(content.rules.bodies, goal.as))
        yield { path: ['brief', list, n], problem: unknownId(content.rules.bodies, goal.as) };
}

function isRoad(world: World, content: Content, { shape, rows }: Pick<Ramp, 'shape' | 'rows'>): boolean {
  const hasLegs = shape.curve || legsOfPath(shape.path).every(({ dx, dy }) => (dx === 0) !== (dy === 0));
  if (!hasLegs || findLineFault(shape, content.rules.ramp.maxLength) || rows < 1 || rows > rampLength(shape))
    return false;
  return shape.curve
    ? tilesOf(shape).every(({ x, y }) => contains(world.terrain.box, x, y))
    : rampRects(shape, 0, rows).every((rect) => isOnSite(world, rect));
}

function* patternAndRampFaults(world: World, content: Content): Faults {
  yield* check(
    'patterns',
    world.patterns,
    OUTSIDE,
    ({ rect, holes }) => isOnSite(world, rect) && holes.every(({ at }) => contains(rect, ...at)),
  );
  yield* check(
    'patterns',
    world.patterns,
    'its floor is under the rock',
    ({ floor }) => floor > world.terrain.base,
  );
  yield* check(
    'ramps',
    world.ramps,
    'it is not a ramp on this site',
    ({ work, ...ramp }) =>
      isRoad(world, content, ramp) && (!work || (isRoad(world, content, work) && work.done < work.rows)),
  );
}

function* planFaults(world: World, content: Content, ids: ReadonlySet<number>): Faults {
  const { terrain, pits, tips } = world;
  const isLevel = ({ x, y, height }: Level): boolean =>
    isSolid(terrain, x, y) && height > terrain.base && height <= MAX_HEIGHT * 2000;
  /** `sign` is the way in which its levels go: -1 down a pit, and 1 up a tip. */
  const isPlan = ({ surface, road, ramp, levels }: Pit | Tip, sign: number): boolean => {
    const design = isOnSite(world, surface.rect) ? unpackDesign(surface) : undefined;
    const open = byId(world.ramps, ramp);
    return (
      design !== undefined &&
      levelsIn(design).every(isLevel) &&
      levels.every((level, n) => n === 0 || sign * (level - levels[n - 1]) > 0) &&
      ramp < world.nextId &&
      (open ? open.shape.curve !== undefined : !ids.has(ramp)) &&
      (!road || (road.curve !== undefined && isRoad(world, content, { shape: road, rows: rampLength(road) })))
    );
  };
  yield* check('pits', pits, 'it is not a pit plan on this site', (pit) => {
    const outline = attempt(() => new Outline(pit.crest));
    return isPlan(pit, -1) && !(outline instanceof Refusal) && isOnSite(world, outline.rect);
  });
  yield* check('pits', pits, 'its road is for no body that a machine has', ({ tier }) =>
    machineBodiesIn(content).includes(tier),
  );
  yield* check(
    'tips',
    tips,
    'it is not a tip on this site',
    (tip) => isPlan(tip, 1) && contains(tip.surface.rect, ...tip.entry),
  );
  if (!isFullMining(world) && pits.length + tips.length > 0)
    yield { path: [pits.length > 0 ? 'pits' : 'tips'], problem: 'the simple mining rules have none' };
  yield* check(
    'patterns',
    world.patterns,
    'its shot is not of a pit or a ramp here',
    ({ shot, rect }) =>
      !shot ||
      (ids.has(shot.owner) && shot.cells.every(([x, y, z]) => contains(rect, x, y) && z > terrain.base)),
  );
}

function* groundFaults(world: World): Faults {
  const { bolts, cracks, changed } = world.walls;
  const rects = [...bolts, ...cracks.map(({ rect }) => rect), ...changed.map((corner) => rectAt(corner))];
  if (!rects.every((rect) => isOnSite(world, rect))) yield { path: ['walls'], problem: OUTSIDE };
  for (const [key, { at }] of Object.entries(world.rubble))
    if (key !== pileKey(at) || !isSolid(world.terrain, ...at))
      yield { path: ['rubble', key], problem: OUTSIDE };
}

/** A check may rely on those before it, so only the first fault counts. */
function* faultsIn(world: World, content: Content): Faults {
  const ids = new Set<number>();
  yield* conveyorFaults(world);
  yield* idFaults(world, ids);
  yield* crewFaults(world, content, ids);
  yield* placeFaults(world);
  yield* pieceFaults(world, content);
  yield* levelFaults(world, content);
  yield* patternAndRampFaults(world, content);
  yield* planFaults(world, content, ids);
  yield* groundFaults(world);
}

/** The first thing in a well-formed world that no game could have led to, and that would break this one. */
export function findFault(world: World, content: Content): Fault | undefined {
  const [fault] = faultsIn(world, content);
  return fault;
}
