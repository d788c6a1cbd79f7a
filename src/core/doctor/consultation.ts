import { MAX_SITE } from '../base/limits.ts';
import type { Resumable } from '../base/resumable.ts';
import { placeText } from '../base/wording.ts';
import type { Quote } from '../commands/order.ts';
import { isWorkbench } from '../commands/permission.ts';
import { floor } from '../features/camp/pieces.ts';
import { cabSite, mayDrive, spareDrivers } from '../features/crew/driving.ts';
import { hire, train } from '../features/crew/orders.ts';
import {
  cellOf,
  cornersOf,
  cover,
  eachCell,
  gapBetween,
  grow,
  inMetres,
  type Plan,
  type Rect,
  rectAt,
} from '../geometry/plane.ts';
import { notices } from '../jobs/notices.ts';
import { footprint } from '../routing/body.ts';
import type { Mine } from '../sim/mine.ts';
import { Ground, groundAt } from '../state/terrain.ts';
import type { Agent } from '../state/world.ts';
import { Copy } from './copy.ts';
import { excerptOf } from './excerpt.ts';
import { type Fault, type Fix, faultsAlong, unclaimedAt } from './faults.ts';
import { claimOf } from './ground-remedies.ts';
import { HarmTest, isRash } from './harm.ts';
import { widenings } from './opening-remedies.ts';
import { isShutAt, type Squeeze } from './openings.ts';
import { bestDriver, noCrew, openingFault } from './other-faults.ts';
import { ghostOf } from './overlay.ts';
import { type End, isLoose, isOpen, isSpot, lineOfWay, placeOf, type Question } from './question.ts';
import { remediesFor } from './remedies.ts';
import { type Blockage, inTurn, type Remedy, remedy } from './remedy.ts';
import { cheapestWay, type Obstacle, type Way } from './way.ts';

/** The most faults that are mended, ways that are given up, remedies of one kind that are built and found wanting, remedies that do harm, and openings that are widened. */
const MOST = { faults: 24, ways: 6, failures: 12, harmful: 40, openings: 3 };
/** The share of an obstacle's price that a remedy must take off the way's, if it does not get the body past it. */
const PROGRESS = 0.9;

/** One complaint, worked through on copies of the world. */
export class Consultation {
  readonly faults: Fault[] = [];
  readonly fixes: Fix[] = [];
  line: Plan[] = [];
  /** In `ordered`, fixes are only ordered, to see that they would be accepted. In `built` they are finished, to see that they would work. */
  readonly ordered: Copy;
  readonly built: Copy;
  private readonly unmended: Copy;
  private readonly isInstant: boolean;
  private harm?: HarmTest;
  /** How many remedies have helped, but done harm. */
  private harmful = 0;

  /** `part` is as much of the site as is copied. */
  constructor(mine: Mine, part: Rect) {
    const { world, pack } = mine;
    const steps = mine.nav.stepsOf(['walker', ...world.agents.map((agent) => mine.kindOf(agent).body)]);
    this.isInstant = world.options.build === 'instant';
    const snapshot = excerptOf(world, part);
    this.built = new Copy(snapshot, pack, steps, true);
    this.unmended = new Copy(snapshot, pack, steps, true);
    this.ordered = new Copy(snapshot, pack, steps, false);
  }

  /** Keeps the first remedy that `works`, and that is not seen beforehand to cut something off. */
  *firstOf(
    remedies: Iterable<Remedy | undefined>,
    works: (quotes: readonly Quote[]) => Resumable<boolean>,
  ): Resumable<Fix | undefined> {
    const failures = new Map<string, number>();
    for (const each of remedies) {
      if (this.harmful >= MOST.harmful) break;
      yield;
      if (!each || failures.get(each.label) === MOST.failures) continue;
      // What is taken down to be built again may cut something off in between.
      const tried = this.built.give(
        each.calls,
        (planned, isLast) => !(planned.cutsOff && isLast) && !isRash(planned),
      );
      if (!tried) continue;
      const quotes = (yield* works(tried)) && (this.isInstant ? tried : this.ordered.give(each.calls));
      if (quotes) {
        this.fixes.push({
          ...each,
          cost: quotes.reduce((sum, planned) => sum + planned.cost, 0),
          warnings: quotes.flatMap(({ warnings = [], cutsOff }) => (cutsOff ? [] : warnings)),
          ghost: quotes.flatMap(ghostOf),
        });
        return this.fixes.at(-1);
      }
      this.built.takeBack(tried);
      failures.set(each.label, (failures.get(each.label) ?? 0) + 1);
    }
    return undefined;
  }

  /** The same for remedies that change the site, which must also do no harm. `helps` says whether one mends some or all. */
  private *firstHarmless(
    harm: HarmTest,
    remedies: Iterable<Remedy | undefined>,
    helps: () => Resumable<'some' | 'all' | undefined>,
  ): Resumable<Fix | undefined> {
    const { built } = this;
    const before = yield* harm.baselineOf(built.mine);
    const passes = function* (this: Consultation, quotes: readonly Quote[]): Resumable<boolean> {
      const help = yield* helps();
      if (!help) return false;
      const changed = quotes.flatMap(ghostOf).flatMap((mark) => (mark.shape === 'rect' ? mark.rect : []));
      const isHarmless = yield* harm.passes(built.mine, before, changed, help === 'all');
      if (!isHarmless) this.harmful++;
      return isHarmless;
    };
    return yield* this.firstOf(remedies, passes.bind(this));
  }

  /** Widens an opening that fails the checks. */
  *mendOpening(squeeze: Squeeze): Resumable<boolean> {
    const { built } = this;
    const { opening, lattice } = squeeze;
    const fault = openingFault(built.mine, squeeze);
    const harm = new HarmTest(built.mine, this.unmended, opening.body, lattice);
    const fix = yield* this.firstHarmless(harm, widenings(built, opening), function* () {
      yield;
      return isShutAt(built.mine, squeeze) ? undefined : 'all';
    });
    this.faults.push({ ...fault, fix });
    return fix !== undefined;
  }

  /** Notes a fault that is not on a way, with its one remedy. Returns whether that works. */
  *note(fault: Fault, cure: Remedy, works: (mine: Mine) => boolean): Resumable<boolean> {
    const { built } = this;
    // biome-ignore lint/correctness/useYield: it has nothing long to do.
    const fix = yield* this.firstOf([cure], function* () {
      return works(built.mine);
    });
    this.faults.push({ ...fault, fix });
    return fix !== undefined;
  }

  /** An end that is off the site, or up in the air, has no node to search from. */
  *mendEnd({ body }: Question, end: End): Resumable<boolean> {
    const { mine } = this.built;
    const at = placeOf(mine, end);
    const cell = cellOf(at);
    const unclaimed = unclaimedAt(mine, at);
    if (unclaimed) {
      const [x, y] = nearestOwned(mine, at);
      const steps = Math.abs(cell[0] - x) + Math.abs(cell[1] - y);
      const along = (n: number): Rect => {
        const east = Math.min(n, Math.abs(cell[0] - x));
        return rectAt([x + east * Math.sign(cell[0] - x), y + (n - east) * Math.sign(cell[1] - y)]);
      };
      const rects = Array.from({ length: Math.min(steps, 2 * MAX_SITE) + 1 }, (_, n) => along(n));
      const claim = claimOf(mine, [...rects, footprint(mine.nav.bodyOf(body), cell)]);
      if (!(yield* this.note(unclaimed, claim, (each) => !unclaimedAt(each, at)))) return false;
    }
    const hangs = (each: Mine): boolean => isLoose(each, body, end);
    if (!isSpot(end) || !hangs(this.built.mine)) return true;
    const [rect, z = 0] = [cover(grow(rectAt(at, 0.01), 0.2), 0.5), end[2]];
    const fault: Fault = {
      cause: 'no_floor',
      message:
        body === 'walker'
          ? `There is no floor at ${placeText(end)}.`
          : `Machines keep to the ground, and ${placeText(end)} is over it.`,
      at: [...at, z],
      rect,
      numbers: {},
    };
    return yield* this.note(
      fault,
      remedy('Lay a floor', floor, { rect: cornersOf(rect), z, fill: true }),
      (each) => !hangs(each),
    );
  }

  /** Lists the obstacles of a way, as they are in a world. */
  list(mine: Mine, { body }: Question, way: Way): Fault[] {
    if (this.fixes.length === 0) this.line = lineOfWay(mine.nav.network(body), way.nodes);
    return faultsAlong(mine, body, way);
  }

  *mendWay(question: Question): Resumable<boolean> {
    if (!(yield* this.mendEnd(question, question.from))) return false;
    const met = this.faults.length;
    if (!(yield* this.mendEnd(question, question.to))) return false;
    // The far end has to be mended first, but is come to last.
    const farEnd = this.faults.splice(met);
    yield* this.staffWork(question);
    const isMended = yield* this.mendBetween(question);
    this.faults.push(...farEnd);
    if (isMended) yield* this.mendUncovered();
    return isMended;
  }

  /** The checks only look at the main ground, so opening a way may show errors beyond it. A designer is given their fixes too. */
  private *mendUncovered(): Resumable<void> {
    const { built, fixes, faults } = this;
    const uncovered =
      this.harm && isWorkbench(built.mine.world) ? yield* this.harm.uncovered(built.mine) : [];
    for (const [n, { complaint, message }] of uncovered.entries()) {
      const squeeze = complaint && 'opening' in complaint ? complaint : undefined;
      if (squeeze && !isShutAt(built.mine, squeeze)) continue;
      const [last, told] = [fixes[fixes.length - 1], faults.length];
      if (squeeze && n < MOST.openings && (yield* this.mendOpening(squeeze))) continue;
      faults.length = told;
      last.warnings.push(`Beyond it is a fault that the checks will then show. ${message}`);
    }
  }

  /** Hires for a ramp or a piece that is ordered and would help, so that a second is not offered beside it. */
  *staffWork(question: Question): Resumable<void> {
    const { built } = this;
    const priceNow = function* (): Resumable<number> {
      if (isOpen(built.mine, question)) return 0;
      return (yield* cheapestWay(built.mine, question))?.price ?? Number.POSITIVE_INFINITY;
    };
    const { world, structures } = built.mine;
    if (structures.pending.size === 0 && !world.ramps.some(({ work }) => work)) return;
    const tried = new Set<string>();
    for (const { need, at } of notices(built.mine)) {
      if (!need || !('hire' in need) || tried.has(need.hire)) continue;
      tried.add(need.hire);
      const before = yield* priceNow();
      const fix = yield* this.firstOf([hiring(built.mine, need.hire)], function* () {
        return (yield* priceNow()) < before;
      });
      if (fix) this.faults.push({ ...noCrew(built.mine, need.hire, at), fix });
    }
  }

  /** Mends the first obstacle of a way. Returns the fix, and the way that is left if there is one. */
  private *mendFirst(
    question: Question,
    way: Way,
    hopeless: readonly Obstacle[],
  ): Resumable<{ fix?: Fix; next?: Way }> {
    const { built } = this;
    const { body } = question;
    const [obstacle] = way.obstacles;
    const blockage: Blockage = {
      get mine() {
        return built.mine;
      },
      get network() {
        return built.mine.nav.network(body);
      },
      body,
      way,
      obstacle,
    };
    const beyond = {
      ...question,
      to: inMetres(built.mine.nav.graph.pointOf(obstacle.nodes[obstacle.nodes.length - 1])),
    };
    const wasOpen = isOpen(built.mine, beyond);
    let next: Way | undefined;
    this.harm ??= new HarmTest(built.mine, this.unmended, body);
    const fix = yield* this.firstHarmless(this.harm, remediesFor(blockage), function* () {
      const isDone = isOpen(built.mine, question);
      next = isDone ? undefined : yield* cheapestWay(built.mine, question, hopeless);
      if (!next?.obstacles.length) return isDone ? 'all' : undefined;
      const isPast = !wasOpen && isOpen(built.mine, beyond);
      return isPast || next.price <= way.price - PROGRESS * obstacle.price ? 'some' : undefined;
    });
    return { fix, next: fix && next };
  }

  /** Mends the first obstacle again and again, until the router finds a route. Where nothing helps, it looks for another way. */
  private *mendBetween(question: Question): Resumable<boolean> {
    const { built } = this;
    const hopeless: Obstacle[] = [];
    let unmended: Fault[] = [];
    let way = isOpen(built.mine, question) ? undefined : yield* cheapestWay(built.mine, question);
    while (way?.obstacles.length && this.faults.length < MOST.faults && hopeless.length < MOST.ways) {
      const [fault, ...later] = this.list(built.mine, question, way);
      const { fix, next } = yield* this.mendFirst(question, way, hopeless);
      if (!fix) {
        if (unmended.length === 0) unmended = [fault, ...later];
        hopeless.push(way.obstacles[0]);
        way = yield* cheapestWay(built.mine, question, hopeless);
        continue;
      }
      const left = next?.obstacles ?? [];
      const isLeft = ({ cause, rect }: Fault): boolean =>
        left.some(
          (each) => each.cause === cause && (left.length >= later.length || gapBetween(each.rect, rect) < 2),
        );
      this.faults.push({ ...fault, fix }, ...later.filter((each) => !isLeft(each)));
      [way, unmended] = [next, []];
    }
    this.faults.push(...unmended);
    return isOpen(built.mine, question);
  }

  /** Finds a machine a driver with the licence, and then the driver a way to it. */
  *mendDriver(id: number, fault: Fault): Resumable<boolean> {
    const { mine } = this.built;
    const machine = mine.roster.get(id) as Agent;
    const tier = mine.tierOf(machine);
    const best = bestDriver(mine);
    const [driver, licence] = [best?.id ?? mine.world.nextId, best?.person?.licence ?? 1];
    const lessons = Array.from({ length: tier - licence }, () =>
      remedy(best ? `Train ${mine.nameOf(best)}` : 'Hire and train a driver', train, { id: driver }),
    );
    const cures = [...(best ? [] : [remedy('Hire a driver', hire, { kind: 'driver' })]), ...lessons];
    const isLicensed = (each: Mine): boolean =>
      spareDrivers(each).some((spare) => mayDrive(each, spare, machine));
    if (cures.length > 0 && !(yield* this.note(fault, inTurn(...cures), isLicensed))) return false;
    return yield* this.mendWay({
      body: 'walker',
      from: { agent: driver },
      to: { site: cabSite(mine, machine) },
    });
  }
}

export function hiring({ content }: Mine, kind: string): Remedy {
  return remedy(`Hire a ${content.crew[kind].name.toLowerCase()}`, hire, { kind });
}

/** The cell of the site that is nearest a place. */
function nearestOwned({ world: { terrain } }: Mine, [x, y]: Plan): Plan {
  let [best, least]: [Plan, number] = [[0, 0], Number.POSITIVE_INFINITY];
  eachCell(terrain.box, (i, j) => {
    const metres = Math.abs(i - x) + Math.abs(j - y);
    if (metres < least && groundAt(terrain, i, j) !== Ground.Unclaimed) [best, least] = [[i, j], metres];
  });
  return best;
}
