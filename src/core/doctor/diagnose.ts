import { cabSite, mayDrive } from '../crew/driving.ts';
import {
  cellOf,
  centreOf,
  cornersOf,
  cover,
  eachCell,
  gapBetween,
  grow,
  type Plan,
  type Rect,
  rectAt,
  toMetres,
} from '../geometry/plane.ts';
import { isInMidAir, pointAt } from '../mine/journeys.ts';
import type { Mine } from '../mine/mine.ts';
import { canWork } from '../mine/stands.ts';
import { hire, train } from '../orders/crew.ts';
import { floor } from '../orders/pieces.ts';
import type { Task } from '../planners/layouts.ts';
import { MAX_SITE } from '../state/limits.ts';
import { Ground, groundAt } from '../state/terrain.ts';
import { type Agent, copyOf } from '../state/world.ts';
import { Copy } from './copy.ts';
import { type Fault, type Fix, faultOf } from './faults.ts';
import { claimOf } from './ground-remedies.ts';
import { bodyRect } from './hindrance.ts';
import { ghostOf } from './overlay.ts';
import { type End, isOpen, isSpot, placeOf, type Question } from './question.ts';
import { remediesFor } from './remedies.ts';
import { inTurn, type Remedy, remedy } from './remedy.ts';
import { cheapestWay, type Way } from './way.ts';

/** What the doctor is asked about: a way, a machine that nobody drives, or work that nobody is hired for. */
export type Complaint = Question | { machine: number } | { hire: string; at: Plan; message: string };

export interface Diagnosis {
  found: boolean;
  /** In the order in which they are met. One with no fix is mended by the fix before it, if the whole is. */
  faults: Fault[];
  /** Whether the fixes, in order, open the way. */
  isMended: boolean;
  /** Whether work that is ordered already will open it. */
  isPending: boolean;
  /** The way that would be opened, from the first fault to the last. */
  line: Plan[];
}

/** The most faults that are mended on one way, and the most remedies of one kind that are built and found wanting. */
const MOST = { faults: 24, failures: 16 };
/** The share of an obstacle's price that a remedy must take off the way's. */
const PROGRESS = 0.9;

/** One complaint, worked through on copies of the world. */
class Consultation {
  readonly faults: Fault[] = [];
  line: Plan[] = [];
  /** As it is, to see that orders would be taken; and as it will be, to see that they would work. */
  readonly ordered: Copy;
  readonly built: Copy;
  private readonly isInstant: boolean;

  constructor({ world }: Mine) {
    this.isInstant = world.options.build === 'instant';
    const snapshot = copyOf(world);
    this.built = new Copy(snapshot, true);
    this.ordered = new Copy(snapshot, false);
  }

  /** Keeps the first remedy that `works`. One that would cut something else off is left until last. */
  *firstOf(remedies: Iterable<Remedy | undefined>, works: () => Task<boolean>): Task<Fix | undefined> {
    const harmful: Remedy[] = [];
    const failures = new Map<string, number>();
    for (const list of [remedies, harmful]) {
      for (const each of list) {
        yield;
        if (!each || failures.get(each.label) === MOST.failures) continue;
        const tried = this.built.give(
          each.calls,
          (planned) => list === harmful || !planned.cutsOff || harmful.push(each) < 0,
        );
        if (!tried) continue;
        const quotes = (yield* works()) && (this.isInstant ? tried : this.ordered.give(each.calls));
        if (quotes) {
          const cost = quotes.reduce((sum, planned) => sum + planned.cost, 0);
          return {
            ...each,
            cost,
            warnings: quotes.flatMap(({ warnings = [] }) => warnings),
            ghost: quotes.flatMap(ghostOf),
          };
        }
        this.built.takeBack(tried);
        failures.set(each.label, (failures.get(each.label) ?? 0) + 1);
      }
    }
    return undefined;
  }

  /** Notes a fault that is not on a way, with its one remedy. Returns whether that works. */
  *note(fault: Fault, cure: Remedy, works: (mine: Mine) => boolean): Task<boolean> {
    const { built } = this;
    // biome-ignore lint/correctness/useYield: it has nothing long to do.
    const fix = yield* this.firstOf([cure], function* () {
      return works(built.mine);
    });
    this.faults.push({ ...fault, fix });
    return fix !== undefined;
  }

  /** An end that is off the site, or up in the air, has no node to search from. */
  *mendEnd({ body }: Question, end: End): Task<boolean> {
    const { mine } = this.built;
    const at = placeOf(mine, end);
    const cell = cellOf(at);
    const isClaimed = ({ world }: Mine): boolean => groundAt(world.terrain, ...cell) !== Ground.Unclaimed;
    if (!isClaimed(mine)) {
      const [x, y] = nearestOwned(mine, at);
      const steps = Math.abs(cell[0] - x) + Math.abs(cell[1] - y);
      const along = (n: number): Rect => {
        const east = Math.min(n, Math.abs(cell[0] - x));
        return rectAt([x + east * Math.sign(cell[0] - x), y + (n - east) * Math.sign(cell[1] - y)]);
      };
      const rects = Array.from({ length: Math.min(steps, 2 * MAX_SITE) + 1 }, (_, n) => along(n));
      const fault: Fault = {
        cause: 'unclaimed',
        message: `The land at ${at} is not claimed.`,
        at: [...at, 0],
        rect: rectAt(cell),
        numbers: {},
      };
      if (!(yield* this.note(fault, claimOf(mine, rects), isClaimed))) return false;
    }
    const hangs = (each: Mine): boolean =>
      isSpot(end) && isInMidAir(each, each.nav.network(body), pointAt(each, end));
    if (!isSpot(end) || !hangs(this.built.mine)) return true;
    const [rect, z = 0] = [cover(grow(rectAt(at, 0.01), 0.2), 0.5), end[2]];
    const fault: Fault = {
      cause: 'no_floor',
      message: `There is no floor for it at ${end}.`,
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
    if (this.line.length === 0)
      this.line = way.nodes.map((node) => centreOf(bodyRect(mine.nav.network(body), node)));
    return way.obstacles.map((obstacle) => faultOf(mine, body, obstacle));
  }

  /** Mends the first obstacle of the cheapest way, again and again, until the router finds a route. */
  *mendWay(question: Question): Task<boolean> {
    const { built } = this;
    const { body } = question;
    if (!(yield* this.mendEnd(question, question.from)) || !(yield* this.mendEnd(question, question.to)))
      return false;
    let next = isOpen(built.mine, question) ? undefined : yield* cheapestWay(built.mine, question);
    for (let way = next; way?.obstacles.length && this.faults.length < MOST.faults; way = next) {
      const {
        obstacles: [obstacle],
        price,
      } = way;
      const [fault, ...later] = this.list(built.mine, question, way);
      const patient = {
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
      const fix = yield* this.firstOf(remediesFor(patient), function* () {
        const isDone = isOpen(built.mine, question);
        next = isDone ? undefined : yield* cheapestWay(built.mine, question);
        return (
          isDone ||
          (next !== undefined && next.obstacles.length > 0 && next.price <= price - PROGRESS * obstacle.price)
        );
      });
      const left = fix && next ? next.obstacles : [];
      const isLeft = ({ cause, rect }: Fault): boolean =>
        left.some(
          (each) => each.cause === cause && (left.length >= later.length || gapBetween(each.rect, rect) < 2),
        );
      this.faults.push({ ...fault, fix }, ...later.filter((each) => !isLeft(each)));
      if (!fix) return false;
    }
    return isOpen(built.mine, question);
  }

  /** Finds a machine a driver with the licence, and then the driver a way to it. */
  *mendDriver(id: number): Task<boolean> {
    const { mine } = this.built;
    const machine = mine.roster.get(id) as Agent;
    const tier = mine.tierOf(machine);
    const [best] = spareDrivers(mine).sort((a, b) => (b.person?.licence ?? 0) - (a.person?.licence ?? 0));
    const [driver, licence] = [best?.id ?? mine.world.nextId, best?.person?.licence ?? 1];
    const rect = mine.footprintOf(machine);
    const message =
      best && licence >= tier
        ? `No driver with a tier ${tier} licence can walk to ${mine.nameOf(machine)}.`
        : `No free driver has the tier ${tier} licence that ${mine.nameOf(machine)} needs.`;
    const fault: Fault = {
      cause: 'no_driver',
      message,
      at: [...centreOf(rect), toMetres(machine.at[2])],
      rect,
      numbers: { tier, licence: best ? licence : 0 },
    };
    const lessons = Array.from({ length: tier - licence }, () =>
      remedy(best ? `Train ${mine.nameOf(best)}` : 'Hire and train a driver', train, { id: driver }),
    );
    const cures = [...(best ? [] : [remedy('Hire a driver', hire, { kind: 'driver' })]), ...lessons];
    const isLicensed = (each: Mine): boolean =>
      spareDrivers(each).some((spare) => mayDrive(each, spare, machine));
    if (cures.length === 0) this.faults.push(fault);
    else if (!(yield* this.note(fault, inTurn(...cures), isLicensed))) return false;
    return yield* this.mendWay({
      body: 'walker',
      from: { agent: driver },
      to: { site: cabSite(mine, machine) },
    });
  }
}

function spareDrivers(mine: Mine): Agent[] {
  return mine.crew('driver').filter(({ task }) => task?.kind !== 'drive');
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

/** Whether there is nothing to complain of. */
export function isWell(mine: Mine, complaint: Complaint): boolean {
  if ('hire' in complaint) return mine.crew(mine.content.crew[complaint.hire].role).length > 0;
  if ('body' in complaint) return isOpen(mine, complaint);
  const machine = mine.roster.get(complaint.machine);
  if (!machine || mine.roster.claimantOf(machine)) return true;
  return spareDrivers(mine).some(
    (driver) => mayDrive(mine, driver, machine) && canWork(mine, driver, cabSite(mine, machine)),
  );
}

/** Why something cannot be got to, and what would mend it. It changes nothing, and after its first pause it no longer looks at `mine`. */
export function* diagnose(mine: Mine, complaint: Complaint): Task<Diagnosis> {
  if (isWell(mine, complaint))
    return { found: true, faults: [], isMended: false, isPending: false, line: [] };
  const visit = new Consultation(mine);
  const { ordered, built } = visit;
  yield;
  const isPending = isWell(built.mine, complaint);
  let isMended = false;
  yield;
  if ('hire' in complaint) {
    const { at, message, hire: kind } = complaint;
    const fault: Fault = { cause: 'no_crew', message, at: [...at, 0], rect: rectAt(cellOf(at)), numbers: {} };
    isMended = yield* visit.note(
      fault,
      remedy(`Hire a ${built.mine.content.crew[kind].name.toLowerCase()}`, hire, { kind }),
      (each) => isWell(each, complaint),
    );
  } else if (!isPending)
    isMended = yield* 'body' in complaint ? visit.mendWay(complaint) : visit.mendDriver(complaint.machine);
  else if ('body' in complaint) {
    const way = yield* cheapestWay(ordered.mine, complaint);
    visit.faults.push(...(way ? visit.list(ordered.mine, complaint, way) : []));
  }
  return { found: false, faults: visit.faults, isMended, isPending, line: visit.line };
}
