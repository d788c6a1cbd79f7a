import type { Waypoint } from '../geometry/waypoint.ts';
import { enlarged } from '../routing/buffers.ts';
import { cellOn } from '../routing/waypoints.ts';
import type { Mover } from '../sim/spaces.ts';
import type { Trip } from '../state/world.ts';
import { CROSSING, type RoadMap, rampIn } from './road-map.ts';

/** The numbers that are kept for each mover. Places are in its route, which is used up from the end. */
const FIELD = {
  /** The lane that it held when they were worked out. */
  held: 0,
  lane: 1,
  /** Where the route comes onto that lane, and where it first touches any ramp but the one held. */
  entry: 2,
  touch: 3,
  size: 4,
} as const;

/** The next lane that each machine's route runs along, other than the one it holds. It is looked for once for each route, and again at each ramp. */
export class LanesAhead {
  private map?: RoadMap;
  private version = -1;
  /** By slot. */
  private routes: (readonly Waypoint[] | undefined)[] = [];
  private data = new Int32Array(0);

  begin(map: RoadMap, slots: number): void {
    if (this.version !== map.version) this.routes.fill(undefined);
    while (this.routes.length < slots) this.routes.push(undefined);
    this.data = enlarged(this.data, slots * FIELD.size);
    this.map = map;
    this.version = map.version;
  }

  /** 0 unless it starts within so many nodes. */
  within(mover: Mover, trip: Trip, nodes: number): number {
    const at = this.placeFor(mover, trip);
    return trip.ahead.length - this.data[at + FIELD.entry] <= nodes ? this.data[at + FIELD.lane] : 0;
  }

  /** How many nodes ahead it starts. Only of use if there is one. */
  nodesTo(mover: Mover, trip: Trip): number {
    return trip.ahead.length - this.data[this.placeFor(mover, trip) + FIELD.entry];
  }

  private placeFor(mover: Mover, trip: Trip): number {
    const { data } = this;
    const at = mover.slot * FIELD.size;
    if (
      this.routes[mover.slot] !== trip.ahead ||
      data[at] !== trip.lane ||
      trip.ahead.length <= data[at + FIELD.touch]
    )
      this.find(mover, trip, at);
    return at;
  }

  private find({ slot, network: { graph } }: Mover, { ahead, lane }: Trip, at: number): void {
    const { data } = this;
    const { rows } = this.map as RoadMap;
    this.routes[slot] = ahead;
    data[at] = lane;
    data[at + FIELD.lane] = 0;
    data[at + FIELD.entry] = data[at + FIELD.touch] = -1;
    for (let n = ahead.length - 1; n >= 0; n--) {
      const entry = n;
      const first = rows[cellOn(graph, ahead[n])];
      const id = rampIn(first);
      if (id === 0 || id === Math.abs(lane)) continue;
      data[at + FIELD.touch] = Math.max(data[at + FIELD.touch], entry);
      for (; n > 0 && rampIn(rows[cellOn(graph, ahead[n - 1])]) === id; n--) {
        const gain = rows[cellOn(graph, ahead[n - 1])] - first;
        if (Math.abs(gain) < CROSSING) continue;
        data[at + FIELD.lane] = gain > 0 ? id : -id;
        data[at + FIELD.entry] = entry;
        return;
      }
    }
  }
}
