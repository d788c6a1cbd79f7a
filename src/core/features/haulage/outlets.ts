import { STEPS_PER_TICK } from '../../base/limits.ts';
import { hopperIntake } from '../../decks/intakes.ts';
import type { Machine } from '../../decks/machines.ts';
import { planOf, type Rect } from '../../geometry/plane.ts';
import { isAt } from '../../jobs/job.ts';
import { buildingSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { WorkSite } from '../../sim/work-site.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import type { Tip } from '../../state/mining.ts';
import { type Agent, type Building, byId } from '../../state/world.ts';
import { addRock, isEmpty, tonnes } from '../../terrain/rock.ts';
import { behaviourOf } from '../plant/behaviours.ts';
import { lineRate, openHoppers, outletIdOf } from '../plant/hoppers.ts';
import type { Unit } from '../plant/network.ts';
import { rateOf } from '../plant/outlets.ts';
import { feed } from '../plant/stocks.ts';
import { isOnTip, tipLoad, tipSite } from '../tips/filling.ts';

/** Somewhere that takes loads: a building, a hopper or a tip that has room. */
export interface Outlet {
  id: number;
  /** In lower case, to follow "the". */
  name: string;
  rect: Rect;
  site: WorkSite;
  /** Tonnes a minute, if that is a limit. */
  rate?: number;
  /** Set if it feeds a plant. */
  hopper?: Unit;
  /** Whether a hauler may tip from where it stands. */
  admits(hauler: Agent): boolean;
  /** Takes a hauler's load, or as much as there is room for. Returns false if the hauler must wait. */
  receive(hauler: Agent): boolean;
}

/** Ticks of work that a building with a rate takes in before it has done the last. */
const BACKLOG = 30;

/** Undefined while it is being moved. */
function buildingOutlet(mine: Mine, building: Building): Outlet | undefined {
  const { world, content, structures } = mine;
  if (structures.isUnfinished(building.id)) return undefined;
  const site = buildingSite(building);
  const rate = rateOf(mine, building);
  return {
    id: building.id,
    name: mine.content.blueprints[building.blueprint].name.toLowerCase(),
    rect: building.rect,
    site,
    rate,
    admits: (hauler) => isAt(mine, hauler, site),
    receive(hauler) {
      const { load } = hauler;
      const free = Math.max(world.step, building.busyTo ?? 0);
      if (rate && free > world.step + BACKLOG * STEPS_PER_TICK) return false;
      if (rate)
        building.busyTo = free + Math.round((60 * STEPS_PER_TICK * tonnes(content.geology, load)) / rate);
      hauler.load = {};
      addRock(building.received, load);
      behaviourOf(mine, building)?.receive?.(mine, building, load);
      return true;
    },
  };
}

function hopperOutlet(mine: Mine, hopper: Unit): Outlet {
  const site = buildingSite(hopperIntake(mine.content, hopper.piece as Machine));
  return {
    id: outletIdOf(hopper.piece),
    name: hopper.kind.name.toLowerCase(),
    rect: hopper.piece.rect,
    site,
    rate: lineRate(hopper),
    hopper,
    admits: (hauler) => isAt(mine, hauler, site),
    receive: ({ load }) => feed(mine, hopper, load) && isEmpty(load),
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
  const building = byId(mine.world.buildings, id);
  if (building) return buildingOutlet(mine, building);
  const tip = byId(mine.world.tips, id);
  if (tip) return tipOutlet(mine, tip);
  const hopper = openHoppers(mine).find(({ piece }) => outletIdOf(piece) === id);
  return hopper && hopperOutlet(mine, hopper);
}

export function outletsTaking(mine: Mine, material: Material): Outlet[] {
  const { world, content } = mine;
  const buildings = world.buildings.filter(
    ({ blueprint }) => content.blueprints[blueprint].takes === material,
  );
  const others =
    material === 'waste'
      ? world.tips.map((tip) => tipOutlet(mine, tip))
      : openHoppers(mine).map((hopper) => hopperOutlet(mine, hopper));
  return [...buildings.map((building) => buildingOutlet(mine, building)), ...others].filter(
    (outlet) => outlet !== undefined,
  );
}

export function allOutlets(mine: Mine): Outlet[] {
  return MATERIALS.flatMap((material) => outletsTaking(mine, material)).sort((a, b) => a.id - b.id);
}
