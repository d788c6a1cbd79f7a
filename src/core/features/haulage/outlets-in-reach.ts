import { isSameList } from '../../base/choosing.ts';
import { centreOf } from '../../geometry/plane.ts';
import { classOf, JobBoard } from '../../jobs/screening.ts';
import { canWork } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import type { Tip } from '../../state/mining.ts';
import type { Agent } from '../../state/world.ts';
import { openHoppers } from '../plant/hoppers.ts';
import type { Unit } from '../plant/network.ts';
import { type Outlet, outletsTaking } from './outlets.ts';

/** The outlets that take one material, and their middles, two numbers each. */
interface Listed {
  outlets: Outlet[];
  middles: number[];
}

/** The outlets, what has been found of who can get to them, and all that this was worked out from. */
interface Known {
  completions: number;
  /** That of the ground, on which the edge of a tip depends. 0 if there is no tip. */
  layout: number;
  hoppers: Unit[];
  tips: Tip[];
  lists: Partial<Record<Material, Listed>>;
  /** By the id of an outlet. */
  board: JobBoard;
  /** By class of hauler, for one count of `roads`. */
  materials: Map<number, Material[]>;
  roads: number;
}

const KNOWN = (): { known?: Known } => ({});

function knownOf(mine: Mine): Known {
  const kept = mine.caches.get(KNOWN);
  const { known } = kept;
  const { tips } = mine.world;
  const layout = tips.length > 0 ? mine.nav.layout : 0;
  const { completions } = mine.structures;
  const hoppers = openHoppers(mine);
  if (
    known?.completions === completions &&
    known.layout === layout &&
    isSameList(known.hoppers, hoppers) &&
    isSameList(known.tips, tips)
  )
    return known;
  kept.known = {
    completions,
    layout,
    hoppers,
    tips: [...tips],
    lists: {},
    board: new JobBoard(),
    materials: new Map(),
    roads: -1,
  };
  return kept.known;
}

/** As `outletsTaking`, but kept. */
export function listedOutlets(mine: Mine, material: Material): Listed {
  const { lists } = knownOf(mine);
  if (lists[material]) return lists[material];
  const outlets = outletsTaking(mine, material);
  lists[material] = { outlets, middles: outlets.flatMap(({ rect }) => centreOf(rect)) };
  return lists[material];
}

/** A test of whether a hauler can get to an outlet. It holds until the ground changes or the hauler moves. */
export function outletTest(mine: Mine, hauler: Agent): (outlet: Outlet) => boolean {
  const answers = knownOf(mine).board.answersFor(mine, hauler);
  return ({ id, site }) => answers.to(id, () => canWork(mine, hauler, site));
}

function findMaterials(mine: Mine, hauler: Agent): Material[] {
  const canGetTo = outletTest(mine, hauler);
  return MATERIALS.filter((material) => listedOutlets(mine, material).outlets.some(canGetTo));
}

/** The materials that a hauler has somewhere to take, ore first. */
export function outletsFor(mine: Mine, hauler: Agent): readonly Material[] {
  const known = knownOf(mine);
  const { materials } = known;
  if (known.roads !== mine.nav.roads) materials.clear();
  known.roads = mine.nav.roads;
  const key = classOf(mine, hauler);
  if (!materials.has(key)) materials.set(key, findMaterials(mine, hauler));
  return materials.get(key) as Material[];
}
