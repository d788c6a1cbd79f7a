import { indexOfLeast, NEVER } from '../../base/choosing.ts';
import { type Point, toMetres } from '../../geometry/plane.ts';
import { bookingsOf, FULL } from '../../jobs/bookings.ts';
import { loadingTime, tippingTime } from '../../jobs/load-times.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import type { Booking, Haul } from '../../state/flow.ts';
import { type Agent, byId, type Ramp } from '../../state/world.ts';
import { crossingTime, isSingleLane, outletHeadway, rampHeadway } from './capacity.ts';
import { haulFrom } from './hauls.ts';
import type { Outlet } from './outlets.ts';
import { listedOutlets, outletTest } from './outlets-in-reach.ts';

// A machine is sent to work only if the ramps and the outlet that its loads will use have room. Any more would only jam them.

/** Diggers may be able to load this many times what a link takes, since haulers come in bunches. */
const DIGGING_MARGIN = 3.75;
/** A digger is given this many times the haulers that it could load if none were ever late. */
const HAULING_MARGIN = 1.5;
/** In each round a hauler may wait at a single lane for this many times as long as it takes to cross. */
const CROSSINGS_WAITED = 4.5;
/** The nearest outlets that are considered. */
const OUTLETS_TRIED = 3;
/** Metres beyond the nearest outlet within which another is worth the drive. */
const FARTHER = 40;

export interface Round {
  /** The load's digger or its hauler. */
  machine: Agent;
  load: Load;
  outlet: Outlet;
  haul: Haul;
  /** The first ramp or outlet on it that has no room; null if all have. */
  full: number | null;
}

/** A load: who will carry it, who fills the hauler, where and with what. */
export interface Load {
  hauler: Agent;
  digger?: Agent;
  at: Point;
  material: Material;
}

/** No hauler is sent along a ramp while a digger is reworking it, since each would hold up the other. */
function isClosedForWork(mine: Mine, { id, work }: Ramp): boolean {
  return (
    work !== null &&
    work.kind !== 'dig' &&
    mine.crew('digger').some(({ task }) => task?.kind === 'cut' && task.ramp === id)
  );
}

function roundTo(mine: Mine, machine: Agent, load: Load, outlet: Outlet): Round | undefined {
  const haul = haulFrom(mine, load.hauler, load.at, outlet);
  if (!haul) return undefined;
  const books = bookingsOf(mine);
  let full: number | null = null;
  for (const id of haul.ramps) {
    const ramp = byId(mine.world.ramps, id);
    if (ramp && machine === load.hauler && isClosedForWork(mine, ramp))
      return { machine, load, outlet, haul, full: id };
    if (ramp && full === null && !books.hasRoom(id, machine)) full = id;
  }
  if (full === null && !books.hasRoom(outlet.id, machine)) full = outlet.id;
  return { machine, load, outlet, haul, full };
}

/** Books a machine's share of each link on its round. */
export function book(mine: Mine, { machine, load: { hauler, digger }, outlet, haul }: Round): void {
  const kind = mine.kindOf(hauler);
  const loading = digger ? loadingTime(mine.kindOf(digger), kind) : 0;
  const headways: { link: number; seconds: number }[] = [];
  /** Between two loads of one hauler, when it waits for nothing but its turn on single lanes. */
  let seconds = (2 * haul.metres) / kind.speed + tippingTime(kind) + loading;
  for (const id of haul.ramps) {
    const ramp = byId(mine.world.ramps, id);
    if (!ramp) continue;
    headways.push({ link: id, seconds: rampHeadway(mine, ramp, kind) });
    if (isSingleLane(mine, ramp, kind)) seconds += CROSSINGS_WAITED * crossingTime(mine, ramp, kind);
  }
  headways.push({ link: outlet.id, seconds: outletHeadway(mine, outlet, hauler) });
  const period = machine === digger ? DIGGING_MARGIN * loading : seconds;
  const bookings: Booking[] = [];
  for (const { link, seconds } of headways)
    bookings.push({ link, share: Math.ceil((FULL * seconds) / period) });
  if (digger && machine === hauler)
    bookings.push({ link: digger.id, share: Math.ceil((FULL * loading) / HAULING_MARGIN / seconds) });
  bookingsOf(mine).book(machine, bookings);
}

/** The round to the nearest outlet that has room all the way, or else to the nearest. */
export function roundFor(mine: Mine, machine: Agent, load: Load): Round | undefined {
  const { outlets, middles } = listedOutlets(mine, load.material);
  const x = toMetres(load.at[0]);
  const y = toMetres(load.at[1]);
  const distances: number[] = [];
  for (let n = 0; n < middles.length; n += 2)
    distances.push(
      Math.sqrt((middles[n] - x) * (middles[n] - x) + (middles[n + 1] - y) * (middles[n + 1] - y)),
    );
  const canGetTo = outletTest(mine, load.hauler);
  let nearest: Round | undefined;
  for (let tried = 0, reach = NEVER; tried < OUTLETS_TRIED; ) {
    const place = indexOfLeast(distances);
    const metres = distances[place];
    if (!(metres < reach)) break;
    distances[place] = NEVER;
    const outlet = outlets[place];
    if (!canGetTo(outlet)) continue;
    // A farther outlet that is full cannot be chosen, so the way to it is not surveyed.
    if (!nearest || bookingsOf(mine).hasRoom(outlet.id, machine)) {
      const round = roundTo(mine, machine, load, outlet);
      if (!round) continue;
      if (round.full === null) return round;
      nearest ??= round;
    }
    reach = Math.min(reach, metres + FARTHER);
    tried++;
  }
  return nearest;
}
