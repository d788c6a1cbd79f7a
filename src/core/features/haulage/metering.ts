import { leastFirst, NEVER } from '../../base/choosing.ts';
import { centreOf, type Point, planOf, squaredDistance } from '../../geometry/plane.ts';
import type { Mine } from '../../sim/mine.ts';
import type { Material } from '../../state/content.ts';
import type { Booking, Haul } from '../../state/flow.ts';
import { type Agent, type Building, byId, type Ramp } from '../../state/world.ts';
import { bookingsOf, FULL } from '../../jobs/bookings.ts';
import { crossingTime, isSingleLane, loadingTime, outletHeadway, rampHeadway, tippingTime } from './capacity.ts';
import { haulFrom } from './hauls.ts';
import { outletsInReach } from './outlets.ts';

// A machine is sent to work only if the ramps and the outlet that its loads will use have room. Any more would only jam them.
const K = (globalThis as any).K ?? {};

/** Diggers may be able to load this many times what a link takes, so that a convoy is soon turned round. */
const DIGGING_MARGIN = K.dm ?? 2;
/** A digger is given this many times the haulers that it could load if none were ever late. */
const HAULING_MARGIN = K.hm ?? 1.1;
/** The nearest outlets that are considered. */
const OUTLETS_TRIED = 3;
/** Metres beyond the nearest outlet within which another is worth the drive. */
const FARTHER = K.farther ?? 40;

export interface Round {
  outlet: Building;
  bookings: Booking[];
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

function rampsOf({ world }: Mine, haul: Haul): Ramp[] {
  return haul.ramps.flatMap((id) => byId(world.ramps, id) ?? []);
}

/** Seconds between two loads of one hauler, when it waits for nothing but its turn on single lanes. */
function roundTime(mine: Mine, { hauler, digger }: Load, haul: Haul, ramps: readonly Ramp[]): number {
  const kind = mine.kindOf(hauler);
  let seconds = (2 * haul.metres) / kind.speed + tippingTime(kind) + (digger ? loadingTime(mine.kindOf(digger), kind) : 0);
  for (const ramp of ramps) if (isSingleLane(mine, ramp, kind)) seconds += (K.wait ?? 2) * crossingTime(mine, ramp, kind);
  return seconds;
}

function roundTo(mine: Mine, machine: Agent, load: Load, outlet: Building): Round | undefined {
  const { hauler, digger, at } = load;
  const haul = haulFrom(mine, hauler, at, outlet);
  if (!haul) return undefined;
  const kind = mine.kindOf(hauler);
  const ramps = rampsOf(mine, haul);
  const seconds =
    machine === digger ? DIGGING_MARGIN * loadingTime(mine.kindOf(digger), kind) : roundTime(mine, load, haul, ramps);
  const booking = (link: number, headway: number): Booking => ({ link, share: Math.ceil((FULL * headway) / seconds) });
  const bookings = ramps.map((ramp) => booking(ramp.id, rampHeadway(mine, ramp, kind)));
  bookings.push(booking(outlet.id, outletHeadway(mine, outlet, hauler)));
  if (digger && machine === hauler) {
    // A hauler that is tied to a digger goes to it however many it has.
    const own = booking(digger.id, hauler.tiedTo ? 0 : loadingTime(mine.kindOf(digger), kind) / HAULING_MARGIN);
    bookings.unshift(own);
  }
  const books = bookingsOf(mine);
  const full = bookings.find(({ link, share }) => share > 0 && !books.hasRoom(link, machine));
  return { outlet, bookings, full: full?.link ?? null };
}

/** The round to the nearest outlet that has room all the way, or else to the nearest. `machine` is the load's digger or its hauler. */
export function roundFor(mine: Mine, machine: Agent, load: Load): Round | undefined {
  const here = planOf(load.at);
  const outlets = outletsInReach(mine, load.hauler, load.material);
  let nearest: Round | undefined;
  let tried = 0;
  let reach = NEVER;
  for (const outlet of leastFirst(outlets, ({ rect }) => squaredDistance(centreOf(rect), here))) {
    const metres = Math.sqrt(squaredDistance(centreOf(outlet.rect), here));
    if (metres > reach) break;
    const round = roundTo(mine, machine, load, outlet);
    if (round) reach = Math.min(reach, metres + FARTHER);
    if (round?.full === null) return round;
    nearest ??= round;
    if (round && ++tried === OUTLETS_TRIED) break;
  }
  return nearest;
}
