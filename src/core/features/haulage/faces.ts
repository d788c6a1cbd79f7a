import { firstByBound, measured, NEVER, tryEach } from '../../base/choosing.ts';
import { centreOf, type Plan, type Point, squaredDistance } from '../../geometry/plane.ts';
import { bookingsOf } from '../../jobs/bookings.ts';
import { hasPriorities, urgencyAt } from '../../jobs/priorities.ts';
import { ARM_REACH } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import { byNeeds } from '../../state/bodies.ts';
import { MATERIALS, type Material } from '../../state/content.ts';
import { heightAt } from '../../state/terrain.ts';
import type { Agent, Pile } from '../../state/world.ts';
import { holds, oreLitres } from '../../terrain/rock.ts';
import { roadMapOf } from '../../traffic/road-map.ts';
import { rubbleBeforeShots } from '../ramps/row-shots.ts';
import { pilesOnHoles } from './buried-holes.ts';
import { crowdingAt, cuttingAt, offers } from './loading.ts';
import { countAt, type Lot, lotsOf, PATCH, pilesLeft } from './lots.ts';
import { book, roundFor } from './metering.ts';
import { carriersOf, mayDigIn, nearnessTo, pilesInReach, pileTest, takePile } from './rubble.ts';
import { takenPilesOf } from './taken-piles.ts';

// Where a digger works next: first where rubble holds up drilling, then where it pays, and only then on the rest.

/** Metres that a digger goes to have a patch to itself. */
const ELBOW_ROOM = 24;
/** Metres within which another digger counts as seeing to a buried hole. */
const SEEN_TO = 10;
/** The share of a floor beyond which no more diggers join those on it. */
const CROWDED = 0.07;
/** Metres that a digger goes to keep off the apron of a ramp, where it would be in the way of other diggers' haulers. */
const APRON_SHUNNED = 60;
/** Metres that a digger goes for ore while another digger is on some already. Otherwise it goes any distance. */
const NEARBY = 48;
/** The most diggers that go to one patch for its ore while there is waste to be had. */
const MOST_ON_ORE = 2;

/** Litres of ore in one place that make a fair load, and under which it is left until the waste has gone. */
const ORE = { fairLoad: 12_000, crumbs: 2000 };

const LAST_ON_ORE = (): Agent[] => [];

/** One digger's look for work. */
class FaceSearch {
  private readonly mine: Mine;
  private readonly digger: Agent;
  private readonly here: Plan;
  /** By material: one of each class of hauler that could take it away, the biggest first. */
  private readonly carriers: Record<Material, Agent[]>;
  private readonly inReach: Pile[];
  urgency = 1;
  /** The first ramp or outlet that had no room. */
  full: number | null = null;

  constructor(mine: Mine, digger: Agent) {
    this.mine = mine;
    this.digger = digger;
    this.here = centreOf(mine.footprintOf(digger));
    const [ore, waste] = MATERIALS.map((material) =>
      carriersOf(mine, material).sort((a, b) =>
        byNeeds(mine.content, mine.kindOf(b).body, mine.kindOf(a).body),
      ),
    );
    this.carriers = { ore, waste };
    this.inReach = pilesInReach(mine, digger, this.here).piles;
  }

  uncoverHoles(): boolean {
    const piles = [...pilesOnHoles(this.mine), ...rubbleBeforeShots(this.mine)].filter(({ at }) =>
      this.othersNear(at, SEEN_TO + 1).every((other) => squaredDistance(other, at) > SEEN_TO * SEEN_TO),
    );
    return MATERIALS.some((material) => this.seek(piles, material));
  }

  /** Ore, and waste that has to be stripped off it: on the digger's own level first. */
  earn(): boolean {
    const { mine, digger } = this;
    if (this.carriers.ore.length === 0) return false;
    const lots = lotsOf(mine, 'ore');
    const isLevel = ({ at }: Pile): boolean =>
      Math.abs(heightAt(mine.world.terrain, at[0], at[1]) - digger.at[2]) <= 2 * ARM_REACH;
    const dig = (piles: readonly Pile[]): boolean => this.digForOre(piles);
    const worthwhile = (least: number, most: number): Lot[] =>
      lots.between(this.here, least, most).filter((lot) => !this.isCrumbs(lot));
    const isOreAtHand = lots.between(this.here, 0, 2 * PATCH).length > 0;
    if (isOreAtHand && !this.isOnApron(this.here) && dig(this.inReach)) return true;
    const near = worthwhile(0, NEARBY);
    if (
      this.tryLots(near, NEARBY, (piles) => dig(piles.filter(isLevel)), MOST_ON_ORE) ||
      this.tryLots(near, NEARBY, (piles) => !piles.every(isLevel) && dig(piles), MOST_ON_ORE)
    )
      return true;
    const far = this.isOreSeenTo(mine.caches.get(LAST_ON_ORE)) ? [] : worthwhile(NEARBY, NEVER);
    return far.length > 0 && !this.isOreSeenTo(mine.crew('digger')) && this.tryLots(far, NEVER, dig);
  }

  private isCrumbs(lot: Lot): boolean {
    let litres = 0;
    for (let n = 0; n < lot.piles.length && litres < ORE.crumbs && !lot.isCrumbs; n++)
      litres += oreLitres(this.mine.content.geology, lot.piles[n].rock);
    lot.isCrumbs = litres < ORE.crumbs;
    return lot.isCrumbs;
  }

  /** Whether one of some diggers, other than this, is at a pile with ore in it. The one that is found is remembered. */
  private isOreSeenTo(diggers: readonly Agent[]): boolean {
    const { mine, digger } = this;
    const found = diggers.find(
      (other) =>
        other !== digger &&
        other.task?.kind === 'dig' &&
        holds(mine.content.geology, mine.piles.at(other.task.pile)?.rock ?? {}, 'ore'),
    );
    if (found) mine.caches.get(LAST_ON_ORE)[0] = found;
    return found !== undefined;
  }

  /** Takes the ore that is bare if that makes a fair load, and otherwise bares more. */
  private digForOre(piles: readonly Pile[]): boolean {
    const { mine } = this;
    const covered: Pile[] = [];
    let [bare, hidden] = [0, 0];
    for (const pile of piles) {
      const litres = oreLitres(mine.content.geology, pile.rock);
      if (litres === 0) continue;
      if (offers(mine, pile, 'ore')) bare += litres;
      else {
        hidden += litres;
        covered.push(pile);
      }
    }
    return (
      (bare >= ORE.fairLoad && this.seek(piles, 'ore')) ||
      (hidden >= ORE.crumbs && this.seek(covered, 'waste')) ||
      (bare >= ORE.crumbs && this.seek(piles, 'ore'))
    );
  }

  /** Waste nearby, and after that any rubble at all. */
  clear(): boolean {
    const digWaste = (piles: readonly Pile[]): boolean => this.seek(piles, 'waste');
    if (!this.isOnApron(this.here) && digWaste(this.inReach)) return true;
    const lotsBetween = (material: Material, least: number, most: number): Lot[] =>
      this.carriers[material].length > 0 ? lotsOf(this.mine, material).between(this.here, least, most) : [];
    return (
      this.tryLots(lotsBetween('waste', 0, NEARBY), NEARBY, digWaste) ||
      this.tryLots(lotsBetween('ore', 0, NEVER), NEVER, (piles) => this.seek(piles, 'ore')) ||
      this.tryLots(lotsBetween('waste', NEARBY, NEVER), NEVER, digWaste)
    );
  }

  /** The piles that other diggers are at. */
  private othersNear(at: Plan, metres: number): Plan[] {
    return takenPilesOf(this.mine).near(at, metres, this.digger);
  }

  private isOnApron([x, y]: Plan): boolean {
    const { mine } = this;
    return (
      mine.crew('digger').length > 1 &&
      roadMapOf(mine).aprons[mine.nav.graph.cellAt(Math.floor(x), Math.floor(y))] === 1
    );
  }

  private groundAt([x, y]: Plan): Point {
    const { graph } = this.mine.nav;
    return graph.pointOf(graph.cellAt(Math.floor(x), Math.floor(y)));
  }

  /** Tries some lots, none of them `most` metres away, the nearest first, favouring those that no other digger is at. */
  private tryLots(
    lots: readonly Lot[],
    most: number,
    dig: (piles: readonly Pile[]) => boolean,
    mostDiggers = NEVER,
  ): boolean {
    const { mine, digger, here } = this;
    if (lots.length === 0) return false;
    const others = this.othersNear(here, most + ELBOW_ROOM);
    const hasRoom = (middle: Plan): boolean =>
      !others.some((other) => squaredDistance(other, middle) < (ELBOW_ROOM * ELBOW_ROOM) / 2) ||
      crowdingAt(mine, digger, this.groundAt(middle)) <= CROWDED;
    const distance = ({ middle }: Lot): number => Math.sqrt(squaredDistance(middle, here));
    const rank = (lot: Lot): number => {
      const rivals = countAt(lot, others);
      if (rivals >= mostDiggers) return NEVER;
      return distance(lot) + rivals * ELBOW_ROOM + (this.isOnApron(lot.middle) ? APRON_SHUNNED : 0);
    };
    return (
      firstByBound(
        measured(lots, distance),
        (n) => rank(lots[n]),
        (n) =>
          mayDigIn(mine, digger, lots[n]) &&
          pilesLeft(mine, lots[n]).length > 0 &&
          hasRoom(lots[n].middle) &&
          dig(lots[n].piles),
      ) >= 0
    );
  }

  /** Sets the digger on the nearest of these piles, if the way out from them has room for what it would load. */
  private seek(piles: readonly Pile[], material: Material): boolean {
    const { mine, digger, urgency } = this;
    const carriers = this.carriers[material];
    const isFree = ({ at }: Pile): boolean => {
      const cutting = cuttingAt(mine, at);
      return !cutting || !this.othersNear(at, NEVER).some((other) => cuttingAt(mine, other) === cutting);
    };
    const suits = (pile: Pile): boolean =>
      offers(mine, pile, material) && urgencyAt(mine.world, pile.at) === urgency && isFree(pile);
    for (const hauler of piles.length > 0 ? carriers : []) {
      const canDig = pileTest(mine, digger, [hauler]);
      const pile = piles.find((each) => suits(each) && canDig(each));
      const round = pile && roundFor(mine, digger, { hauler, digger, at: this.groundAt(pile.at), material });
      if (!round) continue;
      this.full ??= round.full;
      if (round.full !== null) continue;
      const nearness = nearnessTo(mine, digger);
      const takes = (each: Pile): boolean => suits(each) && takePile(mine, digger, each, carriers);
      if (!tryEach(piles, ({ at }) => nearness(at[0], at[1]), takes)) continue;
      book(mine, round);
      return true;
    }
    return false;
  }
}

/** Work in a high-priority area comes before all other, and in a low one after. */
export function seekFace(mine: Mine, digger: Agent): boolean {
  const search = new FaceSearch(mine, digger);
  for (const urgency of hasPriorities(mine.world) ? [0, 1, 2] : [1]) {
    search.urgency = urgency;
    if (search.uncoverHoles() || search.earn() || search.clear()) return true;
  }
  bookingsOf(mine).hold(digger, search.full);
  return false;
}
