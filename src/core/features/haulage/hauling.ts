import { NEVER, tryEach } from '../../base/choosing.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import { centreOf, planOf, squaredDistance } from '../../geometry/plane.ts';
import { cargoOf } from '../../jobs/cargo.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, labour, rest, rouse, take } from '../../jobs/job.ts';
import { urgencyAt } from '../../jobs/priorities.ts';
import { buildingSite } from '../../jobs/work-sites.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import { type Agent, type Building, byId, idSchema } from '../../state/world.ts';
import { addRock, isEmpty, looseVolume } from '../../terrain/rock.ts';
import { behaviourOf } from '../plant/behaviours.ts';
import { bookingsOf } from '../../jobs/bookings.ts';
import { loadingTime } from './capacity.ts';
import { crowdingAt, loadingSite, offers } from './loading.ts';
import { roundFor } from './metering.ts';
import { outletsFor, outletsInReach } from './outlets.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    tip: { building: number };
  }
}
const K = (globalThis as any).K ?? {};

/** A way is taken to be this many times as long as a straight line. */
const WINDING = K.wind ?? 1.3;
/** Seconds of driving beyond the nearest digger within which another counts as near. */
const NEARBY = K.near ?? 8;
/** Metres from its place within which a digger is sent haulers. */
const UNDER_WAY = K.uw ?? 20;
/** The most haulers that are bound for one digger, since they may all come at once. */
const MOST_AT_DIGGER = K.most ?? 5;
/** The share of the floor round a digger beyond which no more haulers come. */
const CROWDED = K.crowded ?? 0.13;

/** Sends a loaded hauler to an outlet. It goes even if the way is full, since it has nowhere else to be. */
export function sendToTip(mine: Mine, hauler: Agent, digger?: Agent): boolean {
  const material = cargoOf(mine, hauler);
  if (!material) return false;
  const round = roundFor(mine, hauler, { hauler, digger, at: (digger ?? hauler).at, material });
  const here = planOf(hauler.at);
  bookingsOf(mine).book(hauler, round?.bookings ?? []);
  return tryEach(
    outletsInReach(mine, hauler, material),
    (outlet: Building) => (outlet === round?.outlet ? -1 : squaredDistance(centreOf(outlet.rect), here)),
    (outlet) => take(mine, hauler, { kind: 'tip', building: outlet.id }, buildingSite(outlet)),
  );
}

export const tipping: Job<'tip'> = {
  kind: 'tip',
  fields: { building: idSchema },
  roles: ['hauler'],
  needsMachine: true,
  doing: ['Hauling', 'Tipping'],
  seek: (mine, hauler) => sendToTip(mine, hauler),
  work(mine, hauler, task) {
    const building = byId(mine.world.buildings, task.building);
    if (!building || !isAt(mine, hauler, buildingSite(building))) return false;
    const { load } = hauler;
    if (!labour(mine, hauler, looseVolume(mine.content.geology, load))) return true;
    hauler.load = {};
    addRock(building.received, load);
    mine.world.ledger.cycle.loads++;
    mine.emit({ kind: 'tipped', at: centreOf(building.rect) });
    behaviourOf(mine, building)?.receive?.(mine, building, load);
    return false;
  },
};

/** Seconds of loading that a digger has before it. */
function backlogOf(mine: Mine, digger: Agent): number {
  const kind = mine.kindOf(digger);
  let seconds = 0;
  for (const hauler of mine.roster.haulersOf(digger))
    seconds += loadingTime(kind, mine.kindOf(hauler)) / (isEmpty(hauler.load) ? 1 : 2);
  return seconds;
}

/** What a digger would put in a hauler just now. */
export function materialAt(mine: Mine, digger: Agent, hauler: Agent): Material | undefined {
  const pile = digger.task?.kind === 'dig' ? mine.piles.at(digger.task.pile) : undefined;
  return pile && outletsFor(mine, hauler).find((material) => offers(mine, pile, material));
}

/**
 * Sends an empty hauler to the digger that would otherwise wait soonest, counting the drive there. It is held back if
 * each digger has all the haulers that it can load, or if the way out from there is full.
 */
function seekDigger(mine: Mine, hauler: Agent): boolean {
  const books = bookingsOf(mine);
  if (!isEmpty(hauler.load) || outletsFor(mine, hauler).length === 0) {
    books.hold(hauler, null);
    return false;
  }
  const { speed } = mine.kindOf(hauler);
  const { tiedTo, at: from } = hauler;
  const driveTo = ({ at }: Agent): number =>
    (Math.sqrt((at[0] - from[0]) ** 2 + (at[1] - from[1]) ** 2) * WINDING) / 1000 / speed;
  const serves = (digger: Agent): boolean => digger.task?.kind === 'dig' && (tiedTo ?? digger.id) === digger.id;
  const rank = (digger: Agent): number =>
    urgencyAt(mine.world, planOf(digger.at)) * 1e6 + driveTo(digger) + backlogOf(mine, digger);
  const hasRoom = (digger: Agent): boolean => {
    const queue = mine.roster.queueAt(digger);
    // It would be there before the digger, or have to follow it along the road.
    if ((digger.trip?.ahead.length ?? 0) > UNDER_WAY || (digger.trip?.due != null && squaredDistance(planOf(digger.at), planOf(digger.trip.goal)) > UNDER_WAY ** 2)) return false;
    return (
      queue === 0 ||
      ((queue < MOST_AT_DIGGER || tiedTo !== null) &&
        crowdingAt(mine, hauler, digger.trip?.goal ?? digger.at) <= CROWDED)
    );
  };
  let busy: number | null = null;
  let full: number | null = null;
  const send = (digger: Agent): boolean => {
    const material = materialAt(mine, digger, hauler);
    const at = digger.trip?.goal ?? digger.at;
    const round = material && roundFor(mine, hauler, { hauler, digger, at, material });
    if (!round) return false;
    if (round.full !== null && round.full !== digger.id) full ??= round.full;
    else if (round.full !== null || !hasRoom(digger)) busy ??= digger.id;
    else if (take(mine, hauler, { kind: 'collect', digger: digger.id }, loadingSite(mine, digger))) {
      books.book(hauler, round.bookings);
      return true;
    }
    return false;
  };
  const diggers = mine.crew('digger').filter(serves);
  const reach = diggers.reduce((least, digger) => Math.min(least, driveTo(digger)), NEVER) + NEARBY;
  const isNear = (digger: Agent): boolean => driveTo(digger) <= reach || urgencyAt(mine.world, planOf(digger.at)) === 0;
  // Room comes up often, so a hauler waits a while for it before it drives to another part of the mine.
  const isPatient = (): boolean => (full ?? busy) !== null && (hauler.task?.kind !== 'park' || hauler.trip !== null);
  const isSent =
    tryEach(diggers.filter(isNear), rank, send) ||
    (!isPatient() && tryEach(diggers.filter((digger) => !isNear(digger)), rank, send));
  if (!isSent) books.hold(hauler, full ?? busy);
  return isSent;
}

export const collecting: Job<'collect'> = {
  kind: 'collect',
  fields: { digger: idSchema },
  roles: ['hauler'],
  needsMachine: true,
  doing: ['Driving to the digger', 'At the digger'],
  seek: seekDigger,
  work(mine, hauler, task) {
    const digger = mine.roster.get(task.digger);
    if (digger?.task?.kind !== 'dig') return false;
    const site = loadingSite(mine, digger);
    if (!isAt(mine, hauler, site)) return take(mine, hauler, task, site);
    if (digger.worked === 0) rouse(mine, digger);
    return rest(mine, hauler, STEPS_PER_TICK);
  },
};
