import { contains, cover, planOf, type Rect } from '../geometry/plane.ts';
import { findLineFault, legsOfPath, rampLength, rampRects } from '../ramps/path.ts';
import { CONTENT } from '../state/content.ts';
import { CHUNK } from '../state/limits.ts';
import { isSolid } from '../state/terrain.ts';
import { byId, type Ramp, type World } from '../state/world.ts';
import { pileKey } from '../terrain/rock.ts';

export interface Fault {
  path: (string | number)[];
  problem: string;
}

/** The first thing in a well-formed world that no game could have led to, and that would break this one. */
export function findFault(world: World): Fault | undefined {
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
  for (const list of ['agents', 'buildings', 'patterns', 'ramps'] as const) {
    check<{ id: number }>(list, world[list], 'its id is used twice or is not below nextId', ({ id }) => {
      return id < world.nextId && !ids.has(id) && ids.add(id).has(id);
    });
  }
  check('agents', world.agents, outside, ({ at, trip }) =>
    [at, ...(trip ? [trip.goal, ...trip.ahead] : [])].every((point) => contains(box, ...planOf(point))),
  );
  check('buildings', world.buildings, outside, ({ rect }) => isOnSite(rect));
  check('pieces', world.pieces, outside, ({ rect }) => isOnSite(rect));
  check(
    'pieces',
    world.pieces,
    'its building is missing',
    ({ building }) => byId(world.buildings, building) !== undefined,
  );
  check('pieces', world.pieces, `stairs are ${CHUNK - 1} m long at most`, ({ kind, rect }) => {
    return kind !== 'stairs' || Math.max(rect.x1 - rect.x0, rect.y1 - rect.y0) < CHUNK;
  });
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
      findLineFault(shape, CONTENT.rules.ramp.maxLength) ||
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
