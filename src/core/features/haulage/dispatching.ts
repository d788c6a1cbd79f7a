import { NEVER, tryEach } from '../../base/choosing.ts';
import { type Point, planOf, toMetres } from '../../geometry/plane.ts';
import { bookingsOf } from '../../jobs/bookings.ts';
import { HELD_FOR } from '../../jobs/dispatch.ts';
import { take } from '../../jobs/job.ts';
import { loadingTime } from '../../jobs/load-times.ts';
import { hasPriorities, urgencyAt } from '../../jobs/priorities.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import type { Agent } from '../../state/world.ts';
import { isEmpty } from '../../terrain/rock.ts';
import { crowdingAt, cuttingUnder, isOverdue, loadingSite, offers } from './loading.ts';
import { book, roundFor } from './metering.ts';
import { outletsFor } from './outlets-in-reach.ts';
import { canLoad } from './rubble.ts';
import { takenPilesOf } from './taken-piles.ts';

// Which digger an empty hauler goes to.

/** A way is taken to be this many times as long as a straight line. */
const WINDING = 1.3;
/** Metres beyond the nearest digger within which another counts as near. */
const NEARBY = 40;
/** Steps between two looks at the diggers that are not near, by a hauler that is held back. */
const FAR_EVERY = 2 * HELD_FOR.atMost;
/** Metres from its place within which a digger is sent haulers. Any sooner, they would only follow it along the road. */
const UNDER_WAY = 20;
/** The most haulers that are bound for one digger, since they may all come at once. */
const MOST_AT_DIGGER = 5;
/** The share of the floor round a digger beyond which no more haulers come. */
const CROWDED = 0.26;

function metresBetween(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])) / 1000;
}

/** Seconds of loading that a digger has before it. */
function backlogOf(mine: Mine, digger: Agent): number {
  const kind = mine.kindOf(digger);
  let seconds = 0;
  for (const hauler of mine.roster.haulersOf(digger))
    seconds += loadingTime(kind, mine.kindOf(hauler)) / (hauler.worked > 0 ? 2 : 1);
  return seconds;
}

/** What a digger would put in a hauler just now. */
export function materialAt(mine: Mine, digger: Agent, hauler: Agent): Material | undefined {
  const pile = digger.task?.kind === 'dig' ? mine.piles.at(digger.task.pile) : undefined;
  return pile && outletsFor(mine, hauler).find((material) => offers(mine, pile, material));
}

function isUnderWay({ at, trip }: Agent): boolean {
  return trip !== null && (trip.ahead.length > UNDER_WAY || metresBetween(at, trip.goal) > UNDER_WAY);
}

/** One hauler's look for a digger. */
class DiggerSearch {
  /** The first digger that had all the haulers it can load, and the first ramp or outlet that had no room. */
  busy: number | null = null;
  full: number | null = null;
  private readonly mine: Mine;
  private readonly hauler: Agent;

  constructor(mine: Mine, hauler: Agent) {
    this.mine = mine;
    this.hauler = hauler;
  }

  /** Tries first the digger that would wait soonest, counting the drive there. */
  tryAll(diggers: readonly Agent[]): boolean {
    const { mine, hauler } = this;
    const { speed } = mine.kindOf(hauler);
    const books = bookingsOf(mine);
    const rank = (digger: Agent): number => {
      if (hauler.tiedTo === null && books.isFull(digger.id, hauler)) {
        if (this.busy === null && this.canServe(digger)) this.busy = digger.id;
        return NEVER;
      }
      const urgency = hasPriorities(mine.world) ? urgencyAt(mine.world, planOf(digger.at)) : 0;
      return (
        urgency * 1e6 + (metresBetween(digger.at, hauler.at) * WINDING) / speed + backlogOf(mine, digger)
      );
    };
    return tryEach(diggers, rank, (digger) => this.send(digger));
  }

  private canServe(digger: Agent): boolean {
    const { mine, hauler } = this;
    return canLoad(
      mine,
      digger,
      hauler,
      digger.trip ? mine.networkOf(digger).nodeAt(digger.trip.goal) : mine.nodeOf(digger),
    );
  }

  private hasRoomAt(digger: Agent, at: Point): boolean {
    const { mine, hauler } = this;
    const queue = mine.roster.queueAt(digger);
    if (cuttingUnder(mine, at)) return queue === 0 && !digger.trip;
    return (
      queue === 0 ||
      ((queue < MOST_AT_DIGGER || hauler.tiedTo !== null) && crowdingAt(mine, hauler, at) <= CROWDED)
    );
  }

  private send(digger: Agent): boolean {
    const { mine, hauler } = this;
    const material =
      isUnderWay(digger) || isOverdue(mine, digger) || !this.canServe(digger)
        ? undefined
        : materialAt(mine, digger, hauler);
    const at = digger.trip?.goal ?? digger.at;
    const round = material && roundFor(mine, hauler, { hauler, digger, at, material });
    if (!round) return false;
    if (round.full !== null) this.full ??= round.full;
    else if (!this.hasRoomAt(digger, at)) this.busy ??= digger.id;
    else if (take(mine, hauler, { kind: 'collect', digger: digger.id }, loadingSite(mine, digger))) {
      book(mine, round);
      return true;
    }
    return false;
  }
}

/** The diggers that a hauler may serve. */
function diggersFor(mine: Mine, { tiedTo }: Agent): Agent[] {
  return mine.crew('digger').filter(({ id, task }) => (tiedTo ?? id) === id && task?.kind === 'dig');
}

/** Those of them whose rubble is about as near as any, or that are in a high-priority area. */
function nearDiggers(mine: Mine, hauler: Agent): Agent[] {
  if (hauler.tiedTo !== null) return diggersFor(mine, hauler);
  const near = takenPilesOf(mine).nearest(toMetres(hauler.at[0]), toMetres(hauler.at[1]), NEARBY);
  if (!hasPriorities(mine.world)) return near;
  return diggersFor(mine, hauler).filter(
    (digger) => near.includes(digger) || urgencyAt(mine.world, planOf(digger.at)) === 0,
  );
}

/** Sends an empty hauler to a digger. It is held back if each has all the haulers that it can load, or if the way out from there is full. */
export function seekDigger(mine: Mine, hauler: Agent): boolean {
  const search = new DiggerSearch(mine, hauler);
  if (isEmpty(hauler.load) && outletsFor(mine, hauler).length > 0) {
    const near = nearDiggers(mine, hauler);
    if (search.tryAll(near)) return true;
    // Room comes up often, so a hauler waits a while for it before it drives to another part of the mine.
    const hasWaited =
      hauler.task?.kind === 'park' && !hauler.trip && mine.world.step % FAR_EVERY < HELD_FOR.atLeast;
    const goesFar = (search.full ?? search.busy) === null || hasWaited;
    if (goesFar && search.tryAll(diggersFor(mine, hauler).filter((digger) => !near.includes(digger))))
      return true;
  }
  bookingsOf(mine).hold(hauler, search.full ?? search.busy);
  return false;
}
