import { isSameList } from '../../base/choosing.ts';
import { planOf, type Rect } from '../../geometry/plane.ts';
import { isAt } from '../../jobs/job.ts';
import { classOf } from '../../jobs/screening.ts';
import { buildingSite, canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import type { Tip } from '../../state/mining.ts';
import { type Agent, type Building, byId } from '../../state/world.ts';
import { addRock } from '../../terrain/rock.ts';
import { behaviourOf } from '../plant/behaviours.ts';
import { takersOf } from '../plant/outlets.ts';
import { isOnTip, tipLoad, tipSite } from '../tips/filling.ts';

/** Somewhere that takes loads: a building, or a tip that has room. */
export interface Outlet {
  id: number;
  /** In lower case, to follow "the". */
  name: string;
  rect: Rect;
  site: WorkSite;
  /** Whether a hauler may tip from where it stands. */
  admits(hauler: Agent): boolean;
  /** Takes a hauler's load, or as much as there is room for. Returns false if the hauler must wait. */
  receive(hauler: Agent): boolean;
}

function buildingOutlet(mine: Mine, building: Building): Outlet {
  const site = buildingSite(building);
  return {
    id: building.id,
    name: mine.content.blueprints[building.blueprint].name.toLowerCase(),
    rect: building.rect,
    site,
    admits: (hauler) => isAt(mine, hauler, site),
    receive(hauler) {
      const { load } = hauler;
      hauler.load = {};
      addRock(building.received, load);
      behaviourOf(mine, building)?.receive?.(mine, building, load);
      return true;
    },
  };
}

function tipOutlet(mine: Mine, tip: Tip): Outlet | undefined {
  const site = tipSite(mine, tip);
  return (
    site && {
      id: tip.id,
      name: 'tip',
      rect: site.rect,
      site,
      admits: ({ at }) => isOnTip(tip, planOf(at)),
      receive: ({ load, at }) => tipLoad(mine, tip, load, planOf(at)),
    }
  );
}

export function outletById(mine: Mine, id: number): Outlet | undefined {
  const [building, tip] = [byId(mine.world.buildings, id), byId(mine.world.tips, id)];
  return building ? buildingOutlet(mine, building) : tip && tipOutlet(mine, tip);
}

export function outletsTaking(mine: Mine, material: Material): Outlet[] {
  const tips = material === 'waste' ? mine.world.tips.flatMap((tip) => tipOutlet(mine, tip) ?? []) : [];
  return [...takersOf(mine, material).map((building) => buildingOutlet(mine, building)), ...tips];
}

type Outlets = Record<Material, Outlet[]> & { materials: Material[] };

const IN_REACH = (): {
  roads: number;
  buildings: Building[];
  tips: Tip[];
  classes: Map<number, Outlets>;
} => ({
  roads: -1,
  buildings: [],
  tips: [],
  classes: new Map(),
});

function findOutlets(mine: Mine, hauler: Agent): Outlets {
  const [ore, waste] = MATERIALS.map((material) =>
    outletsTaking(mine, material).filter(({ site }) => canWork(mine, hauler, site)),
  );
  const materials = MATERIALS.filter((material) => ({ ore, waste })[material].length > 0);
  return { ore, waste, materials };
}

function outletsOf(mine: Mine, hauler: Agent): Outlets {
  const known = mine.caches.get(IN_REACH);
  const { buildings, tips } = mine.world;
  if (
    known.roads !== mine.nav.roads ||
    !isSameList(known.buildings, buildings) ||
    !isSameList(known.tips, tips)
  )
    Object.assign(known, {
      roads: mine.nav.roads,
      buildings: [...buildings],
      tips: [...tips],
      classes: new Map(),
    });
  const key = classOf(mine, hauler);
  const outlets = known.classes.get(key) ?? findOutlets(mine, hauler);
  known.classes.set(key, outlets);
  return outlets;
}

/** The outlets that take a material, and that a hauler can get to. */
export function outletsInReach(mine: Mine, hauler: Agent, material: Material): readonly Outlet[] {
  return outletsOf(mine, hauler)[material];
}

/** The materials that a hauler has somewhere to take, ore first. */
export function outletsFor(mine: Mine, hauler: Agent): readonly Material[] {
  return outletsOf(mine, hauler).materials;
}
