import { cellOn } from '../../routing/waypoints.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Agent, byId } from '../../state/world.ts';
import { QUEUE_LENGTH, rampIn, roadMapOf } from '../../traffic/road-map.ts';

/** The links at which a machine can be kept waiting. */
export type Hold = 'loading' | 'road' | 'outlet';

/** What a second of someone's time goes on. */
export type Activity =
  | 'working'
  /** A digger at its rubble, with no hauler to load. */
  | 'starved'
  /** In a queue at a link, or kept out of it. */
  | Hold
  | `held:${Hold}`
  /** With no work that it can get to. */
  | 'idle'
  /** With no driver, or on a break. */
  | 'absent'
  /** At work that is no part of the chain, such as cutting a ramp. */
  | 'other';

export interface Doing {
  activity: Activity;
  /** The id of the ramp, outlet or digger that it waits for. */
  link?: number;
}

/** Nodes from its goal within which a hauler that waits is queueing there, and not on the road. */
const ARRIVING = 6;

const WORKING: Doing = { activity: 'working' };

/** Which sort of link an id names. */
export function holdOf({ world, roster }: Mine, link: number): Hold {
  return roster.get(link) ? 'loading' : byId(world.ramps, link) ? 'road' : 'outlet';
}

/** The ramp that a machine is on, or is about to come to. */
function rampFor(mine: Mine, { trip }: Agent): number | undefined {
  if (!trip) return undefined;
  if (trip.lane !== 0) return Math.abs(trip.lane);
  const { rows } = roadMapOf(mine);
  const { ahead } = trip;
  for (let n = ahead.length - 1; n >= Math.max(0, ahead.length - QUEUE_LENGTH); n--) {
    const place = rows[cellOn(mine.nav.graph, ahead[n])];
    if (place > 0) return rampIn(place);
  }
  return undefined;
}

function hauling(mine: Mine, hauler: Agent, hold: Hold, link: number): Doing {
  const { trip, waited, worked } = hauler;
  if (!trip) return worked > 0 || hold === 'outlet' ? WORKING : { activity: hold, link };
  if (waited === 0) return WORKING;
  return trip.ahead.length <= ARRIVING
    ? { activity: hold, link }
    : { activity: 'road', link: rampFor(mine, hauler) };
}

export function doingOf(mine: Mine, agent: Agent): Doing {
  const { task, trip, worked, heldBy, person } = agent;
  switch (task?.kind) {
    case 'collect':
      return hauling(mine, agent, 'loading', task.digger);
    case 'tip':
      return hauling(mine, agent, 'outlet', task.building);
    case 'dig':
      return trip || worked > 0 ? WORKING : { activity: 'starved' };
    case 'draw':
    case 'drill':
    case 'charge':
      return WORKING;
    case 'park':
    case undefined:
      if (!person && !mine.roster.driverOf(agent)) return { activity: 'absent' };
      return heldBy === null
        ? { activity: 'idle' }
        : { activity: `held:${holdOf(mine, heldBy)}`, link: heldBy };
    default:
      return { activity: mine.pack.rulebook.jobs.get(task?.kind ?? '')?.isBreak ? 'absent' : 'other' };
  }
}
