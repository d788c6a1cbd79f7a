import { NEVER, tryEach } from '../../base/choosing.ts';
import { centreOf, planOf, squaredDistance } from '../../geometry/plane.ts';
import { isAt, labour, type Trade, take } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { screenFor } from '../../jobs/screening.ts';
import { buildingSite, crowdingAt, loadingSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import { type Agent, type Building, byId } from '../../state/world.ts';
import { addRock, holds, isEmpty, looseVolume } from '../../terrain/rock.ts';
import { announceRank, rankOf } from '../economy/career.ts';
import { sell } from '../economy/contracts.ts';

/** More than this and they only stand in each other's way. */
const HAULERS_PER_DIGGER = 3;
/** Metres that a hauler would drive to have one fewer ahead of it at a digger. */
const PER_HAULER = 80;
/** The share of the floor round a digger beyond which no more haulers come. */
const CROWDED = 0.13;

/** What a hauler carries. Ore and waste never share a load. */
export function cargoOf(mine: Mine, hauler: Agent): Material | undefined {
  if (isEmpty(hauler.load)) return undefined;
  return holds(mine.content.geology, hauler.load, 'ore') ? 'ore' : 'waste';
}

export function takersOf(mine: Mine, material: Material): Building[] {
  return mine.world.buildings.filter((each) => mine.content.blueprints[each.blueprint].takes === material);
}

/** The materials that a hauler has somewhere to take, ore first. */
export function outletsFor(mine: Mine, hauler: Agent): Material[] {
  const canGet = screenFor(mine, hauler, 'outlet');
  const reachable = (building: Building): boolean => canGet(building.id, () => buildingSite(building));
  return (['ore', 'waste'] as const).filter((material) => takersOf(mine, material).some(reachable));
}

/** Puts a step of a hauler's round on the ledger. At a digger it counts as queueing, until the digger says that it is loading. */
export function timeHauler({ world }: Mine, { task, trip, waited }: Agent): void {
  if (task?.kind !== 'collect' && task?.kind !== 'tip') return;
  world.ledger.cycle[trip ? (waited > 0 ? 'queue' : 'haul') : task.kind === 'tip' ? 'dump' : 'queue']++;
}

function tip(mine: Mine, hauler: Agent, building: Building): void {
  const { world } = mine;
  const isOre = cargoOf(mine, hauler) === 'ore';
  const rank = rankOf(mine);
  addRock(isOre ? world.ledger.crushed : world.ledger.dumped, hauler.load);
  addRock(building.received, hauler.load);
  world.ledger.cycle.loads++;
  mine.emit({ kind: 'tipped', at: centreOf(building.rect) });
  if (isOre) sell(mine, hauler.load, centreOf(building.rect));
  hauler.load = {};
  announceRank(mine, rank);
}

export const hauling: Trade = {
  seek(mine, hauler) {
    const here = planOf(hauler.at);
    const cargo = cargoOf(mine, hauler);
    if (cargo) {
      return tryEach(
        takersOf(mine, cargo),
        ({ rect }) => squaredDistance(centreOf(rect), here),
        (building) => take(mine, hauler, { kind: 'tip', building: building.id }, buildingSite(building)),
      );
    }
    if (outletsFor(mine, hauler).length === 0) return false;
    const rank = (digger: Agent): number => {
      if (digger.task?.kind !== 'dig' || (hauler.tiedTo ?? digger.id) !== digger.id) return NEVER;
      const queue = mine.roster.haulersOf(digger).length;
      if (hauler.tiedTo === null && queue >= HAULERS_PER_DIGGER) return NEVER;
      const at = planOf(digger.at);
      return urgencyAt(mine.world, at) * 1e6 + queue * PER_HAULER + Math.sqrt(squaredDistance(at, here));
    };
    // Where there is no room for another, it waits outside.
    const hasRoom = (digger: Agent): boolean =>
      mine.roster.haulersOf(digger).length === 0 ||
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
    if (task.kind === 'collect') {
      const digger = mine.roster.get(task.digger);
      if (digger?.task?.kind !== 'dig') return false;
      const site = loadingSite(mine, digger);
      return isAt(mine, hauler, site) || take(mine, hauler, task, site);
    }
    const building = task.kind === 'tip' ? byId(mine.world.buildings, task.building) : undefined;
    if (!building || !isAt(mine, hauler, buildingSite(building))) return false;
    if (!labour(mine, hauler, looseVolume(mine.content.geology, hauler.load))) return true;
    tip(mine, hauler, building);
    return false;
  },
};
