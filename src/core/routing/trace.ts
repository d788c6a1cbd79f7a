import { DIAGONAL, STRAIGHT } from './cost.ts';
import { LINK } from './links.ts';
import type { Moves } from './moves.ts';
import { PAGE } from './pages.ts';

/** What a finished search knows. */
export interface Findings {
  moves: Moves;
  start: number;
  goal: number;
  /** Room for the cost so far and the heading at each node of the route, which is reused. */
  spents: number[];
  headings: number[];
  /** Never false for a node that is on a cheapest route, and was got to by one. `place` is the node's in `Pages`. */
  mayLieOnRoute(node: number, place: number, spent: number): boolean;
  /** Notes that a node is on no cheapest route. */
  shut(node: number): void;
}

/** For each heading, the directions to try: straight on, then by how far they turn. With no heading, diagonals first. */
const PREFERENCE = Uint8Array.from([
  ...[0, 1, 2, 3, 4, 5, 6, 7].flatMap((heading) =>
    [0, 1, 7, 2, 6, 3, 5, 4].map((turn) => (heading + turn) & 7),
  ),
  ...[1, 3, 5, 7, 0, 2, 4, 6],
]);
const NO_HEADING = 8;

/**
 * Of all the cheapest routes, the one that keeps its heading longest at every node. That depends on the graph
 * alone, so neither the state of the landmarks nor the order of the search can show in a route.
 * It is found depth first, which seldom has to back up.
 */
export function trace(findings: Findings): number[] {
  const { moves, start, goal, spents, headings } = findings;
  const { out, offsets, links } = moves;
  const { data } = links;
  const { cost, cellCount, pages } = moves.graph;
  const nodes = [start];
  spents[0] = 0;
  headings[0] = NO_HEADING;
  for (let node = start; node !== goal; node = nodes[nodes.length - 1]) {
    const depth = nodes.length - 1;
    const place = pages.placeOf(node);
    const turns = headings[depth] * 8;
    const before = spents[depth];
    const mask = node < cellCount ? out[node] : 0;
    const end = links.count > 0 && moves.hasLinks(node) ? links.endOf(node) : 0;
    let next = -1;
    let spent = 0;
    let dir = 0;
    for (let choice = 0; choice < 8 && next < 0; choice++) {
      dir = PREFERENCE[turns + choice];
      if ((mask >> dir) & 1) {
        const other = node + offsets[dir];
        spent = before + (dir & 1 ? DIAGONAL : STRAIGHT) * cost[other];
        if (findings.mayLieOnRoute(other, place + pages.offsets[(place & (PAGE - 1)) * 8 + dir], spent))
          next = other;
      }
      for (let at = end && links.startOf(node); at < end && next < 0; at += LINK.size) {
        if (data[at + LINK.dir] !== dir || data[at + LINK.out] === 0) continue;
        spent = before + data[at + LINK.out];
        if (findings.mayLieOnRoute(data[at], pages.placeOf(data[at]), spent)) next = data[at];
      }
    }
    if (next >= 0) {
      nodes.push(next);
      spents[depth + 1] = spent;
      headings[depth + 1] = dir;
    } else {
      findings.shut(node);
      nodes.pop();
    }
  }
  return nodes;
}
