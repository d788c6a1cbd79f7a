import { NEVER } from '../base/choosing.ts';
import { enlarged } from '../routing/buffers.ts';
import { cellOn } from '../routing/waypoints.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { byId, type Ramp, type Trip } from '../state/world.ts';
import { LanesAhead } from './lanes-ahead.ts';
import { QUEUE_LENGTH, ROWS, type RoadMap, rampIn, roadMapOf, SETBACK } from './road-map.ts';

// A machine takes a ramp's lock before it drives on. Machines that cannot pass each other never hold it in opposite directions.
// They go through in convoys: while others wait at the far end, only those who follow closely are let in.

/** Nodes between a machine and the one before it: the least at which it sets off, so that they merge in turn, and the most in one convoy. */
const CONVOY = { least: 6, most: 14 };
/** Steps of waiting after which a machine is let in before any more from the other end. */
const TURN = 350;
/** Steps for which the holder of a lock is held up before it counts as being in a jam. */
const JAMMED = 30;
/** Steps after which one who waits stops trusting a lock whose holder is in a jam: if it is between two ramps, or the holder has been `STUCK`. */
const DEADLOCKED = 100;
const STUCK = 200;
/** Nodes between two places in the queue for a ramp. */
const SPACING = 4;

/** One step's machines, in a list for each lane. An entry is a number from 1, so that 0 can end a list. */
class ByLane {
  readonly movers: Mover[] = [];
  /** Nodes before the ramp. */
  readonly nodes: number[] = [0];
  readonly next: number[] = [0];
  private readonly keys: number[] = [0];
  /** By `keyOf` a lane: its last entry. */
  private heads = new Int32Array(0);
  private count = 0;

  reset(): void {
    for (let entry = 1; entry <= this.count; entry++) this.heads[this.keys[entry]] = 0;
    this.count = 0;
  }

  first(lane: number): number {
    return keyOf(lane) < this.heads.length ? this.heads[keyOf(lane)] : 0;
  }

  add(lane: number, mover: Mover, nodes: number): void {
    const entry = ++this.count;
    // Entry 0 is never read. Filling it keeps the array free of holes, which engines index faster.
    if (entry === 1) this.movers[0] = mover;
    this.movers[entry] = mover;
    this.nodes[entry] = nodes;
    this.next[entry] = this.first(lane);
    const key = keyOf(lane);
    if (key >= this.heads.length) this.heads = enlarged(this.heads, 2 * key);
    this.keys[entry] = key;
    this.heads[key] = entry;
  }
}

function keyOf(lane: number): number {
  return lane > 0 ? 2 * lane : -2 * lane + 1;
}

function canPass({ shape }: Ramp, a: Mover, b: Mover): boolean {
  return a.network.body.cells + b.network.body.cells <= shape.width;
}

/** The locks on ramps. A lane is a ramp's id: positive going down it, negative going up. */
export class Lanes {
  readonly ahead = new LanesAhead();
  private readonly mine: Mine;
  private map: RoadMap;
  private readonly holders = new ByLane();
  /** Those who are coming up to a lane. */
  private readonly queues = new ByLane();

  constructor(mine: Mine) {
    this.mine = mine;
    this.map = roadMapOf(mine);
  }

  /** Begins a step. Each machine that is on its way somewhere must then be entered. */
  begin(): void {
    this.map = roadMapOf(this.mine);
    this.ahead.begin(this.map, this.mine.spaces.slotCount);
    this.holders.reset();
    this.queues.reset();
  }

  enter(machine: Mover, trip: Trip): void {
    if (trip.lane !== 0) this.holders.add(trip.lane, machine, 0);
    const lane = this.ahead.within(machine, trip, QUEUE_LENGTH);
    if (lane !== 0) this.queues.add(lane, machine, this.ahead.nodesTo(machine, trip));
  }

  /** Takes and gives up locks as a machine's route needs. Returns false if it must wait. */
  admit(mover: Mover, trip: Trip): boolean {
    if (trip.lane === 0 && this.ahead.within(mover, trip, QUEUE_LENGTH) === 0) return true;
    const here = rampIn(this.map.rows[mover.node]);
    if (trip.lane !== 0 && here !== Math.abs(trip.lane) && this.nodesToHeld(mover, trip) === NEVER)
      trip.lane = 0;
    const lane = this.ahead.within(mover, trip, QUEUE_LENGTH);
    if (lane === 0) return true;
    const isFleeing = mover.agent.task?.kind === 'evacuate';
    const isFree = isFleeing || trip.reserved > 0;
    const nodes = this.ahead.nodesTo(mover, trip);
    if (nodes > SETBACK)
      return isFree || here !== 0 || trip.lane !== 0 || !this.isAtBackOfQueue(mover, lane, nodes);
    const ramp = byId(this.mine.world.ramps, Math.abs(lane));
    // One that is only making way goes on with that, but has no more right to the ramp for it.
    if (ramp && !isFleeing && here !== ramp.id && !this.isOpen(ramp, lane, mover)) return isFree;
    trip.lane = lane;
    this.holders.add(lane, mover, 0);
    return true;
  }

  /** The lane that a machine holds, or else the one that it comes to within so many nodes; 0 if neither. */
  laneOf(mover: Mover, nodes: number): number {
    const { trip, person } = mover.agent;
    return trip && !person ? trip.lane || this.ahead.within(mover, trip, nodes) : 0;
  }

  /** Whether a machine is on the ramp whose lock it holds, and has not been held up there for long. */
  isUnderWay({ node, agent: { trip, waited } }: Mover): boolean {
    return (
      trip !== null &&
      trip.lane !== 0 &&
      waited < JAMMED &&
      rampIn(this.map.rows[node]) === Math.abs(trip.lane)
    );
  }

  /** Whether one machine comes before another that is bound for the same lane: it holds the lock, or is nearer. */
  isBefore(a: Mover, b: Mover): boolean {
    return (this.placeInQueue(a) - this.placeInQueue(b) || a.slot - b.slot) < 0;
  }

  /** Whether a node is on the left half of a ramp, for a machine that travels along one of its lanes. */
  isOnLeft({ network: { body, graph } }: Mover, lane: number, node: number): boolean {
    const { rows, sides } = this.map;
    if (rampIn(rows[node]) !== Math.abs(lane)) return false;
    // An even body's middle lies between its anchor and the cell diagonally beyond.
    return lane * (sides[node] + sides[body.cells % 2 === 0 ? node + graph.width + 1 : node]) <= 0;
  }

  private placeInQueue(mover: Mover): number {
    const { trip } = mover.agent;
    return trip?.lane !== 0 ? 0 : this.ahead.nodesTo(mover, trip);
  }

  /** Each waits farther from the ramp than the one before, so that the queue never walls in those who come off it. */
  private isAtBackOfQueue(mover: Mover, lane: number, own: number): boolean {
    const { movers, nodes, next } = this.queues;
    let before = 0;
    for (let n = this.queues.first(lane); n > 0; n = next[n])
      if (movers[n] !== mover && (nodes[n] - own || movers[n].slot - mover.slot) < 0) before++;
    return own <= SETBACK + before * SPACING && mover.agent.waited < TURN;
  }

  private isOpen(ramp: Ramp, lane: number, mover: Mover): boolean {
    const { agent } = mover;
    const { movers, next } = this.holders;
    let isAgainst = false;
    for (let n = this.holders.first(-lane); n > 0; n = next[n]) {
      const other = movers[n];
      if (other === mover || other.agent.trip?.lane !== -lane || canPass(ramp, mover, other)) continue;
      // It may hold the next ramp, or take up the floor, that the other needs. Then right of way decides.
      if (agent.waited >= DEADLOCKED && other.agent.waited >= (agent.trip?.lane ? JAMMED : STUCK))
        return true;
      isAgainst = true;
    }
    if (isAgainst) return false;
    let gap = NEVER;
    let isTaken = false;
    for (let n = this.holders.first(lane); n > 0; n = next[n]) {
      const other = movers[n];
      const { trip, waited } = other.agent;
      if (other === mover || trip?.lane !== lane) continue;
      const lead = this.leadOf(ramp, other, trip);
      // A jam on the ramp means that there is no room at the exit, so the queue forms outside.
      if (waited >= JAMMED ? lead >= SETBACK : lead < CONVOY.least) return false;
      gap = Math.min(gap, lead);
      isTaken ||= !canPass(ramp, mover, other);
    }
    return this.isOwnTurn(ramp, lane, mover, isTaken ? gap : undefined);
  }

  /** Whether a machine may go before those who wait at the other end. `gap` is its distance from a convoy that is going its way. */
  private isOwnTurn(ramp: Ramp, lane: number, mover: Mover, gap?: number): boolean {
    const { movers, nodes, next } = this.queues;
    const { waited, id } = mover.agent;
    for (let n = this.queues.first(-lane); n > 0; n = next[n]) {
      const other = movers[n].agent;
      if (nodes[n] > SETBACK || other.waited === 0 || canPass(ramp, mover, movers[n])) continue;
      if (
        gap === undefined
          ? (other.waited - waited || id - other.id) > 0
          : other.waited >= TURN || gap > CONVOY.most
      )
        return false;
    }
    return true;
  }

  /** Nodes that a holder has gone since it took the lock. */
  private leadOf({ id, rows }: Ramp, holder: Mover, trip: Trip): number {
    const place = this.map.rows[holder.node];
    if (rampIn(place) !== id) return SETBACK - Math.min(SETBACK, this.nodesToHeld(holder, trip));
    return SETBACK + Math.abs((place % ROWS) - (trip.lane > 0 ? 0 : rows - 1));
  }

  /** How many nodes ahead a trip is on the ramp whose lock it holds, if that is within the setback. */
  private nodesToHeld({ network: { graph } }: Mover, { ahead, lane }: Trip): number {
    for (let nodes = 1; nodes <= Math.min(SETBACK, ahead.length); nodes++)
      if (rampIn(this.map.rows[cellOn(graph, ahead[ahead.length - nodes])]) === Math.abs(lane)) return nodes;
    return NEVER;
  }
}
