import { inMetres, toMetres } from '../geometry/plane.ts';
import type { Body } from '../routing/body.ts';
import type { Mine } from '../sim/mine.ts';
import { type Agent, BERTHED } from '../state/world.ts';
import { liftAt } from './shafts.ts';

/** Metres to their right that each of two people goes to pass the other. */
const PASSING_ROOM = 0.25;

/** The middle of a body, in metres. */
export type Position = readonly [x: number, y: number, z: number];

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function blend(from: Position, to: Position, share: number): Position {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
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
  const offset = anchorOffset(network.body);
  const fromX = toMetres(at[0]);
  const fromY = toMetres(at[1]);
  if (!trip || next < 0) {
    const lift = next < 0 ? liftAt(mine, at) : undefined;
    return [fromX + offset, fromY + offset, toMetres(lift ? lift.z + lift.car.at : at[2])];
  }
  const { graph } = network;
  const toX = graph.quarterX(next) / 4;
  const toY = graph.quarterY(next) / 4;
  const share = trip.progress / cost;
  const x = mix(fromX, toX, Math.min(1, share));
  const y = mix(fromY, toY, Math.min(1, share));
  const z = mix(toMetres(at[2]), toMetres(graph.heightOf(next)), Math.min(1, share));
  if (!trip.passing) return [x + offset, y + offset, z];
  const aside = Math.min(PASSING_ROOM, share, 1 - share);
  return [x - (toY - fromY) * aside, y + (toX - fromX) * aside, z];
}
