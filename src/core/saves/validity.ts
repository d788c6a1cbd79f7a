import { MAX_AGENTS, MAX_FLOOR_AREA } from '../base/limits.ts';
import { attempt, Refusal } from '../base/refusal.ts';
import { isSimple } from '../decks/hull.ts';
import { keyOf } from '../decks/pieces.ts';
import { shapeFault } from '../decks/shapes.ts';
import { areaOf, contains, cover, planOf, type Rect } from '../geometry/plane.ts';
import { toPoint } from '../geometry/waypoint.ts';
import type { Content } from '../state/content.ts';
import { isSolid } from '../state/terrain.ts';
import { tuned } from '../state/tuning.ts';
import { type Agent, headcountOf, type Ramp, type World } from '../state/world.ts';
import { findLineFault, legsOfPath, rampLength, rampRects } from '../terrain/ramp-path.ts';
import { pileKey } from '../terrain/rock.ts';

interface Fault {
  path: (string | number)[];
  problem: string;
}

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
  for (const list of ['agents', 'buildings', 'patterns', 'ramps', 'zones'] as const) {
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
    const straight = legsOfPath(shape.path).every(({ dx, dy }) => (dx === 0) !== (dy === 0));
    if (
      !straight ||
      findLineFault(shape, content.rules.ramp.maxLength) ||
      rows < 1 ||
      rows > rampLength(shape)
    )
      return false;
    return rampRects(shape, 0, rows).every(isOnSite);
  };
  check(
    'ramps',
    world.ramps,
    'it is not a ramp on this site',
    ({ work, ...ramp }) => isRoad(ramp) && (!work || (isRoad(work) && work.done < work.rows)),
  );
  for (const [key, { at }] of Object.entries(world.rubble)) {
    if (key !== pileKey(at) || !isSolid(world.terrain, ...at))
      faults.push({ path: ['rubble', key], problem: outside });
  }
  return faults[0];
}
