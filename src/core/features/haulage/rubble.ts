import { NEVER, tryEach } from '../../base/choosing.ts';
import { centreOf, cover, grow, type Plan, rectAt, squaredDistance, toMm } from '../../geometry/plane.ts';
import { isAt } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { classOf, JobBoard, oneOfEach } from '../../jobs/screening.ts';
import {
  ARM_REACH,
  bestStand,
  canWork,
  isInThroat,
  PILE_GAP,
  pileSite,
  someStand,
} from '../../jobs/work-sites.ts';
import type { NodeTest } from '../../routing/nearest.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import { heightAt } from '../../state/terrain.ts';
import type { Agent, Pile } from '../../state/world.ts';
import { holds, wasteLitres } from '../../terrain/rock.ts';
import { roadMapOf } from '../../traffic/road-map.ts';
import { sendTo } from '../../traffic/trips.ts';
import { outletsFor } from './hauling.ts';
import { crowdingAt, loadingSite } from './loading.ts';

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

/** Metres within which rubble is looked for first. What is found is the same, and sooner. */
const NEARBY = 80;

/** More patches than a site has in a row. */
const ROW = 4096;

interface Patch {
  key: number;
  middle: Plan;
  piles: Pile[];
}

interface Lot {
  patch: Patch;
  material: Material;
}

const SORTED = (): { added: number; lots: Lot[]; middles: number[] } => ({
  added: -1,
  lots: [],
  middles: [],
});

/** For haulers, by the node of a digger; and for diggers, by the cell of a pile. */
const LOADING_PLACES = (): JobBoard => new JobBoard();
const PILES = (): JobBoard => new JobBoard();
/** In place of the class of the hauler that must follow. */
const NO_HAULER = -1;

function patchKey(x: number, y: number): number {
  return Math.floor(y / PATCH) * ROW + Math.floor(x / PATCH);
}

/** Each material of each patch of rubble, in reading order. What has been dug out since is still listed, empty. */
function lotsOf(mine: Mine): Lot[] {
  const { world, content } = mine;
  const added = mine.piles.added;
  const known = mine.caches.get(SORTED);
  if (known.added === added) return known.lots;
  const patches = new Map<number, Patch>();
  for (const pile of Object.values(world.rubble)) {
    const key = patchKey(...pile.at);
    const patch = patches.get(key) ?? { key, middle: centreOf(cover(rectAt(pile.at), PATCH)), piles: [] };
    patch.piles.push(pile);
    patches.set(key, patch);
  }
  const lots = [...patches.values()]
    .sort((a, b) => a.key - b.key)
    .flatMap((patch) =>
      (['ore', 'waste'] as const)
        .filter((material) => patch.piles.some(({ rock }) => holds(content.geology, rock, material)))
        .map((material) => ({ patch, material })),
    );
  Object.assign(known, { added, lots, middles: lots.flatMap(({ patch }) => patch.middle) });
  return lots;
}

function lotsWithin(mine: Mine, range: number, [x, y]: Plan): Lot[] {
  const lots = lotsOf(mine);
  const { middles } = mine.caches.get(SORTED);
  const near: Lot[] = [];
  for (let n = 0; n < lots.length; n++)
    if (Math.abs(middles[2 * n + 1] - y) <= range && Math.abs(middles[2 * n] - x) <= range)
      near.push(lots[n]);
  return near;
}

/** The piles that other diggers are at, up to so many metres from a place each way. */
function pilesTaken(mine: Mine, digger: Agent, range: number, [x, y]: Plan): Plan[] {
  const piles: Plan[] = [];
  for (const other of mine.crew('digger')) {
    if (other === digger || other.task?.kind !== 'dig') continue;
    const { pile } = other.task;
    if (Math.abs(pile[0] - x) <= range && Math.abs(pile[1] - y) <= range) piles.push(pile);
  }
  return piles;
}

/** By patch: how many of these piles are in it or in the nearer half of a neighbour. */
function countByPatch(piles: readonly Plan[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const pile of piles) {
    const corner = patchKey(pile[0] - PATCH / 2, pile[1] - PATCH / 2);
    for (const key of [corner, corner + 1, corner + ROW, corner + ROW + 1])
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Whether a bucket can take a material from a pile as it lies. With running costs, thick waste is stripped first. */
export function offers({ world, content }: Mine, { rock }: Pile, material: Material): boolean {
  const { geology, rules } = content;
  if (!holds(geology, rock, material)) return false;
  return (
    material === 'waste' ||
    !world.options.economy ||
    wasteLitres(geology, rock) <= toMm(rules.economy.overburden)
  );
}

export function pilesInReach(mine: Mine, digger: Agent): Pile[] {
  const { terrain } = mine.world;
  return mine.piles
    .in(grow(mine.footprintOf(digger), PILE_GAP + 1))
    .filter(({ at }) => Math.abs(heightAt(terrain, at[0], at[1]) - digger.at[2]) <= ARM_REACH);
}

/** Whether one of these haulers could pull up beside the digger if it stood on a node. */
function loadingTest(mine: Mine, digger: Agent, haulers: readonly Agent[]): NodeTest {
  const board = mine.caches.get(LOADING_PLACES);
  const answers = haulers.map((hauler) => board.answersFor(mine, hauler, mine.tierOf(digger)));
  return (node) =>
    haulers.some((hauler, n) =>
      answers[n].to(node, () =>
        canWork(mine, hauler, loadingSite(mine, digger, mine.nav.graph.pointOf(node))),
      ),
    );
}

/** A test of whether a digger can get at a pile from somewhere to which one of these haulers can follow; with none, from anywhere. */
export function pileTest(mine: Mine, digger: Agent, haulers: readonly Agent[] = []): (pile: Pile) => boolean {
  const { network, node } = mine.spaces.of(digger);
  const board = mine.caches.get(PILES);
  const followed = haulers.map((hauler) => ({
    answers: board.answersFor(mine, digger, classOf(mine, hauler)),
    canLoad: loadingTest(mine, digger, [hauler]),
  }));
  const tests =
    haulers.length > 0
      ? followed
      : [{ answers: board.answersFor(mine, digger, NO_HAULER), canLoad: () => true }];
  return ({ at }) =>
    tests.some(({ answers, canLoad }) =>
      answers.to(network.graph.cellAt(at[0], at[1]), () =>
        someStand(network, node, pileSite(mine, at), canLoad),
      ),
    );
}

/** Sets a digger on the nearest of these piles that holds the material and that it can load one of these haulers from. */
export function seekPile(
  mine: Mine,
  digger: Agent,
  piles: readonly Pile[],
  material: Material,
  haulers: readonly Agent[],
): boolean {
  const [x, y] = centreOf(mine.footprintOf(digger));
  const corner: Plan = [x - 0.5, y - 0.5];
  const here = mine.nodeOf(digger);
  const canLoad = loadingTest(mine, digger, haulers);
  const canDig = pileTest(mine, digger, haulers);
  const mayStay = !digger.trip && !isInThroat(roadMapOf(mine).throats, mine.networkOf(digger), here);
  const distance = (pile: Pile): number =>
    offers(mine, pile, material)
      ? squaredDistance(pile.at, corner) + (pile.at[1] * 2048 + pile.at[0]) * 1e-9
      : NEVER;
  return tryEach(piles, distance, (pile) => {
    if (!canDig(pile)) return false;
    const site = pileSite(mine, pile.at);
    const node =
      mayStay && isAt(mine, digger, site) && canLoad(here) ? here : bestStand(mine, digger, site, canLoad);
    if (node >= 0) sendTo(mine, digger, { kind: 'dig', pile: pile.at }, node);
    return node >= 0;
  });
}

const HAULER_CLASSES = (): { crew?: readonly Agent[]; roads: number; placings: number; found: Agent[] } => ({
  crew: undefined,
  roads: 0,
  placings: 0,
  found: [],
});

/** One of each class of hauler. Where every step can be taken back, driving takes none of them into another class. */
function haulerClasses(mine: Mine): Agent[] {
  const { roads, graph } = mine.nav;
  const { placings } = mine.spaces;
  const crew = mine.crew('hauler');
  const known = mine.caches.get(HAULER_CLASSES);
  if (known.crew !== crew || known.roads !== roads || known.placings !== placings || !graph.isTwoWay)
    Object.assign(known, { crew, roads, placings, found: oneOfEach(mine, crew) });
  return known.found;
}

/** One of each class of hauler that has somewhere to take a material. */
export function carriersOf(mine: Mine, material: Material, haulers = haulerClasses(mine)): Agent[] {
  return haulers.filter((hauler) => outletsFor(mine, hauler).includes(material));
}

/** By the priority of its area; then the nearest, favouring ore and rubble that no other digger is at. */
export function seekRubble(mine: Mine, digger: Agent): boolean {
  const { world } = mine;
  if (lotsOf(mine).length === 0) return false;
  const haulers = haulerClasses(mine);
  const carriers = { ore: carriersOf(mine, 'ore', haulers), waste: carriersOf(mine, 'waste', haulers) };
  const hasAny = (material: Material): boolean => carriers[material].length > 0;
  const seek = (piles: readonly Pile[], material: Material): boolean =>
    hasAny(material) && piles.length > 0 && seekPile(mine, digger, piles, material, carriers[material]);
  const here = centreOf(mine.footprintOf(digger));
  const inReach = pilesInReach(mine, digger);
  const barren = inReach.filter(({ rock }) => !holds(mine.content.geology, rock, 'ore'));
  const inTheWay = barren.length >= CLEAN_UP_AT && barren.length < inReach.length;
  const hasRoom = ({ middle }: Patch, others: readonly Plan[]): boolean =>
    !others.some((other) => squaredDistance(other, middle) < (ELBOW_ROOM * ELBOW_ROOM) / 2) ||
    crowdingAt(
      mine,
      digger,
      mine.nav.graph.pointOf(mine.nav.graph.cellAt(Math.floor(middle[0]), Math.floor(middle[1]))),
    ) <= CROWDED;
  const atHand: Lot = { patch: { key: 0, middle: here, piles: inReach }, material: 'waste' };
  const coversOre = ({ piles }: Patch): boolean =>
    world.options.economy &&
    piles.some((pile) => holds(mine.content.geology, pile.rock, 'ore') && !offers(mine, pile, 'ore'));
  const distance = ({ patch, material }: Lot, rivals: Map<number, number>): number => {
    if (!hasAny(material)) return NEVER;
    const shared = patch.piles === inReach ? 0 : (rivals.get(patch.key) ?? 0);
    return (
      Math.sqrt(squaredDistance(patch.middle, here)) +
      shared * ELBOW_ROOM +
      (material === 'waste' ? (coversOre(patch) ? WORTH_OF_ORE / 2 : WORTH_OF_ORE) : 0)
    );
  };
  return (world.zones.length > 0 ? [0, 1, 2] : [1]).some((urgency) => {
    const isDue = (pile: Pile): boolean => urgencyAt(world, pile.at) === urgency;
    if ((inTheWay && seek(barren.filter(isDue), 'waste')) || seek(inReach.filter(isDue), 'ore')) return true;
    const seekBetween = (least: number, most: number): boolean => {
      const others = pilesTaken(mine, digger, most + ELBOW_ROOM, here);
      const rivals = countByPatch(others);
      const measure = (lot: Lot): number => {
        const metres = distance(lot, rivals);
        return metres >= least && metres < most ? metres : NEVER;
      };
      return tryEach([atHand, ...lotsWithin(mine, most, here)], measure, ({ patch, material }) => {
        const piles = patch.piles.filter((pile) => offers(mine, pile, material) && isDue(pile));
        return (
          piles.length > 0 && (patch.piles === inReach || hasRoom(patch, others)) && seek(piles, material)
        );
      });
    };
    return seekBetween(0, NEARBY) || seekBetween(NEARBY, NEVER);
  });
}
