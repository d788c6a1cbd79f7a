import {
  centreOf,
  contains,
  gapBetween,
  grow,
  type Point,
  planOf,
  type Rect,
  toMm,
} from '../../geometry/plane.ts';
import { nearestStand } from '../../routing/nearest.ts';
import type { Network } from '../../routing/network.ts';
import type { Mine } from '../../sim/mine.ts';
import { type Agent, BERTHED, type Person } from '../../state/world.ts';
import { switchOff } from '../../traffic/trips.ts';
import { sidesOfBed } from '../camp/amenities.ts';

// Getting into and out of a cab or a bed. Someone who is right in one takes up no space of their own.

/** Millimetres above or below a machine from which it can be boarded. */
export const STEP_UP = 1500;

export function climbInto(person: Person, machine: number | null, centre: Point): void {
  person.berth = { machine, centre, climb: 0 };
}

/** The nodes inside a rect that are joined to one without leaving it, and so with no wall between. */
function joinedWithin({ graph, moves }: Network, from: number, rect: Rect): Set<number> {
  const nodes = new Set(from < 0 ? [] : [from]);
  const add = (node: number): unknown => contains(rect, ...planOf(graph.pointOf(node))) && nodes.add(node);
  for (const node of nodes) {
    moves.eachOut(node, add);
    moves.eachInto(node, add);
  }
  return nodes;
}

/** A free place beside the machine or the bed; -1 if there is none just now. */
function wayOut(mine: Mine, agent: Agent, machine?: Agent): number {
  const network = mine.networkOf(agent);
  const { graph, regions } = network;
  const rect = mine.footprintOf(machine ?? agent);
  const near = joinedWithin(network, network.nodeAt((machine ?? agent).at), grow(rect, machine ? 1 : 2));
  const isFree = (node: number): boolean => near.has(node) && mine.spaces.isFree(network, node, agent);
  const isLevel = (node: number): boolean => Math.abs(graph.heightOf(node) - agent.at[2]) <= STEP_UP;
  if (!machine) return nearestStand(network, planOf(agent.at), (node) => isLevel(node) && isFree(node), 2);
  const isBeside = (node: number): boolean =>
    gapBetween(rect, mine.footprintOf(agent, graph.pointOf(node))) <= 0 && isLevel(node) && isFree(node);
  const sides = [(node: number) => isBeside(node) && regions.regionOf(node) === regions.main, isBeside];
  return sides.reduce(
    (found, test) => (found >= 0 ? found : nearestStand(network, centreOf(rect), test, 3)),
    -1,
  );
}

/** One step of climbing: in while the task is to be there, and otherwise out. */
export function stepBerth(mine: Mine, agent: Agent, person: Person): void {
  const { berth } = person;
  if (!berth) return;
  const { task } = agent;
  if (berth.machine ? task?.kind === 'drive' && task.machine === berth.machine : task?.kind === 'sleep') {
    if (berth.climb < BERTHED && ++berth.climb === BERTHED) {
      agent.at = mine.roster.machineOf(agent)?.at ?? agent.at;
      mine.note(agent);
    }
    return;
  }
  if (berth.climb === BERTHED) {
    const machine = mine.roster.machineOf(agent);
    if (machine) switchOff(mine, machine);
    const node = machine?.trip ? -1 : wayOut(mine, agent, machine);
    if (node < 0) return;
    agent.at = mine.nav.graph.pointOf(node);
    if (machine)
      berth.centre = [...centreOf(mine.footprintOf(machine)).map(toMm), machine.at[2]] as unknown as Point;
  }
  if (--berth.climb <= 0) person.berth = null;
  mine.note(agent);
}

/**
 * Someone in bed counts as being at the side of it by which they will get out. If that has been shut they take another,
 * and with none left they are turned out before the bed is closed in.
 */
export function keepBedside(mine: Mine, sleeper: Agent): void {
  const { person } = sleeper;
  if (!person?.berth || person.berth.machine) return;
  const { graph, regions } = mine.networkOf(sleeper);
  const sides = sidesOfBed(mine, person.berth.centre);
  if (sides.includes(mine.networkOf(sleeper).nodeAt(sleeper.at))) return;
  const side = sides.find((node) => regions.regionOf(node) === regions.main);
  if (side === undefined) [sleeper.task, person.berth] = [null, null];
  else Object.assign(sleeper, { at: graph.pointOf(side), trip: null });
}
