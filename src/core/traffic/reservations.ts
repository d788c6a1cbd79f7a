import type { Mine } from '../sim/mine.ts';
import { type Mover, sweptBy } from '../sim/spaces.ts';
import type { Trip } from '../state/world.ts';
import { Marks } from './marks.ts';
import { nodesAhead, sweptOn, wayBack } from './routes.ts';
import { newTrip, requestRoute } from './trips.ts';

/** Steps for which one who had no trip, and was moved aside, stays there. */
const STAND_CLEAR = 30;

/** By space: the earliest ticket for it, in the step that is being worked out. */
const tickets = new Marks();
const NONE = Number.POSITIVE_INFINITY;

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
  /** By space: the mover whose reserved stretch ends there. */
  readonly ends = new Map<number, Mover>();
  private readonly mine: Mine;
  private lastTicket = 0;

  constructor(mine: Mine, movers: readonly Mover[]) {
    this.mine = mine;
    tickets.reset(mine.nav.graph.cost.length);
    for (const mover of movers) if (mover.agent.trip?.reserved) this.enter(mover, mover.agent.trip);
  }

  /** Whether a space is reserved for someone who comes before a mover. */
  bars({ agent: { trip }, held }: Mover, space: number): boolean {
    const ticket = tickets.get(space, NONE);
    return ticket !== NONE && (!trip?.reserved || ticket < trip.ticket) && !held.includes(space);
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
    const ahead = [...(next >= 0 ? [next] : []), ...path]
      .map((node) => network.graph.pointOf(node))
      .reverse();
    if (agent.trip) {
      const onward = agent.trip.due === null ? wayBack(mover, agent.trip, path[path.length - 1]) : undefined;
      agent.trip.ahead = [...(onward ?? []), ...ahead];
      if (!onward) requestRoute(mine, agent, agent.trip.goal, ahead.length);
    } else {
      agent.trip = newTrip(ahead[0], ahead, mine.world.step);
      agent.pausedTo = mine.world.step + STAND_CLEAR + 4 * path.length;
      mine.note(agent);
    }
    this.reserve(mover, ahead.length);
  }

  private enter(mover: Mover, { reserved, ticket }: Trip): void {
    const nodes = nodesAhead(mover, reserved);
    const end = nodes.at(-1) ?? mover.node;
    this.lastTicket = Math.max(this.lastTicket, ticket);
    for (const space of sweptOn(mover, nodes)) tickets.set(space, Math.min(ticket, tickets.get(space, NONE)));
    for (const space of sweptBy(mover.network, end, end, [])) this.ends.set(space, mover);
  }
}
