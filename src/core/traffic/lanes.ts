import { NEVER } from '../base/choosing.ts';
import type { Waypoint } from '../geometry/waypoint.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { byId, type Ramp, type Trip } from '../state/world.ts';
import { Approach, CROSSING, QUEUE_LENGTH, ROWS, roadMapOf, SETBACK } from './road-map.ts';

// A machine takes a ramp's lock before it drives on. Machines that cannot pass each other never hold it in opposite directions.
// They go through in convoys: while others wait at the far end, only those who follow closely are let in.
const K = (globalThis as any).K ?? {};

/** Nodes between a machine and the one before it: the least at which it sets off, so that they merge in turn, and the most in one convoy. */
const CONVOY = { least: K.zip ?? 6, most: K.close ?? 12 };
/** Steps. Who has waited this long is let in before any more from the other end; a holder held up this long is in a jam. */
const TURN = K.turn ?? 350;
const JAMMED = 30;
/** Steps after which one who waits between two ramps stops trusting the lock. */
const DEADLOCKED = 100;

/** Nodes between two places in the queue for a ramp. */
const SPACING = K.sp ?? 3;

/** A machine that is so many nodes before a ramp. */
interface Waiter {
  mover: Mover;
  nodes: number;
}

/** The locks on ramps. A lane is a ramp's id: positive going down it, negative going up. */
export class Lanes {
  private readonly mine: Mine;
  private roads: Int32Array = new Int32Array(0);
  private sides: Int8Array = new Int8Array(0);
  private approaches: Uint8Array = new Uint8Array(0);
  /** By lane: who holds it, and who is coming up to it. */
  private readonly holders = new Map<number, Mover[]>();
  private readonly queues = new Map<number, Waiter[]>();

  constructor(mine: Mine) {
    this.mine = mine;
  }

  /** Begins a step, with the machines that are on their way somewhere. */
  begin(machines: readonly Mover[]): void {
    const { rows, approaches, sides } = roadMapOf(this.mine);
    this.roads = rows;
    this.approaches = approaches;
    if (this.holders.size > 0) this.holders.clear();
    if (this.queues.size > 0) this.queues.clear();
    this.sides = sides;
    for (const mover of machines) {
      const { trip } = mover.agent;
      if (trip?.lane) enlist(this.holders, trip.lane, mover);
      if (!trip || approaches[mover.node] === 0) continue;
      const lane = this.laneAhead(trip, QUEUE_LENGTH);
      if (lane !== 0)
        enlist(this.queues, lane, { mover, nodes: this.nodesTo(Math.abs(lane), trip, QUEUE_LENGTH) });
    }
  }

  /** The next lane that a trip travels along, other than the one it holds, if it starts within so many nodes; else 0. */
  laneAhead({ ahead, lane }: Trip, nodes: number): number {
    for (let n = ahead.length - 1; n >= Math.max(0, ahead.length - nodes); n--) {
      const first = this.placeOf(ahead[n]);
      const id = rampIn(first);
      if (id === 0 || id === Math.abs(lane)) continue;
      while (
        n > 0 &&
        rampIn(this.placeOf(ahead[n - 1])) === id &&
        Math.abs(this.placeOf(ahead[n]) - first) < CROSSING
      )
        n--;
      const gain = this.placeOf(ahead[n]) - first;
      if (Math.abs(gain) >= CROSSING) return gain > 0 ? id : -id;
    }
    return 0;
  }

  /** Takes and gives up locks as a machine's route needs. Returns false if it must wait for one. */
  admit(mover: Mover, trip: Trip): boolean {
    const approach = this.approaches[mover.node];
    if (trip.lane === 0 && approach === 0) return true;
    const here = rampIn(this.roads[mover.node]);
    if (
      trip.lane !== 0 &&
      here !== Math.abs(trip.lane) &&
      this.nodesTo(Math.abs(trip.lane), trip, SETBACK) === NEVER
    )
      trip.lane = 0;
    const isFree = mover.agent.task?.kind === 'evacuate' || trip.reserved > 0;
    const lane = approach === Approach.Mouth ? this.laneAhead(trip, SETBACK) : 0;
    if (lane === 0) return isFree || here !== 0 || trip.lane !== 0 || !this.isAtBackOfQueue(mover);
    const ramp = byId(this.mine.world.ramps, Math.abs(lane));
    if (ramp && !isFree && here !== ramp.id && !this.isOpen(ramp, lane, mover)) return false;
    trip.lane = lane;
    enlist(this.holders, lane, mover);
    return true;
  }

  /** Whether one machine comes before another that is bound for the same lane: it holds the lock, or is nearer. */
  isBefore(a: Mover, b: Mover): boolean {
    const [first, second] = [a, b].map(({ agent: { trip } }) =>
      !trip
        ? NEVER
        : trip.lane !== 0
          ? 0
          : this.nodesTo(Math.abs(this.laneAhead(trip, 2 * QUEUE_LENGTH)), trip, 2 * QUEUE_LENGTH),
    );
    return first < second || (first === second && a.slot < b.slot);
  }

  /** Whether a node is on the left half of a ramp, for a machine that travels along one of its lanes. */
  isOnLeft({ network: { body, graph } }: Mover, lane: number, node: number): boolean {
    if (lane === 0 || rampIn(this.roads[node]) !== Math.abs(lane)) return false;
    // An even body's middle lies between its anchor and the cell diagonally beyond.
    return lane * (this.sides[node] + this.sides[body.cells % 2 === 0 ? node + graph.width + 1 : node]) <= 0;
  }

  /** Each waits farther from the ramp than the one before, so that the queue never walls in those who come off it. */
  private isAtBackOfQueue(mover: Mover): boolean {
    const lane = this.laneAhead(mover.agent.trip as Trip, QUEUE_LENGTH);
    const queue = lane === 0 ? undefined : this.queues.get(lane);
    if (!queue || queue.length < 2) return false;
    const own = this.nodesTo(Math.abs(lane), mover.agent.trip as Trip, QUEUE_LENGTH);
    let before = 0;
    for (const { mover: other, nodes } of queue)
      if (other !== mover && (nodes - own || other.slot - mover.slot) < 0) before++;
    return before > 0 && own <= SETBACK + before * SPACING && mover.agent.waited < TURN;
  }

  private isOpen({ id, shape, rows }: Ramp, lane: number, { agent, network }: Mover): boolean {
    const cannotPass = (other: Mover): boolean =>
      other.agent !== agent && other.network.body.cells + network.body.cells > shape.width;
    const holders = (way: number): Mover[] =>
      (this.holders.get(way) ?? []).filter(
        (other) => other.agent !== agent && other.agent.trip?.lane === way,
      );
    const isJammed = (other: Mover): boolean => other.agent.waited >= JAMMED;
    const isOn = (other: Mover): boolean => rampIn(this.roads[other.node]) === id;
    const against = holders(-lane).filter(cannotPass);
    // From one ramp straight onto the next, two machines may each hold what the other waits for. Then right of way decides.
    if (against.length > 0)
      return Boolean(agent.trip?.lane) && agent.waited >= DEADLOCKED && against.some(isJammed);
    const convoy = holders(lane);
    // A jam ahead means that there is no room at the exit, so the queue forms outside.
    if (convoy.some((other) => isJammed(other) && isOn(other))) return false;
    /** Nodes that a holder has gone since it took the lock. */
    const leadOf = (other: Mover): number =>
      isOn(other)
        ? SETBACK + Math.abs((this.roads[other.node] % ROWS) - (lane > 0 ? 0 : rows - 1))
        : SETBACK - Math.min(SETBACK, this.nodesTo(id, other.agent.trip as Trip, SETBACK));
    if (convoy.some((other) => leadOf(other) < CONVOY.least && other.agent.waited < JAMMED)) return false;
    const oncoming = (this.queues.get(-lane) ?? [])
      .filter(({ mover, nodes }) => nodes <= SETBACK && mover.agent.waited > 0)
      .map(({ mover }) => mover)
      .filter(cannotPass);
    if (oncoming.length === 0) return true;
    if (!convoy.some(cannotPass))
      return oncoming.every((other) => (agent.waited - other.agent.waited || other.agent.id - agent.id) > 0);
    return (
      oncoming.every((other) => other.agent.waited < TURN) &&
      convoy.some((other) => leadOf(other) <= CONVOY.most)
    );
  }

  /** How many nodes ahead a trip comes onto a ramp, if that is within `most`. */
  private nodesTo(ramp: number, { ahead }: Trip, most: number): number {
    for (let nodes = 1; nodes <= Math.min(most, ahead.length); nodes++)
      if (rampIn(this.placeOf(ahead[ahead.length - nodes])) === ramp) return nodes;
    return NEVER;
  }

  private placeOf(waypoint: Waypoint): number {
    return this.roads[this.mine.nav.graph.cellUnder(waypoint)];
  }
}

function rampIn(place: number): number {
  return (place / ROWS) | 0;
}

function enlist<T>(lists: Map<number, T[]>, lane: number, item: T): void {
  const list = lists.get(lane);
  if (list) list.push(item);
  else lists.set(lane, [item]);
}
