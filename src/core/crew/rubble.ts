import {
  centreOf,
  eachCell,
  grow,
  type Plan,
  type Rect,
  rectAt,
  squaredDistance,
} from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { urgencyAt } from '../mine/priorities.ts';
import { roadMapOf } from '../mine/roads.ts';
import { classOf, oneOfEach, rememberFor, screenFor } from '../mine/screening.ts';
import { bestStand, crowdingAt, isInThroat, loadingSite, pileSite, someStand } from '../mine/stands.ts';
import { sendTo } from '../mine/trips.ts';
import type { NodeTest } from '../routing/nearest.ts';
import type { Material } from '../state/content.ts';
import type { Agent, Pile, World } from '../state/world.ts';
import { holds, pileAt, pilesAdded } from '../terrain/rock.ts';
import { outletsFor } from './hauling.ts';
import { isAt, leastFirst } from './job.ts';

// Which rubble a digger takes next.

/** This many piles of waste between a digger and its ore are cleared first, which keeps the floor clean. */
const CLEAN_UP_AT = 12;
/** Metres a side of the patches into which rubble is sorted, and the metres that a digger goes to have one to itself. */
const PATCH = 8;
const ELBOW_ROOM = 24;
/** Metres that a digger goes to have ore in place of waste, since only ore pays. */
const WORTH_OF_ORE = 48;
/** The share of a floor beyond which no more diggers join those on it. */
const CROWDED = 0.07;

interface Patch {
  middle: Plan;
  piles: Pile[];
}

const sorted = new WeakMap<World, { added: number; patches: Patch[] }>();

/** The rubble by patch, in reading order. Piles that have been dug out since are still listed, empty. */
function patchesOf(world: World): Patch[] {
  const added = pilesAdded(world);
  const known = sorted.get(world);
  if (known?.added === added) return known.patches;
  const byPlace = new Map<number, Patch>();
  for (const pile of Object.values(world.rubble)) {
    const [x, y] = pile.at.map((metres) => Math.floor(metres / PATCH));
    const patch = byPlace.get(y * 4096 + x) ?? { middle: [(x + 0.5) * PATCH, (y + 0.5) * PATCH], piles: [] };
    patch.piles.push(pile);
    byPlace.set(y * 4096 + x, patch);
  }
  const patches = [...byPlace].sort(([a], [b]) => a - b).map(([, patch]) => patch);
  sorted.set(world, { added, patches });
  return patches;
}

export function pilesIn(mine: Mine, rect: Rect): Pile[] {
  const piles: Pile[] = [];
  eachCell(rect, (x, y) => {
    const pile = pileAt(mine.world, [x, y]);
    if (pile) piles.push(pile);
  });
  return piles;
}

export function pilesInReach(mine: Mine, digger: Agent): Pile[] {
  const near = pilesIn(mine, grow(mine.footprintOf(digger), 3));
  return near.filter((pile) => isAt(mine, digger, pileSite(mine, pile.at)));
}

/** Whether one of these haulers could pull up beside the digger if it stood on a node. */
function loadingTest(mine: Mine, digger: Agent, haulers: readonly Agent[]): NodeTest {
  const screens = haulers.map((hauler) => screenFor(mine, hauler, `beside ${mine.kindOf(digger).body}`));
  return (node) =>
    screens.some((canGet) => canGet(node, () => loadingSite(mine, digger, mine.nav.graph.pointOf(node))));
}

/** A test of whether a digger can get at a pile from somewhere to which one of these haulers can follow; with none, from anywhere. */
export function pileTest(mine: Mine, digger: Agent, haulers: readonly Agent[] = []): (pile: Pile) => boolean {
  const { network, node } = mine.spaces.of(digger);
  const remember = rememberFor(mine, digger, `pile ${haulers.map((hauler) => classOf(mine, hauler))}`);
  const canLoad = haulers.length > 0 ? loadingTest(mine, digger, haulers) : (): boolean => true;
  return ({ at }) =>
    remember(network.graph.cellAt(...at), () => someStand(network, node, pileSite(mine, at), canLoad));
}

/** Sets a digger on the nearest of these piles that holds the material and that it can load one of these haulers from. */
export function seekPile(
  mine: Mine,
  digger: Agent,
  piles: readonly Pile[],
  material: Material,
  haulers: readonly Agent[],
): boolean {
  const centre = centreOf(mine.footprintOf(digger));
  const here = mine.nodeOf(digger);
  const canLoad = loadingTest(mine, digger, haulers);
  const canDig = pileTest(mine, digger, haulers);
  const mayStay = !digger.trip && !isInThroat(roadMapOf(mine).throats, mine.networkOf(digger), here);
  const useful = piles.filter((pile) => holds(mine.content.geology, pile.rock, material) && canDig(pile));
  return leastFirst(
    useful,
    ({ at }) => squaredDistance(centreOf(rectAt(at)), centre) + (at[1] * 2048 + at[0]) * 1e-9,
  ).some((pile) => {
    const site = pileSite(mine, pile.at);
    const node =
      mayStay && isAt(mine, digger, site) && canLoad(here) ? here : bestStand(mine, digger, site, canLoad);
    if (node >= 0) sendTo(mine, digger, { kind: 'dig', pile: pile.at }, node);
    return node >= 0;
  });
}

/** One of each class of hauler that has somewhere to take a material. */
export function carriersOf(mine: Mine, material: Material): Agent[] {
  return oneOfEach(mine, mine.crew('hauler')).filter((hauler) => outletsFor(mine, hauler).includes(material));
}

/** By the priority of its area; then the nearest, favouring ore and rubble that no other digger is at. */
export function seekRubble(mine: Mine, digger: Agent): boolean {
  const { world } = mine;
  const patches = patchesOf(world);
  if (patches.length === 0) return false;
  const carriers = { ore: carriersOf(mine, 'ore'), waste: carriersOf(mine, 'waste') };
  const seek = (piles: readonly Pile[], material: Material): boolean =>
    carriers[material].length > 0 && seekPile(mine, digger, piles, material, carriers[material]);
  const here = centreOf(mine.footprintOf(digger));
  const others = mine
    .crew('digger')
    .flatMap((other) => (other !== digger && other.task?.kind === 'dig' ? [other.task.pile] : []));
  const distance = ({ middle }: Patch): number => {
    let metres = Math.sqrt(squaredDistance(middle, here));
    for (const at of others)
      if (Math.abs(at[0] - middle[0]) < PATCH && Math.abs(at[1] - middle[1]) < PATCH) metres += ELBOW_ROOM;
    return metres;
  };
  const inReach = pilesInReach(mine, digger);
  const barren = inReach.filter(({ rock }) => !holds(mine.content.geology, rock, 'ore'));
  const inTheWay = barren.length >= CLEAN_UP_AT && barren.length < inReach.length;
  const hasRoom = ({ middle }: Patch): boolean =>
    !others.some((other) => squaredDistance(other, middle) < (ELBOW_ROOM * ELBOW_ROOM) / 2) ||
    crowdingAt(
      mine,
      digger,
      mine.nav.graph.pointOf(mine.nav.graph.cellAt(Math.floor(middle[0]), Math.floor(middle[1]))),
    ) <= CROWDED;
  const choices = (['ore', 'waste'] as const).filter((material) => carriers[material].length > 0);
  return (world.zones.length > 0 ? [0, 1, 2] : [1]).some((urgency) => {
    const isDue = (pile: Pile): boolean => urgencyAt(world, pile.at) === urgency;
    if ((inTheWay && seek(barren.filter(isDue), 'waste')) || seek(inReach.filter(isDue), 'ore')) return true;
    const jobs = [
      { patch: { middle: here, piles: inReach }, material: 'waste' as const, metres: WORTH_OF_ORE },
      ...patches.flatMap((patch) => {
        const metres = distance(patch);
        return choices.map((material) => ({
          patch,
          material,
          metres: metres + (material === 'waste' ? WORTH_OF_ORE : 0),
        }));
      }),
    ];
    return jobs
      .sort((a, b) => a.metres - b.metres)
      .some(({ patch, material }) => {
        const piles = patch.piles.filter(
          (pile) => holds(mine.content.geology, pile.rock, material) && isDue(pile),
        );
        return piles.length > 0 && (patch.piles === inReach || hasRoom(patch)) && seek(piles, material);
      });
  });
}
