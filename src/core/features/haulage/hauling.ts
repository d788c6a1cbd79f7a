import { NEVER, tryEach } from '../../base/choosing.ts';
import { centreOf, planOf, squaredDistance } from '../../geometry/plane.ts';
import { cargoOf } from '../../jobs/cargo.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, labour, take } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { JobBoard } from '../../jobs/screening.ts';
import { buildingSite, canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import { type Agent, type Building, byId, idSchema } from '../../state/world.ts';
import { addRock, isEmpty, looseVolume } from '../../terrain/rock.ts';
import { behaviourOf } from '../plant/behaviours.ts';
import { takersOf } from '../plant/outlets.ts';
import { crowdingAt, loadingSite } from './loading.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    tip: { building: number };
  }
}

/** More than this and they only stand in each other's way. */
const HAULERS_PER_DIGGER = 3;
/** Metres that a hauler would drive to have one fewer ahead of it at a digger. */
const PER_HAULER = 80;
/** The share of the floor round a digger beyond which no more haulers come. */
const CROWDED = 0.13;

/** By the id of a building. */
const OUTLETS = (): JobBoard => new JobBoard();

/** The materials that a hauler has somewhere to take, ore first. */
export function outletsFor(mine: Mine, hauler: Agent): Material[] {
  const answers = mine.caches.get(OUTLETS).answersFor(mine, hauler);
  const reachable = (building: Building): boolean =>
    answers.to(building.id, () => canWork(mine, hauler, buildingSite(building)));
  return (['ore', 'waste'] as const).filter((material) => takersOf(mine, material).some(reachable));
}

/** Puts a step of a hauler's round on the ledger. At a digger it counts as queueing, until the digger says that it is loading. */
function timeHauler({ world }: Mine, { task, trip, waited }: Agent): void {
  world.ledger.cycle[trip ? (waited > 0 ? 'queue' : 'haul') : task?.kind === 'tip' ? 'dump' : 'queue']++;
}

export const tipping: Job<'tip'> = {
  kind: 'tip',
  fields: { building: idSchema },
  roles: ['hauler'],
  needsMachine: true,
  doing: ['Hauling', 'Tipping'],
  time: timeHauler,
  seek(mine, hauler) {
    const here = planOf(hauler.at);
    const cargo = cargoOf(mine, hauler);
    return tryEach(
      cargo ? takersOf(mine, cargo) : [],
      ({ rect }) => squaredDistance(centreOf(rect), here),
      (building) => take(mine, hauler, { kind: 'tip', building: building.id }, buildingSite(building)),
    );
  },
  work(mine, hauler, task) {
    const building = byId(mine.world.buildings, task.building);
    if (!building || !isAt(mine, hauler, buildingSite(building))) return false;
    const { load } = hauler;
    if (!labour(mine, hauler, looseVolume(mine.content.geology, load))) return true;
    hauler.load = {};
    addRock(building.received, load);
    mine.world.ledger.cycle.loads++;
    mine.emit({ kind: 'tipped', at: centreOf(building.rect) });
    behaviourOf(mine, building)?.receive?.(mine, building, load);
    return false;
  },
};

export const collecting: Job<'collect'> = {
  kind: 'collect',
  fields: { digger: idSchema },
  roles: ['hauler'],
  needsMachine: true,
  doing: ['Driving to the digger', 'At the digger'],
  time: timeHauler,
  seek(mine, hauler) {
    const here = planOf(hauler.at);
    if (!isEmpty(hauler.load) || outletsFor(mine, hauler).length === 0) return false;
    const rank = (digger: Agent): number => {
      if (digger.task?.kind !== 'dig' || (hauler.tiedTo ?? digger.id) !== digger.id) return NEVER;
      const queue = mine.roster.queueAt(digger);
      if (hauler.tiedTo === null && queue >= HAULERS_PER_DIGGER) return NEVER;
      const at = planOf(digger.at);
      return urgencyAt(mine.world, at) * 1e6 + queue * PER_HAULER + Math.sqrt(squaredDistance(at, here));
    };
    // Where there is no room for another, it waits outside.
    const hasRoom = (digger: Agent): boolean =>
      mine.roster.queueAt(digger) === 0 ||
      crowdingAt(mine, hauler, digger.trip?.goal ?? digger.at) <= CROWDED;
    return tryEach(
      mine.crew('digger'),
      rank,
      (digger) =>
        hasRoom(digger) &&
        take(mine, hauler, { kind: 'collect', digger: digger.id }, loadingSite(mine, digger)),
    );
  },
  work(mine, hauler, task) {
    const digger = mine.roster.get(task.digger);
    if (digger?.task?.kind !== 'dig') return false;
    const site = loadingSite(mine, digger);
    return isAt(mine, hauler, site) || take(mine, hauler, task, site);
  },
};
