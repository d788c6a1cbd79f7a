import { NEVER, tryEach } from '../../base/choosing.ts';
import { cellUnder, centreOf, grow, type Plan, squaredDistance } from '../../geometry/plane.ts';
import { bestStand, isInThroat } from '../../jobs/best-stand.ts';
import { footholdsFrom } from '../../jobs/footholds.ts';
import { isAt, rouse } from '../../jobs/job.ts';
import { classOf, JobBoard, oneOfEach } from '../../jobs/screening.ts';
import { ARM_REACH, canWork, PILE_GAP, pileSite, someStand } from '../../jobs/work-sites.ts';
import type { NodeTest } from '../../routing/nearest.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import { heightAt } from '../../state/terrain.ts';
import type { Agent, Pile } from '../../state/world.ts';
import { roadMapOf } from '../../traffic/road-map.ts';
import { halt, sendTo } from '../../traffic/trips.ts';
import { cuttingAt, loadingSite, offers } from './loading.ts';
import { outletsFor } from './outlets.ts';

// Which piles a digger can get at, with a hauler beside it.

/** For haulers, by the node of a digger; and for diggers, by the cell of a pile. */
const LOADING_PLACES = (): JobBoard => new JobBoard();
const PILES = (): JobBoard => new JobBoard();
/** In place of the class of the hauler that must follow. */
const NO_HAULER = -1;

export function pilesInReach(mine: Mine, digger: Agent): Pile[] {
  const { terrain } = mine.world;
  return mine.piles
    .in(grow(mine.footprintOf(digger), PILE_GAP + 1))
    .filter(({ at }) => Math.abs(heightAt(terrain, at[0], at[1]) - digger.at[2]) <= ARM_REACH);
}

/** Whether one of these haulers could pull up beside the digger if it stood on a node. */
export function loadingTest(mine: Mine, digger: Agent, haulers: readonly Agent[]): NodeTest {
  const board = mine.caches.get(LOADING_PLACES);
  const answers = haulers.map((hauler) => board.answersFor(mine, hauler, mine.bodyNumberOf(digger)));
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
  return ({ at }) => {
    const cell = network.graph.cellAt(at[0], at[1]);
    return tests.some(({ answers, canLoad }) =>
      answers.to(cell, () => {
        const site = pileSite(mine, at);
        const isNear =
          network.regions.reaches(node, cell) || footholdsFrom(mine, network, node).mayServe(site);
        return isNear && someStand(network, node, site, canLoad);
      }),
    );
  };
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
    if (node < 0) return false;
    const cutting = cuttingAt(mine, cellUnder(mine.nav.graph.pointOf(node)));
    // A digger goes into a cutting first, and calls for a hauler when it is there.
    if (cutting && cutting !== cuttingAt(mine, cellUnder(digger.at))) {
      for (const hauler of [...mine.roster.haulersOf(digger)]) {
        Object.assign(hauler, { task: null, worked: 0 });
        halt(mine, hauler);
      }
    }
    sendTo(mine, digger, { kind: 'dig', pile: pile.at }, node);
    if (digger.trip) for (const hauler of mine.roster.haulersOf(digger)) rouse(mine, hauler);
    return true;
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
