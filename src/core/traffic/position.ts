import { inMetres, toMetres } from '../geometry/plane.ts';
import type { Body } from '../routing/body.ts';
import type { Mine } from '../sim/mine.ts';
import { type Agent, BERTHED } from '../state/world.ts';
import { liftAt } from './shafts.ts';

/** Metres to their right that each of two people goes to pass the other. */
const PASSING_ROOM = 0.25;

/** The middle of a body, in metres. */
export type Position = readonly [x: number, y: number, z: number];

export function blend(from: Position, to: Position, share: number): Position {
  const mix = (axis: number): number => from[axis] + (to[axis] - from[axis]) * share;
  return [mix(0), mix(1), mix(2)];
}

/** From a body's anchor to its middle, east and south alike. */
export function anchorOffset(body: Body): number {
  return body.cells % 2 === 0 ? 0.5 : 0;
}

/** Where an agent is at the end of the last step: between two nodes, in a lift, or on the way into a cab or a bed. */
export function positionOf(mine: Mine, agent: Agent): Position {
  const { at, trip, person } = agent;
  const { network, next, cost } = mine.spaces.of(agent);
  if (person?.berth) {
    const { centre, climb } = person.berth;
    const machine = mine.roster.machineOf(agent);
    return blend(inMetres(at), machine ? positionOf(mine, machine) : inMetres(centre), climb / BERTHED);
  }
  const [x, y, z] =
    trip && next >= 0
      ? blend(inMetres(at), inMetres(network.graph.pointOf(next)), Math.min(1, trip.progress / cost))
      : inMetres(at);
  if (trip?.passing && next >= 0) {
    const [toX, toY] = inMetres(network.graph.pointOf(next));
    const share = trip.progress / cost;
    const aside = Math.min(PASSING_ROOM, share, 1 - share);
    return [x - (toY - at[1] / 1000) * aside, y + (toX - at[0] / 1000) * aside, z];
  }
  const lift = liftAt(mine, at);
  const offset = anchorOffset(network.body);
  return [x + offset, y + offset, lift && next < 0 ? toMetres(lift.z + lift.car.at) : z];
}
