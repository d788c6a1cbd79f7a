import { toWaypoint } from '../geometry/waypoint.ts';
import { waypointOf } from '../routing/waypoints.ts';
import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import type { Trip } from '../state/world.ts';
import { stepAside } from './detours.ts';
import { newTrip } from './trips.ts';

// A terrain cell is wide enough for two people. So two who stand side by side on cells can change places, each keeping right.

/** Whether two who stand still could change places now. */
export function canPass(a: Mover, b: Mover): boolean {
  const { graph, moves, body } = a.network;
  const apart = Math.abs(a.node - b.node);
  const isAble = ({ agent, node, next, network }: Mover): boolean =>
    network.body === body && agent.person?.berth === null && next < 0 && node < graph.cellCount;
  return (
    isAble(a) &&
    isAble(b) &&
    (apart === 1 || apart === graph.width) &&
    moves.stepCost(a.node, b.node) > 0 &&
    moves.stepCost(b.node, a.node) > 0
  );
}

/** Starts two people changing places. It is on the route of `mover`; the other goes back to theirs afterwards, if they have one. */
export function startPassing(mine: Mine, mover: Mover, other: Mover): void {
  const { at } = mover.agent;
  const own = mover.agent.trip as Trip;
  const theirs = other.agent.trip ?? newTrip(at, [], own.rank);
  if (theirs.due === null && theirs.ahead.length > 0) stepAside(other, theirs, mover.node);
  else theirs.ahead = [toWaypoint(at)];
  other.agent.trip = Object.assign(theirs, { progress: 1, passing: mover.agent.id });
  Object.assign(own, { progress: 1, passing: other.agent.id });
  mine.note(mover.agent);
  mine.note(other.agent);
}

/** Turns a person's diagonal step between cells into two straight ones, by the side that `prefer` scores lower. */
export function squareOff(mover: Mover, trip: Trip, next: number, prefer: (side: number) => number): boolean {
  const { graph, moves } = mover.network;
  const { node } = mover;
  const across = graph.cellX(next) - graph.cellX(node);
  if (Math.max(node, next) >= graph.cellCount || across === 0 || next === node + across) return false;
  const [side] = [node + across, next - across]
    .filter(
      (each) =>
        moves.stepCost(node, each) > 0 &&
        moves.stepCost(each, next) > 0 &&
        prefer(each) < Number.POSITIVE_INFINITY,
    )
    .sort((a, b) => prefer(a) - prefer(b));
  if (side !== undefined) trip.ahead = [...trip.ahead, waypointOf(graph, side)];
  return side !== undefined;
}
