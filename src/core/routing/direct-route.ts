import { directionOf } from '../geometry/plane.ts';
import { DIAGONAL, STRAIGHT } from './cost.ts';
import type { Moves } from './moves.ts';
import type { Path } from './search.ts';

/**
 * The route that goes diagonally and then straight, if it is open and all on the cheapest ground. Nothing can beat
 * it, and of those that tie it is the one that `trace` would choose. A link can cut a corner, so there must be none.
 */
export function directRoute(
  { graph, links, out, offsets }: Moves,
  start: number,
  goal: number,
): Path | undefined {
  if (links.count > 0 || Math.max(start, goal) >= graph.cellCount) return undefined;
  const nodes = [start];
  let east = graph.cellX(goal) - graph.cellX(start);
  let south = graph.cellY(goal) - graph.cellY(start);
  let length = 0;
  for (let node = start; node !== goal; nodes.push(node)) {
    const dir = directionOf(east, south);
    if (((out[node] >> dir) & 1) === 0) return undefined;
    node += offsets[dir];
    if (graph.cost[node] !== graph.leastCost) return undefined;
    length += dir & 1 ? DIAGONAL : STRAIGHT;
    east -= Math.sign(east);
    south -= Math.sign(south);
  }
  return { nodes, cost: length * graph.leastCost };
}
