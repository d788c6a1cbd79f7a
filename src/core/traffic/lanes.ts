import { NEVER } from '../base/choosing.ts';
import type { Point } from '../geometry/plane.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import type { Trip } from '../state/world.ts';
import { CROSSING, ROWS, roadMapOf, SETBACK } from './road-map.ts';

// A machine takes a ramp's lock before it drives on. Machines that cannot pass each other never hold it in opposite directions.

/** Steps. Who has waited this long is let in before any more from the other end; a holder held up this long is in a jam. */
const TURN = 100;
const JAMMED = 30;
const K = (globalThis as any).K ?? {};

/** The locks on ramps during one step. A lane is a ramp's id: positive going down it, negative going up. */
export class Lanes {
  private readonly mine: Mine;
  private readonly roads: Int32Array;
  private readonly approaches: Uint8Array;
  /** By lane: who holds it, and who waits for it. */
  private readonly holders = new Map<number, Mover[]>();
  private readonly waiters = new Map<number, Mover[]>();

  constructor(mine: Mine, movers: readonly Mover[]) {
    this.mine = mine;
    const { rows, approaches } = roadMapOf(mine);
    this.roads = rows;
    this.approaches = approaches;
    for (const mover of movers) {
      const { trip, waited, person } = mover.agent;
      if (!trip || person) continue;
      if (trip.lane !== 0) enlist(this.holders, trip.lane, mover);
      if (waited > 0) enlist(this.waiters, this.laneAhead(trip, SETBACK), mover);
    }
  }

  /** The id of the ramp under a point; 0 if there is none. */
  rampAt(point: Point): number {
    return Math.floor(this.placeOf(point) / ROWS);
  }

  /** The next lane that a trip travels along, other than the one it holds, if it starts within so many nodes; else 0. */
  laneAhead({ ahead, lane }: Trip, nodes: number): number {
    for (let n = ahead.length - 1; n >= Math.max(0, ahead.length - nodes); n--) {
      const id = this.rampAt(ahead[n]);
      if (id === 0 || id === Math.abs(lane)) continue;
      const first = this.placeOf(ahead[n]);
      while (n > 0 && this.rampAt(ahead[n - 1]) === id && Math.abs(this.placeOf(ahead[n]) - first) < CROSSING)
        n--;
      const gain = this.placeOf(ahead[n]) - first;
      if (Math.abs(gain) >= CROSSING) return Math.sign(gain) * id;
    }
    return 0;
  }

  /** Takes and gives up locks as a machine's route needs. Returns false if it must wait for one. */
  admit(mover: Mover, trip: Trip): boolean {
    if (this.mine.world.ramps.length === 0 || (trip.lane === 0 && this.approaches[mover.node] === 0))
      return true;
    const { agent } = mover;
    const isOn = (point: Point): boolean => this.rampAt(point) === Math.abs(trip.lane);
    if (trip.lane !== 0 && !isOn(agent.at) && !trip.ahead.slice(-SETBACK).some(isOn)) trip.lane = 0;
    const lane = this.laneAhead(trip, SETBACK);
    if (lane === 0) return true;
    if (
      this.rampAt(agent.at) !== Math.abs(lane) &&
      agent.task?.kind !== 'evacuate' &&
      trip.reserved === 0 &&
      !this.isOpen(lane, mover)
    )
      return false;
    trip.lane = lane;
    enlist(this.holders, lane, mover);
    return true;
  }

  private isOpen(lane: number, { agent, network }: Mover): boolean {
    const ramp = this.mine.world.ramps.find(({ id }) => id === Math.abs(lane));
    const [width, rows] = [ramp?.shape.width ?? 0, ramp?.rows ?? 0];
    const cannotPass = (other: Mover): boolean =>
      other.agent !== agent && other.network.body.cells + network.body.cells > width;
    const holders = (way: number): Mover[] =>
      (this.holders.get(way) ?? []).filter((other) => other.agent.trip?.lane === way && cannotPass(other));
    const isJammed = (other: Mover): boolean => other.agent.waited >= JAMMED;
    // From one ramp straight onto the next, two machines may each hold what the other waits for. Then right of way decides.
    if (agent.trip?.lane && agent.waited >= TURN && holders(-lane).some(isJammed)) return true;
    const oncoming = (this.waiters.get(-lane) ?? []).filter(cannotPass);
    const longest = oncoming.reduce((most, other) => Math.max(most, other.agent.waited), 0);
    const own = holders(lane);
    const entry = lane > 0 ? 0 : rows - 1;
    /** Nodes that it has gone since it took the lock, up to some way along the ramp. */
    const leadOf = ({ agent: { at, trip } }: Mover): number => {
      if (this.rampAt(at) === Math.abs(lane)) return SETBACK + Math.abs((this.placeOf(at) % ROWS) - entry);
      const ahead = trip?.ahead ?? [];
      let nodes = 1;
      while (nodes < Math.min(SETBACK, ahead.length) && this.rampAt(ahead[ahead.length - nodes]) !== Math.abs(lane)) nodes++;
      return SETBACK - nodes;
    };
    const gap = own.reduce((least, other) => Math.min(least, leadOf(other)), NEVER);
    if (gap < (K.zip ?? 2) && own.some((other) => leadOf(other) === gap && other.agent.waited < 5)) return false;
    // A jam ahead means that there is no room at the exit, so the queue forms outside.
    return (
      holders(-lane).length === 0 &&
      !own.some((other) => isJammed(other) && this.rampAt(other.agent.at) === Math.abs(lane)) &&
      (own.length === 0 || oncoming.length === 0 || (longest < (K.turn ?? 250) && gap <= (K.close ?? 10)))
    );
  }

  private placeOf(point: Point): number {
    return this.roads[this.mine.nav.graph.cellAt(Math.floor(point[0] / 1000), Math.floor(point[1] / 1000))];
  }
}

function enlist(lists: Map<number, Mover[]>, lane: number, mover: Mover): void {
  const list = lists.get(lane);
  if (list) list.push(mover);
  else lists.set(lane, [mover]);
}
