import { isSameList } from '../../base/choosing.ts';
import { classOf } from '../../jobs/screening.ts';
import { buildingSite, canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import type { Agent, Building } from '../../state/world.ts';
import { takersOf } from '../plant/outlets.ts';

type Outlets = Record<Material, Building[]> & { materials: Material[] };

const IN_REACH = (): { roads: number; buildings: Building[]; classes: Map<number, Outlets> } => ({
  roads: -1,
  buildings: [],
  classes: new Map(),
});

function findOutlets(mine: Mine, hauler: Agent): Outlets {
  const [ore, waste] = MATERIALS.map((material) =>
    takersOf(mine, material).filter((building) => canWork(mine, hauler, buildingSite(building))),
  );
  const materials = MATERIALS.filter((material) => ({ ore, waste })[material].length > 0);
  return { ore, waste, materials };
}

function outletsOf(mine: Mine, hauler: Agent): Outlets {
  const known = mine.caches.get(IN_REACH);
  const { buildings } = mine.world;
  if (known.roads !== mine.nav.roads || !isSameList(known.buildings, buildings))
    Object.assign(known, { roads: mine.nav.roads, buildings: [...buildings], classes: new Map() });
  const key = classOf(mine, hauler);
  const outlets = known.classes.get(key) ?? findOutlets(mine, hauler);
  known.classes.set(key, outlets);
  return outlets;
}

/** The buildings that take a material, and that a hauler can get to. */
export function outletsInReach(mine: Mine, hauler: Agent, material: Material): readonly Building[] {
  return outletsOf(mine, hauler)[material];
}

/** The materials that a hauler has somewhere to take, ore first. */
export function outletsFor(mine: Mine, hauler: Agent): readonly Material[] {
  return outletsOf(mine, hauler).materials;
}
