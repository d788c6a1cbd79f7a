import { quarterXOf, quarterYOf, type Waypoint, waypointAt } from '../geometry/waypoint.ts';
import type { Graph } from './graph.ts';

export function waypointOf(graph: Graph, node: number): Waypoint {
  return waypointAt(graph.quarterX(node), graph.quarterY(node), graph.heightOf(node));
}

/** The terrain cell under a waypoint. */
export function cellOn(graph: Graph, waypoint: Waypoint): number {
  return graph.cellAt(quarterXOf(waypoint) >> 2, quarterYOf(waypoint) >> 2);
}
