import { tryEach } from '../../base/choosing.ts';
import { STEPS_PER_TICK } from '../../base/limits.ts';
import { centreOf, planOf, squaredDistance } from '../../geometry/plane.ts';
import { bookingsOf } from '../../jobs/bookings.ts';
import { cargoOf } from '../../jobs/cargo.ts';
import type { Job } from '../../jobs/job.ts';
import { isAt, labour, rest, rouse, take } from '../../jobs/job.ts';
import type { Mine } from '../../sim/mine.ts';
import { idSchema } from '../../state/measures.ts';
import type { Agent } from '../../state/world.ts';
import { looseVolume } from '../../terrain/rock.ts';
import { seekDigger } from './dispatching.ts';
import { isMakingWay, isOverdue, loadingSite } from './loading.ts';
import { book, roundFor } from './metering.ts';
import { type Outlet, outletById } from './outlets.ts';
import { listedOutlets } from './outlets-in-reach.ts';

declare module '../../state/world.ts' {
  interface Tasks {
    /** `building` is the id of any outlet. */
    tip: { building: number };
  }
}

/** Sends a loaded hauler to an outlet. It goes even if the way is full, since it has nowhere else to be. */
export function sendToTip(mine: Mine, hauler: Agent, digger?: Agent): boolean {
  const material = cargoOf(mine, hauler);
  if (!material) return false;
  const round = roundFor(mine, hauler, { hauler, digger, at: (digger ?? hauler).at, material });
  const here = planOf(hauler.at);
  if (round) book(mine, round);
  else bookingsOf(mine).book(hauler, []);
  const send = (outlet: Outlet): boolean =>
    take(mine, hauler, { kind: 'tip', building: outlet.id }, outlet.site);
  return (
    (round !== undefined && send(round.outlet)) ||
    tryEach(listedOutlets(mine, material).outlets, ({ rect }) => squaredDistance(centreOf(rect), here), send)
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
    const outlet = outletById(mine, task.building);
    if (!outlet?.admits(hauler)) return false;
    if (!labour(mine, hauler, looseVolume(mine.content.geology, hauler.load)) || !outlet.receive(hauler))
      return true;
    mine.world.ledger.cycle.loads++;
    mine.emit({ kind: 'tipped', at: centreOf(outlet.rect) });
    return false;
  },
};

/** A hauler that has made way lets its digger get to its place first, or on a narrow strip it would be in the way again. */
function letsPass({ pausedTo, at }: Agent, digger: Agent): boolean {
  if (pausedTo === 0 || !digger.trip) return false;
  const goal = planOf(digger.trip.goal);
  return squaredDistance(planOf(at), goal) < squaredDistance(planOf(digger.at), goal);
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
    if (digger?.task?.kind !== 'dig' || isOverdue(mine, digger)) return false;
    const site = loadingSite(mine, digger);
    if (!isAt(mine, hauler, site)) {
      const waits = isMakingWay(mine, digger) || letsPass(hauler, digger);
      return waits ? rest(mine, hauler, STEPS_PER_TICK) : take(mine, hauler, task, site);
    }
    if (digger.worked === 0) rouse(mine, digger);
    return rest(mine, hauler, STEPS_PER_TICK);
  },
  // To get to a better place it would push its digger off the pile, and be pushed back when that returned.
  stopsFor: (mine, hauler, task, other) =>
    other.id === task.digger && isAt(mine, hauler, loadingSite(mine, other)),
};
