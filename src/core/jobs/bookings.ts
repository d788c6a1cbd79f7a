import type { Mine } from '../sim/mine.ts';
import type { Booking } from '../state/flow.ts';
import type { Agent } from '../state/world.ts';

/** The whole of a link's capacity. */
export const FULL = 1000;
/** The load up to which those who are using a link already may go on, so that the same machines stay at work. */
const OVERFULL = 1050;

/** A machine's share of a link, or 0 if it is held by it. */
interface Entry {
  agent: Agent;
  share: number;
}

const NOBODY: readonly Entry[] = [];

/** A hauler's bookings count only while it is collecting or tipping, as a digger's do while it is digging. */
function isHauling({ task }: Agent): boolean {
  return task !== null && (task.kind === 'collect' || task.kind === 'tip');
}

/** Finds the machines that have booked a ramp, an outlet or a digger, or are held back by it. */
class Bookings {
  private readonly mine: Mine;
  /** By link: the machines that have booked it or been held by it. Some may since have gone on to other work. */
  private readonly lists = new Map<number, Entry[]>();

  constructor(mine: Mine) {
    this.mine = mine;
    for (const agent of mine.world.agents) this.enter(agent);
  }

  book(agent: Agent, bookings: Booking[]): void {
    this.leave(agent);
    agent.bookings = bookings;
    agent.heldBy = null;
    this.enter(agent);
  }

  hold(agent: Agent, link: number | null): void {
    if (agent.bookings.length === 0 && agent.heldBy === link) return;
    this.leave(agent);
    agent.bookings = [];
    agent.heldBy = link;
    this.enter(agent);
  }

  /** Whether others of its role have booked all of a link. One that is using it already keeps its place until the link is a little over full. */
  isFull(link: number, agent: Agent): boolean {
    const entries = this.lists.get(link) ?? NOBODY;
    let booked = 0;
    for (let n = 0; n < entries.length; n++) booked += entries[n].share;
    if (booked < FULL) return false;
    const isDigger = this.mine.kindOf(agent).role === 'digger';
    let most = FULL;
    let load = 0;
    for (const { agent: other, share } of entries) {
      if (share === 0) continue;
      if (other === agent) most = OVERFULL;
      else if (isDigger ? other.task?.kind === 'dig' : isHauling(other)) load += share;
    }
    return load >= most;
  }

  /** Whether a ramp or an outlet can take a machine. Room goes to the biggest first, since each of its turns moves most. */
  hasRoom(link: number, agent: Agent): boolean {
    return !this.isFull(link, agent) && !this.isOwed(link, agent);
  }

  /** Whether a bigger machine of the same role is waiting for room on a link. */
  private isOwed(link: number, agent: Agent): boolean {
    const { mine } = this;
    for (const { agent: other, share } of this.lists.get(link) ?? NOBODY) {
      if (share > 0 || other.heldBy !== link) continue;
      const { role, rate } = mine.kindOf(agent);
      const kind = mine.kindOf(other);
      if (kind.role === role && kind.rate > rate && isWaiting(mine, other)) return true;
    }
    return false;
  }

  private enter(agent: Agent): void {
    for (const { link, share } of agent.bookings) this.list(link, { agent, share });
    if (agent.heldBy !== null) this.list(agent.heldBy, { agent, share: 0 });
  }

  private list(link: number, entry: Entry): void {
    if (!this.lists.get(link)?.push(entry)) this.lists.set(link, [entry]);
  }

  private leave(agent: Agent): void {
    for (const { link } of agent.bookings) this.unlist(link, agent);
    if (agent.heldBy !== null) this.unlist(agent.heldBy, agent);
  }

  private unlist(link: number, agent: Agent): void {
    const entries = this.lists.get(link) ?? [];
    for (let n = entries.length - 1; n >= 0; n--) {
      if (entries[n].agent !== agent) continue;
      entries[n] = entries[entries.length - 1];
      entries.pop();
    }
  }
}

/** Whether a machine has a driver and nothing to do. */
export function isWaiting(mine: Mine, machine: Agent): boolean {
  return (!machine.task || machine.task.kind === 'park') && mine.roster.driverOf(machine) !== undefined;
}

const BOOKINGS = (mine: Mine): Bookings => new Bookings(mine);

export function bookingsOf({ caches }: Mine): Bookings {
  return caches.get(BOOKINGS);
}
