import { type Point, toMetres } from '../core/geometry/plane.ts';
import type { Body } from '../core/routing/body.ts';
import { STRAIGHT } from '../core/routing/cost.ts';
import { ALL_SIDES, type Graph } from '../core/routing/graph.ts';
import type { Network } from '../core/routing/network.ts';
import type { Request } from '../core/routing/searches.ts';

import { UNIT } from './input.ts';
import type { Networks } from './networks.ts';
import type { NoRoute, Route, RoutePoint } from './types.ts';

/** One end of a journey. With no height, it is on the ground, wherever that is when the route is found. */
export interface End {
  point: Point;
  cell: number;
  hasHeight: boolean;
}

export interface Journey {
  body: Body;
  from: End;
  to: End;
}

/** Millimetres by which an end may miss the surface that it means. */
const LEEWAY = 1000;

function nodeAt(network: Network, { point, cell, hasHeight }: End): number {
  const { graph, moves } = network;
  const z = hasHeight ? point[2] : graph.heights[cell];
  const node = network.nodeAt([point[0], point[1], z]);
  return node >= 0 && moves.canStand(node) && Math.abs(graph.heightOf(node) - z) <= LEEWAY ? node : -1;
}

/** The search that a journey needs, or, without searching, why it has no route. The network's steps must be derived. */
export function searchFor(network: Network, { from, to }: Journey): Request | NoRoute {
  const { graph, regions } = network;
  const [start, goal] = [nodeAt(network, from), nodeAt(network, to)];
  if (start < 0) return 'start_blocked';
  if (goal < 0) return 'goal_blocked';
  if (regions.reaches(start, goal)) return { network, start, goal };
  return graph.survey.shutSides?.(to.cell, graph.heightOf(goal)) === ALL_SIDES
    ? 'goal_blocked'
    : 'unreachable';
}

function pointOf(graph: Graph, node: number): RoutePoint {
  return {
    x: (graph.quarterX(node) - 2) / 4,
    y: (graph.quarterY(node) - 2) / 4,
    z: toMetres(graph.heightOf(node)),
    on: graph.isDeck(node) ? (graph.connectorAt(node)?.kind ?? 'deck') : 'ground',
  };
}

/** A journey's route, with no budget. It goes on from any search that has been begun for it. */
export function routeNow(networks: Networks, journey: Journey): Route {
  const network = networks.of(journey.body);
  network.moves.build(Infinity);
  const request = searchFor(network, journey);
  if (typeof request === 'string') return { found: false, reason: request };
  const path = networks.searches.finish(request);
  if (!path) return { found: false, reason: 'unreachable' };
  return {
    found: true,
    cost: path.cost / (STRAIGHT * UNIT),
    path: path.nodes.map((node) => pointOf(network.graph, node)),
  };
}
