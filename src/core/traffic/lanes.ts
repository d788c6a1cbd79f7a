import { NEVER } from '../base/choosing.ts';
import type { Waypoint } from '../geometry/waypoint.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { BODY_IDS } from '../state/content.ts';
import { byId, type Ramp, type Trip } from '../state/world.ts';
import { CROSSING, ROWS, roadMapOf, SETBACK } from './road-map.ts';

// A machine takes a ramp's lock before it drives on. Machines that cannot pass each other never hold it in opposite directions.
// They go through in convoys: while others wait at the far end, only those who follow closely are let in.
const K = (globalThis as any).K ?? {};

/** Nodes between a machine and the one before it: the least at which it sets off, so that they merge in turn, and the most in one convoy. */
const CONVOY = { least: K.zip ?? 2, most: K.close ?? 10 };
/** Steps. Who has waited this long is let in before any more from the other end; a holder held up this long is in a jam. */
const TURN = K.turn ?? 250;
const JAMMED = 30;
/** Steps after which one who waits between two ramps stops trusting the lock. */
const DEADLOCKED = 100;

const NOBODY: readonly Mover[] = [];

/** The locks on ramps. A lane is a ramp's id: positive going down it, negative going up. */
export class Lanes {
  private readonly mine: Mine;
  /** Cells across the widest body. */
  private readonly widest: number;
  private roads: Int32Array = new Int32Array(0);
  private approaches: Uint8Array = new Uint8Array(0);
  private machines: Mover[] = [];
  /** By lane: who holds it, and who waits for it. They are listed only in a step in which someone needs to know. */
  private lists?: { holders: Map<number, Mover[]>; waiters: Map<number, Mover[]> };

  constructor(mine: Mine) {
    this.mine = mine;
    this.widest = Math.max(...BODY_IDS.map((id) => mine.content.rules.bodies[id].cells));
  }

  /** Begins a step, with the machines that hold a lock or are waiting. */
  begin(machines: Mover[]): void {
    const { rows, approaches } = roadMapOf(this.mine);
    this.roads = rows;
    this.approaches = approaches;
    this.machines = machines;
    this.lists = undefined;
  }

  /** The next lane that a trip travels along, other than the one it holds, if it starts within so many nodes; else 0. */
  laneAhead({ ahead, lane }: Trip, nodes: number): number {
    for (let n = ahead.length - 1; n >= Math.max(0, ahead.length - nodes); n--) {
      const first = this.placeOf(ahead[n]);
      const id = rampIn(first);
      if (id === 0 || id === Math.abs(lane)) continue;
      while (n > 0 && rampIn(this.placeOf(ahead[n - 1])) === id && Math.abs(this.placeOf(ahead[n]) - first) < CROSSING) n--;
      const gain = this.placeOf(ahead[n]) - first;
      if (Math.abs(gain) >= CROSSING) return gain > 0 ? id : -id;
    }
    return 0;
  }

  /** Takes and gives up locks as a machine's route needs. Returns false if it must wait for one. */
  admit(mover: Mover, trip: Trip): boolean {
    if (trip.lane === 0 && this.approaches[mover.node] === 0) return true;
    const here = rampIn(this.roads[mover.node]);
    if (trip.lane !== 0 && here !== Math.abs(trip.lane) && this.nodesTo(Math.abs(trip.lane), trip) > SETBACK) trip.lane = 0;
    const lane = this.laneAhead(trip, SETBACK);
    if (lane === 0) return true;
    const isFree = here === Math.abs(lane) || mover.agent.task?.kind === 'evacuate' || trip.reserved > 0;
    const ramp = isFree ? undefined : byId(this.mine.world.ramps, Math.abs(lane));
    if (ramp && mover.network.body.cells + this.widest > ramp.shape.width && !this.isOpen(ramp, lane, mover)) return false;
    trip.lane = lane;
    if (this.lists) enlist(this.lists.holders, lane, mover);
    else this.machines.push(mover);
    return true;
  }

  private listed(): NonNullable<Lanes['lists']> {
    if (this.lists) return this.lists;
    const [holders, waiters] = [new Map<number, Mover[]>(), new Map<number, Mover[]>()];
    for (const mover of this.machines) {
      const { trip, waited } = mover.agent;
      if (trip?.lane) enlist(holders, trip.lane, mover);
      if (trip && waited > 0 && this.approaches[mover.node]) enlist(waiters, this.laneAhead(trip, SETBACK), mover);
    }
    this.lists = { holders, waiters };
    return this.lists;
  }

  private isOpen({ id, shape, rows }: Ramp, lane: number, { agent, network }: Mover): boolean {
    const lists = this.listed();
    const cannotPass = (other: Mover): boolean =>
      other.agent !== agent && other.network.body.cells + network.body.cells > shape.width;
    const holders = (way: number): Mover[] =>
      (lists.holders.get(way) ?? NOBODY).filter((other) => other.agent.trip?.lane === way && cannotPass(other));
    const isJammed = (other: Mover): boolean => other.agent.waited >= JAMMED;
    const isOn = (other: Mover): boolean => rampIn(this.roads[other.node]) === id;
    const against = holders(-lane);
    // From one ramp straight onto the next, two machines may each hold what the other waits for. Then right of way decides.
    if (against.length > 0) return Boolean(agent.trip?.lane) && agent.waited >= DEADLOCKED && against.some(isJammed);
    const convoy = holders(lane);
    // A jam ahead means that there is no room at the exit, so the queue forms outside.
    if (convoy.some((other) => isJammed(other) && isOn(other))) return false;
    /** Nodes that a holder has gone since it took the lock. */
    const leadOf = (other: Mover): number =>
      isOn(other)
        ? SETBACK + Math.abs((this.roads[other.node] % ROWS) - (lane > 0 ? 0 : rows - 1))
        : SETBACK - Math.min(SETBACK, this.nodesTo(id, other.agent.trip as Trip));
    if (convoy.some((other) => leadOf(other) < CONVOY.least && other.agent.waited < 5)) return false;
    const oncoming = (lists.waiters.get(-lane) ?? NOBODY).filter(cannotPass);
    if (convoy.length === 0 || oncoming.length === 0) return true;
    return oncoming.every((other) => other.agent.waited < TURN) && convoy.some((other) => leadOf(other) <= CONVOY.most);
  }

  /** How many nodes ahead a trip comes onto a ramp, if that is within the setback. */
  private nodesTo(ramp: number, { ahead }: Trip): number {
    for (let nodes = 1; nodes <= Math.min(SETBACK, ahead.length); nodes++)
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

function enlist(lists: Map<number, Mover[]>, lane: number, mover: Mover): void {
  const list = lists.get(lane);
  if (list) list.push(mover);
  else lists.set(lane, [mover]);
}
