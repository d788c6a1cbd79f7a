import { toPoint, type Waypoint } from '../geometry/waypoint.ts';
import { waypointOf } from '../routing/waypoints.ts';
import type { Mine } from '../sim/mine.ts';
import { Note, type Occupancy } from '../sim/occupancy.ts';
import type { Mover } from '../sim/spaces.ts';
import { Sweep } from '../sim/sweep.ts';
import type { Trip } from '../state/world.ts';
import { wayBack } from './detours.ts';
import { newTrip, requestRoute } from './trips.ts';

/** Steps for which one who had no trip, and was moved aside, stays there. */
const STAND_CLEAR = 30;

/** One mover's part in clearing a way: nodes to go to, from where it stands or is stepping to. */
export interface Leg {
  mover: Mover;
  path: readonly number[];
}

/**
 * The stretches of route that are reserved, during one step. Each has a ticket, and nobody steps into a stretch
 * with an earlier ticket than their own. So moves that work one after another also work all at once.
 */
export class Reservations {
  private readonly mine: Mine;
  private readonly occupancy: Occupancy;
  private readonly sweep = new Sweep();
  private lastTicket = 0;

  constructor(mine: Mine) {
    this.mine = mine;
    this.occupancy = mine.spaces.occupancy;
  }

  /** Begins a step, from the trips of the movers that have reserved some. The last step's notes must have been dropped. */
  read(movers: readonly Mover[]): void {
    this.lastTicket = 0;
    for (const mover of movers) if (mover.agent.trip?.reserved) this.enter(mover, mover.agent.trip);
  }

  /** Whether a space is reserved for someone who comes before a mover. */
  bars(mover: Mover, space: number): boolean {
    const mark = this.occupancy.noteOn(space, Note.Ticket);
    if (mark === 0) return false;
    const { trip } = mover.agent;
    return (!trip?.reserved || mark <= trip.ticket) && this.occupancy.slotIn(space) !== mover.slot;
  }

  /** The mover whose reserved stretch ends in a space. */
  endingIn(space: number): Mover | undefined {
    return this.mine.spaces.inSlot(this.occupancy.noteOn(space, Note.End));
  }

  /** Reserves the next nodes of a mover's own route. */
  reserve(mover: Mover, nodes: number): void {
    const trip = mover.agent.trip as Trip;
    this.enter(mover, Object.assign(trip, { reserved: nodes, ticket: this.lastTicket + 1 }));
  }

  /** Sends a mover along a path, and reserves it. From its end, one with a trip is routed on; any other stays. */
  divert({ mover, path }: Leg): void {
    const { mine } = this;
    const { agent, network, next } = mover;
    const ahead: Waypoint[] = [];
    for (let n = path.length - 1; n >= 0; n--) ahead.push(waypointOf(network.graph, path[n]));
    if (next >= 0) ahead.push(waypointOf(network.graph, next));
    if (agent.trip) {
      const onward =
        agent.trip.due === null ? wayBack(mine, mover, agent.trip, path[path.length - 1]) : undefined;
      agent.trip.ahead = onward ? onward.concat(ahead) : ahead;
      if (!onward) requestRoute(mine, agent, agent.trip.goal, ahead.length);
    } else {
      agent.trip = newTrip(toPoint(ahead[0]), ahead, mine.world.step);
      agent.pausedTo = mine.world.step + STAND_CLEAR + 4 * path.length;
      mine.note(agent);
    }
    mine.spaces.track(mover);
    this.reserve(mover, ahead.length);
  }

  private enter({ network, node, slot }: Mover, { ahead, reserved, ticket }: Trip): void {
    const { occupancy, sweep } = this;
    let from = node;
    this.lastTicket = Math.max(this.lastTicket, ticket);
    for (let at = ahead.length - 1; at >= Math.max(0, ahead.length - reserved); at--) {
      const to = network.standOn(ahead[at]);
      if (to < 0) break;
      // Each step but the first begins in spaces that have been marked already.
      for (
        let n = 0, count = from === node ? sweep.step(network, from, to) : sweep.front(network, from, to);
        n < count;
        n++
      )
        occupancy.lowerNote(sweep.spaces[n], Note.Ticket, ticket + 1);
      from = to;
    }
    for (let n = 0, count = sweep.step(network, from, from); n < count; n++)
      occupancy.setNote(sweep.spaces[n], Note.End, slot);
  }
}
