import type { Mine } from '../sim/mine.ts';
import type { Mover } from '../sim/spaces.ts';
import { sweptBy } from '../sim/sweep.ts';
import type { Trip } from '../state/world.ts';
import { alignment, headingOf, markSwept, nodesAhead, takeDetour } from './detours.ts';
import { planClearance, type TrafficControl, wayPast } from './make-way-plans.ts';
import { halt } from './trips.ts';

/** Nodes of a route that those who make way must end up off, for a person and for a machine. */
const HORIZON = { person: 12, machine: 160 };

/** The nodes of a mover's route that are its own to reserve: up to any lift. */
function routeOf(mover: Mover): number[] {
  const { graph } = mover.network;
  const nodes = nodesAhead(mover, mover.agent.person ? HORIZON.person : HORIZON.machine);
  const ride = nodes.findIndex(
    (node, n) =>
      graph.connectorAt(node)?.kind === 'lift' &&
      graph.heightOf(node) !== graph.heightOf(nodes[n - 1] ?? mover.node),
  );
  return ride < 0 ? nodes : nodes.slice(0, ride);
}

function stopsFor(mine: Mine, { agent }: Mover, other: Mover): boolean {
  const { task } = agent;
  return (
    (task && mine.pack.rulebook.jobs.get(task.kind)?.stopsFor?.(mine, agent, task, other.agent)) ?? false
  );
}

/** Clears the start of a mover's own route, if that can be done, or ends its trip if it has come near enough. */
function clearRoute(control: TrafficControl, mover: Mover): boolean {
  const plan = planClearance(control, mover, routeOf(mover), mover.network.body.cells + 1);
  if (plan?.legs.some((leg) => stopsFor(control.mine, mover, leg.mover))) {
    halt(control.mine, mover.agent);
    return true;
  }
  for (const leg of plan?.legs ?? []) control.reservations.divert(leg);
  if (plan) control.reservations.reserve(mover, plan.nodes);
  return plan !== undefined;
}

/** Two machines that meet on a road wide enough for both: one pulls over to its right, and the other goes round it. */
function pullOver(control: TrafficControl, mover: Mover, other: Mover): boolean {
  const { mine, reservations } = control;
  const { network, agent } = other;
  const { moves, body } = network;
  const [dx, dy] = [headingOf(other, 0), headingOf(other, 1)];
  const dir = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 2 : 6) : dy > 0 ? 4 : 0;
  const isFree = (node: number): boolean =>
    mine.spaces.isFree(network, node, agent) &&
    !control.isClosed(other, node) &&
    !sweptBy(network, node, node, []).some((space) => reservations.bars(other, space));
  const path: number[] = [];
  for (
    let node = other.node;
    path.length < body.cells && (moves.out[node] >> dir) & 1 && isFree(node + moves.offsets[dir]);
    path.push(node)
  ) {
    node += moves.offsets[dir];
  }
  if (path.length === 0) return false;
  markSwept(mine, network, path[path.length - 1], path.slice(-1));
  const isShut = (space: number): boolean => {
    const holder = mine.spaces.holderOf(space) ?? other;
    return (
      mine.spaces.occupancy.markOn(space) > 0 ||
      (holder !== other && holder !== mover) ||
      reservations.bars(mover, space)
    );
  };
  const nodes = takeDetour(mine, mover, mover.agent.trip as Trip, 4 * body.cells, {
    isShut,
    isClosed: undefined,
  });
  if (nodes === 0) return false;
  reservations.divert({ mover: other, path });
  reservations.reserve(mover, nodes);
  return true;
}

/**
 * Gets a mover past someone who stands in its way. They make way if they can. If they are cornered the two swap
 * parts: the mover backs off, with all who are behind it, and lets them out. Returns whether anything was arranged.
 */
export function makeWay(control: TrafficControl, mover: Mover, other: Mover): boolean {
  const { trip, person } = other.agent;
  if (trip?.reserved || control.isFixed(other)) return false;
  const areMeeting =
    !person && !mover.agent.person && trip && trip.ahead.length > 0 && alignment(mover, other) < 0;
  if ((areMeeting && pullOver(control, mover, other)) || clearRoute(control, mover)) return true;
  if (trip?.due === null && clearRoute(control, other)) return true;
  const path = wayPast(control, other, mover, routeOf(mover));
  const plan = path.length > 0 ? planClearance(control, other, path, path.length) : undefined;
  if (!plan || plan.nodes < path.length) return false;
  for (const leg of [...plan.legs, { mover: other, path }]) control.reservations.divert(leg);
  return true;
}
