import type { Mine } from '../sim/mine.ts';
import type { Booking } from '../state/flow.ts';
import type { Agent } from '../state/world.ts';

/** The whole of a link's capacity. */
export const FULL = 1000;
/** The load up to which those who are using a link already may go on, so that the same machines stay at work. */
const OVERFULL = 1050;

const NOBODY: readonly Agent[] = [];

/** A machine's bookings count only while it is digging, collecting or tipping. */
function isHauling({ task }: Agent): boolean {
  return task !== null && (task.kind === 'collect' || task.kind === 'tip' || task.kind === 'dig');
}

function shareOf({ bookings }: Agent, link: number): number {
  for (let n = 0; n < bookings.length; n++) if (bookings[n].link === link) return bookings[n].share;
  return 0;
}

/** Finds the machines that have booked a ramp, an outlet or a digger, or are held back by it. */
class Bookings {
  private readonly mine: Mine;
  /** By link: the machines that have booked it or been held by it. Some may since have gone on to other work. */
  private readonly lists = new Map<number, Agent[]>();

  constructor(mine: Mine) {
    this.mine = mine;
    for (const agent of mine.world.agents) this.enter(agent);
  }

  book(agent: Agent, bookings: Booking[]): void {
    agent.bookings = bookings;
    agent.heldBy = null;
    this.enter(agent);
  }

  hold(agent: Agent, link: number | null): void {
    if (agent.bookings.length > 0) agent.bookings = [];
    agent.heldBy = link;
    this.enter(agent);
  }

  /** Whether others have booked all of a link. One that is using it already keeps its place until the link is a little over full. */
  isFull(link: number, agent: Agent): boolean {
    return this.loadOn(link, agent) >= (shareOf(agent, link) > 0 ? OVERFULL : FULL);
  }

  /** Whether a ramp or an outlet can take a machine. Room goes to the biggest first, since each of its turns moves most. */
  hasRoom(link: number, agent: Agent): boolean {
    return !this.isFull(link, agent) && !this.isOwed(link, agent);
  }

  /** The thousandths of a link that others of an agent's role have booked. */
  private loadOn(link: number, agent: Agent): number {
    const isDigger = this.mine.kindOf(agent).role === 'digger';
    let load = 0;
    for (const other of this.lists.get(link) ?? NOBODY)
      if (other !== agent && isHauling(other) && (other.task?.kind === 'dig') === isDigger)
        load += shareOf(other, link);
    return load;
  }

  /** Whether a bigger machine of the same role is waiting for room on a link. */
  private isOwed(link: number, agent: Agent): boolean {
    const { mine } = this;
    const { role, rate } = mine.kindOf(agent);
    for (const other of this.lists.get(link) ?? NOBODY) {
      if (other.heldBy !== link) continue;
      const kind = mine.kindOf(other);
      if (kind.role === role && kind.rate > rate && isWaiting(mine, other)) return true;
    }
    return false;
  }

  private enter(agent: Agent): void {
    for (const { link } of agent.bookings) this.list(agent, link);
    if (agent.heldBy !== null) this.list(agent, agent.heldBy);
  }

  private list(agent: Agent, link: number): void {
    const list = this.lists.get(link) ?? NOBODY;
    if (list.includes(agent)) return;
    const kept = list.filter((other) => other.heldBy === link || shareOf(other, link) > 0);
    this.lists.set(link, [...kept, agent]);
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
