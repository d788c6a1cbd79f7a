import { centreOf, eachCell, grow, type Rect, rectAt, squaredDistance } from '../geometry/plane.ts';
import type { Mine } from '../mine/mine.ts';
import { bestStand, canWork, loadingSite, pileSite } from '../mine/stands.ts';
import type { NodeTest } from '../routing/nearest.ts';
import type { Material } from '../state/content.ts';
import type { Agent, Pile } from '../state/world.ts';
import { holds, pileAt } from '../terrain/rock.ts';
import { outletsFor } from './hauling.ts';
import { isAt, leastFirst } from './job.ts';
import { sendTo } from './travel.ts';

// Which rubble a digger takes next.

/** This many piles of waste between a digger and its ore are cleared first, which keeps the floor clean. */
const CLEAN_UP_AT = 12;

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
export function loadingTest(mine: Mine, digger: Agent, haulers: readonly Agent[]): NodeTest {
  const known = new Map<number, boolean>();
  return (node) => {
    if (!known.has(node)) {
      const beside = loadingSite(mine, digger, mine.nav.graph.pointOf(node));
      known.set(
        node,
        haulers.some((hauler) => canWork(mine, hauler, beside)),
      );
    }
    return known.get(node) as boolean;
  };
}

/** Sets a digger on the nearest of these piles that holds the material and that it can load from. */
export function seekPile(
  mine: Mine,
  digger: Agent,
  piles: Pile[],
  material: Material,
  canLoad: NodeTest,
): boolean {
  const centre = centreOf(mine.footprintOf(digger));
  const here = mine.nodeOf(digger);
  const useful = piles.filter(({ rock }) => holds(mine.content.geology, rock, material));
  return leastFirst(useful, ({ at }) => squaredDistance(centreOf(rectAt(at)), centre)).some(({ at }) => {
    const site = pileSite(mine, at);
    const node =
      !digger.trip && isAt(mine, digger, site) && canLoad(here)
        ? here
        : bestStand(mine, digger, site, canLoad);
    if (node >= 0) sendTo(mine, digger, { kind: 'dig', pile: at }, node);
    return node >= 0;
  });
}

export function carriersOf(mine: Mine, material: Material): Agent[] {
  return mine.crew('hauler').filter((hauler) => outletsFor(mine, hauler).includes(material));
}

/** Ore before waste, wherever it lies, since only ore pays. */
export function seekRubble(mine: Mine, digger: Agent): boolean {
  const all = Object.values(mine.world.rubble);
  const seek = (piles: Pile[], material: Material): boolean => {
    const haulers = piles.length > 0 ? carriersOf(mine, material) : [];
    return haulers.length > 0 && seekPile(mine, digger, piles, material, loadingTest(mine, digger, haulers));
  };
  const inReach = pilesInReach(mine, digger);
  const barren = inReach.filter(({ rock }) => !holds(mine.content.geology, rock, 'ore'));
  const inTheWay = barren.length >= CLEAN_UP_AT && barren.length < inReach.length;
  return (inTheWay && seek(barren, 'waste')) || seek(all, 'ore') || seek(all, 'waste');
}
