import { NEVER } from '../../base/choosing.ts';
import { cover, grow, type Plan, rectAt } from '../../geometry/plane.ts';
import { bestStand, isInThroat } from '../../jobs/best-stand.ts';
import { footholdsFrom } from '../../jobs/footholds.ts';
import { isAt, rouse } from '../../jobs/job.ts';
import { type Answers, classOf, JobBoard, oneOfEach } from '../../jobs/screening.ts';
import { ARM_REACH, canWork, PILE_GAP, pileSite, someStand } from '../../jobs/work-sites.ts';
import type { NodeTest } from '../../routing/nearest.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import type { Agent, Pile } from '../../state/world.ts';
import type { MeasuredPiles } from '../../terrain/piles.ts';
import { roadMapOf } from '../../traffic/road-map.ts';
import { halt, sendTo } from '../../traffic/trips.ts';
import { cuttingUnder, loadingSite } from './loading.ts';
import { type Lot, PATCH } from './lots.ts';
import { outletsFor } from './outlets-in-reach.ts';
import { takenPilesOf } from './taken-piles.ts';

// Which piles a digger can get at, with a hauler beside it.

/** For haulers, by the node of a digger; and for diggers, by the cell of a pile. */
const LOADING_PLACES = (): JobBoard => new JobBoard();
const PILES = (): JobBoard => new JobBoard();
/** In place of the class of the hauler that must follow. */
const NO_HAULER = -1;

/** The piles that a digger can take from without moving, each with its squared distance from a cell. */
export function pilesInReach(mine: Mine, digger: Agent, from: Plan): MeasuredPiles {
  const { graph } = mine.nav;
  return mine.piles.measuredIn(grow(mine.footprintOf(digger), PILE_GAP + 1), (x, y) =>
    Math.abs(graph.heights[graph.cellAt(x, y)] - digger.at[2]) <= ARM_REACH
      ? (x - from[0]) * (x - from[0]) + (y - from[1]) * (y - from[1])
      : NEVER,
  );
}

/** Whether a hauler could pull up beside the digger if it stood on a node. */
export function canLoad(mine: Mine, digger: Agent, hauler: Agent, node: number): boolean {
  const answers = mine.caches.get(LOADING_PLACES).answersFor(mine, hauler, mine.bodyNumberOf(digger));
  return answers.to(node, () =>
    canWork(mine, hauler, loadingSite(mine, digger, mine.nav.graph.pointOf(node))),
  );
}

/** A test of whether a digger can get at a pile from somewhere to which one of these haulers can follow; with none, from anywhere. */
export function pileTest(mine: Mine, digger: Agent, haulers: readonly Agent[] = []): (pile: Pile) => boolean {
  const { network, node } = mine.spaces.of(digger);
  const board = mine.caches.get(PILES);
  const tests: { answers: Answers; suits: NodeTest }[] = [];
  for (const hauler of haulers)
    tests.push({
      answers: board.answersFor(mine, digger, classOf(mine, hauler)),
      suits: (stand) => canLoad(mine, digger, hauler, stand),
    });
  if (haulers.length === 0)
    tests.push({ answers: board.answersFor(mine, digger, NO_HAULER), suits: () => true });
  return ({ at }) => {
    const cell = network.graph.cellAt(at[0], at[1]);
    return tests.some(({ answers, suits }) =>
      answers.to(cell, () => {
        const site = pileSite(mine, at);
        const isNear =
          network.regions.reaches(node, cell) || footholdsFrom(mine, network, node).mayServe(site);
        return isNear && someStand(network, node, site, suits);
      }),
    );
  };
}

/** False if a digger is sure to get at none of a lot's piles. It takes far less than a test of each. */
export function mayDigIn(mine: Mine, digger: Agent, { middle, piles }: Lot): boolean {
  const { network, node } = mine.spaces.of(digger);
  const { graph, regions } = network;
  if (piles.length === 0) return false;
  if (regions.reaches(node, graph.cellAt(piles[0].at[0], piles[0].at[1]))) return true;
  let [low, high] = [NEVER, -NEVER];
  for (const { at } of piles) {
    const height = graph.heights[graph.cellAt(at[0], at[1])];
    low = Math.min(low, height);
    high = Math.max(high, height);
  }
  return footholdsFrom(mine, network, node).mayServe({
    rect: cover(rectAt(middle), PATCH),
    gap: [0, PILE_GAP],
    z: (low + high) / 2,
    reach: ARM_REACH + (high - low) / 2,
  });
}

/** The order in which a digger tries the piles of some cells: the nearest first, and then in reading order. */
export function nearnessTo(mine: Mine, digger: Agent): (x: number, y: number) => number {
  const { x0, y0, x1, y1 } = mine.footprintOf(digger);
  const west = (x0 + x1 - 1) / 2;
  const north = (y0 + y1 - 1) / 2;
  return (x, y) => (x - west) * (x - west) + (y - north) * (y - north) + (y * 2048 + x) * 1e-9;
}

/** Sets a digger on a pile, if it can load one of these haulers from there. */
export function takePile(mine: Mine, digger: Agent, pile: Pile, haulers: readonly Agent[]): boolean {
  const { network, node: here } = mine.spaces.of(digger);
  const suits = (node: number): boolean => haulers.some((hauler) => canLoad(mine, digger, hauler, node));
  const site = pileSite(mine, pile.at);
  const stays =
    !digger.trip &&
    isAt(mine, digger, site) &&
    !isInThroat(roadMapOf(mine).throats, network, here) &&
    suits(here);
  // Where it stands is proof enough, unless a zone may have been drawn over that.
  if ((!stays || network.graph.hasZones) && !pileTest(mine, digger, haulers)(pile)) return false;
  const node = stays ? here : bestStand(mine, digger, site, suits);
  if (node < 0) return false;
  const cutting = cuttingUnder(mine, mine.nav.graph.pointOf(node));
  // A digger goes into a cutting first, and calls for a hauler when it is there.
  if (cutting && cutting !== cuttingUnder(mine, digger.at)) {
    for (const hauler of mine.roster.haulersOf(digger)) {
      Object.assign(hauler, { task: null, worked: 0 });
      halt(mine, hauler);
    }
  }
  sendTo(mine, digger, { kind: 'dig', pile: pile.at }, node);
  takenPilesOf(mine).note(digger);
  if (digger.trip) for (const hauler of mine.roster.haulersOf(digger)) rouse(mine, hauler);
  return true;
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
