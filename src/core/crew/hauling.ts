import { centreOf, planOf, squaredDistance } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { buildingSite, canWork, loadingSite } from '../mine/stands.ts';
import type { Material } from '../state/content.ts';
import { type Agent, type Building, byId } from '../state/world.ts';
import { addRock, holds, isEmpty, looseVolume, worth } from '../terrain/rock.ts';
import { isAt, labour, leastFirst, type Trade, take } from './job.ts';

/** More than this and they only stand in each other's way. */
const HAULERS_PER_DIGGER = 3;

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
  const reachable = (building: Building): boolean => canWork(mine, hauler, buildingSite(building));
  return (['ore', 'waste'] as const).filter((material) => takersOf(mine, material).some(reachable));
}

export function haulersOf(mine: Mine, digger: Agent): Agent[] {
  return mine.world.agents.filter(({ task }) => task?.kind === 'collect' && task.digger === digger.id);
}

function tip(mine: Mine, hauler: Agent, building: Building): void {
  const { world, content } = mine;
  const amount = worth(content.geology, hauler.load);
  addRock(cargoOf(mine, hauler) === 'ore' ? world.ledger.crushed : world.ledger.dumped, hauler.load);
  addRock(building.received, hauler.load);
  hauler.load = {};
  world.cash += amount;
  world.ledger.earned += amount;
  mine.emit({ kind: 'tipped', at: centreOf(building.rect) });
  if (amount > 0) mine.emit({ kind: 'sold', at: centreOf(building.rect), amount });
}

export const hauling: Trade = {
  seek(mine, hauler) {
    const here = planOf(hauler.at);
    const cargo = cargoOf(mine, hauler);
    if (cargo) {
      return leastFirst(takersOf(mine, cargo), ({ rect }) => squaredDistance(centreOf(rect), here)).some(
        (building) => take(mine, hauler, { kind: 'tip', building: building.id }, buildingSite(building)),
      );
    }
    const queue = (digger: Agent): number => haulersOf(mine, digger).length;
    const diggers = mine
      .crew('digger')
      .filter((each) => each.task?.kind === 'dig' && queue(each) < HAULERS_PER_DIGGER);
    if (diggers.length === 0 || outletsFor(mine, hauler).length === 0) return false;
    return leastFirst(
      diggers,
      (digger) => queue(digger) * 1e7 + squaredDistance(planOf(digger.at), here),
    ).some((digger) => take(mine, hauler, { kind: 'collect', digger: digger.id }, loadingSite(mine, digger)));
  },
  work(mine, hauler, task) {
    if (task.kind === 'collect') {
      const digger = byId(mine.world.agents, task.digger);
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
