import { CARDINALS, clip, eachCell, type Point, type Rect } from '../geometry/plane.ts';
import { benchOf } from '../terrain/earthworks.ts';
import { METRE } from './cost.ts';
import { Flag, type Graph } from './graph.ts';
import type { Network } from './network.ts';

/** A stretch of a route. A `ramp` is an unbroken slope that ends on another bench than it began. */
export interface Leg {
  kind: 'ground' | 'ramp' | 'stairs' | 'lift';
  from: Point;
  to: Point;
  fromBench: number;
  toBench: number;
  cost: number;
}

/** A ramp cell from which a body can step both up and down, with a different bench on each side. */
interface Connection {
  at: Point;
  upper: Point;
  lower: Point;
  upperBench: number;
  lowerBench: number;
}

/** A deck belongs to the bench of the ground under it. */
export function benchAt(graph: Graph, node: number): number {
  return benchOf(graph.rules, graph.heights[graph.cellOfNode(node)]);
}

/** Cuts a route at the entrance and exit of each ramp, flight and lift. */
export function legsOf(network: Network, waypoints: readonly Point[]): Leg[] {
  const { graph, moves } = network;
  const nodes = waypoints.map((point) => network.nodeAt(point));
  const connectorAt = (node: number): Leg['kind'] | undefined => graph.connectorAt(node)?.kind;
  const isSlope = (node: number): boolean =>
    !graph.isDeck(node) && (graph.flags[graph.cellOfNode(node)] & Flag.Ramp) !== 0;
  const steps = nodes.slice(1).map((to, n): Leg => {
    const from = nodes[n];
    return {
      kind: connectorAt(to) ?? connectorAt(from) ?? (isSlope(from) && isSlope(to) ? 'ramp' : 'ground'),
      from: waypoints[n],
      to: waypoints[n + 1],
      fromBench: benchAt(graph, from),
      toBench: benchAt(graph, to),
      cost: moves.stepCost(from, to),
    };
  });
  const levelled = (leg: Leg): Leg =>
    leg.kind === 'ramp' && leg.fromBench === leg.toBench ? { ...leg, kind: 'ground' } : leg;
  return merged(merged(steps).map(levelled)).map((leg) => ({ ...leg, cost: leg.cost / METRE }));
}

function merged(legs: readonly Leg[]): Leg[] {
  const runs: Leg[] = [];
  for (const leg of legs) {
    const last = runs.at(-1);
    if (last?.kind === leg.kind)
      Object.assign(last, { to: leg.to, toBench: leg.toBench, cost: last.cost + leg.cost });
    else runs.push({ ...leg });
  }
  return runs;
}

/** Where a body can pass from bench to bench. A ramp cell with a face on either side is not one. */
export function connectionsIn({ graph, moves }: Network, rect: Rect): Connection[] {
  const found: Connection[] = [];
  eachCell(clip(rect, graph.box), (x, y) => {
    const cell = graph.cellAt(x, y);
    if ((graph.flags[cell] & Flag.Ramp) === 0) return;
    const open = moves.out[cell] | moves.into[cell];
    for (const dir of CARDINALS) {
      if (!((open >> dir) & 1 && (open >> (dir ^ 4)) & 1)) continue;
      const [upper, lower] = [cell - moves.offsets[dir], cell + moves.offsets[dir]];
      const [upperBench, lowerBench] = [benchAt(graph, upper), benchAt(graph, lower)];
      // Of the two cells beside a bench's edge, the upper one stands for it.
      if (benchAt(graph, cell) !== upperBench || lowerBench <= upperBench) continue;
      found.push({
        at: graph.pointOf(cell),
        upper: graph.pointOf(upper),
        lower: graph.pointOf(lower),
        upperBench,
        lowerBench,
      });
      return;
    }
  });
  return found;
}
