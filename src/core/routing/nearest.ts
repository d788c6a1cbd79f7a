import { cellOf, clip, eachCell, grow, type Plan, type Rect, rectAt } from '../geometry/plane.ts';
import { usesDecks } from './body.ts';
import type { Network } from './network.ts';
import { waypointOf } from './waypoints.ts';

export type NodeTest = (node: number) => boolean;

/** Visits the nodes in a rect of cells on which the body can stay, in an order fixed by place. Nobody stays on a flight or in a lift. */
export function eachStand({ graph, moves, body }: Network, rect: Rect, visit: (node: number) => void): void {
  eachCell(clip(rect, graph.box), (x, y) => {
    const cell = graph.cellAt(x, y);
    if (moves.canStand(cell)) visit(cell);
    if (usesDecks(body))
      for (const node of graph.fineIn(cell))
        if (moves.canStand(node) && !graph.connectorAt(node)) visit(node);
  });
}

/** The node nearest a place in plan on which the body can stand and that passes `test`; -1 if there is none. */
export function nearestStand(
  network: Network,
  to: Plan,
  test: NodeTest = () => true,
  within = Number.POSITIVE_INFINITY,
): number {
  const { graph } = network;
  const [x, y] = cellOf(to);
  const { x0, y0, x1, y1 } = graph.box;
  const lastRing = Math.min(within, Math.max(x - x0, x1 - x, y - y0, y1 - y));
  let best = -1;
  let least = Number.POSITIVE_INFINITY;
  const consider = (node: number): void => {
    const dx = graph.quarterX(node) / 4 - to[0];
    const dy = graph.quarterY(node) / 4 - to[1];
    const distance = dx * dx + dy * dy;
    if (distance >= least || !test(node)) return;
    best = node;
    least = distance;
  };
  // Nothing in ring n is nearer than n - 1.
  for (let ring = 0; ring <= lastRing && (best < 0 || (ring - 1) * (ring - 1) < least); ring++) {
    const edge = grow(rectAt([x, y]), ring);
    eachStand(network, { ...edge, y1: edge.y0 + 1 }, consider);
    if (ring === 0) continue;
    eachStand(network, { ...edge, x1: edge.x0 + 1, y0: edge.y0 + 1, y1: edge.y1 - 1 }, consider);
    eachStand(network, { ...edge, x0: edge.x1 - 1, y0: edge.y0 + 1, y1: edge.y1 - 1 }, consider);
    eachStand(network, { ...edge, y0: edge.y1 - 1 }, consider);
  }
  return best;
}

/** The nearest node that the body can reach from `from`. */
export function nearestReachable(
  network: Network,
  from: number,
  to: Plan,
  test: NodeTest = () => true,
): number {
  return nearestStand(network, to, (node) => network.regions.reaches(from, node) && test(node));
}

/** The nearest node of the body's largest region. */
export function nearestOnMainGround(network: Network, to: Plan, test: NodeTest = () => true): number {
  const { regions } = network;
  return nearestStand(network, to, (node) => regions.regionOf(node) === regions.main && test(node));
}

/** The node that is fewest steps from another, of those on which the body can stay and that pass `test`; -1 if there is none. */
export function nearestByWay({ graph, moves }: Network, from: number, test: NodeTest): number {
  const reached = new Set([from]);
  for (let ring = [from]; ring.length > 0; ) {
    // Nodes off the 1 m grid are numbered as they were made, so ties go by place.
    const found = ring
      .sort((a, b) => waypointOf(graph, a) - waypointOf(graph, b))
      .find((node) => moves.canStand(node) && !graph.connectorAt(node) && test(node));
    if (found !== undefined) return found;
    const next: number[] = [];
    for (const node of ring.filter((each) => moves.canStand(each)))
      moves.eachOut(node, (other) => {
        if (!reached.has(other)) next.push(other);
        reached.add(other);
      });
    ring = next;
  }
  return -1;
}

/** The node in a sub-cell on which the body can stand within `leeway` of a height; -1 if there is none. */
export function standAt({ graph, moves }: Network, i: number, j: number, z: number, leeway = 0): number {
  return (
    graph
      .nodesIn(i, j)
      .find((node) => moves.canStand(node) && Math.abs(graph.pointOf(node)[2] - z) <= leeway) ?? -1
  );
}
