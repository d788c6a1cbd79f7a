import { clip, contains, eachCell, grow, type Rect, rectAt, union } from '../geometry/plane.ts';
import type { Level } from '../terrain/earthworks.ts';
import { overhang } from './body.ts';
import { fill, flood, movesFor } from './flood.ts';
import { Flag } from './graph.ts';
import { WEST } from './moves.ts';
import type { NodeTest } from './nearest.ts';
import type { Network } from './network.ts';

// Ways to answer for a whole site at about the cost of the part that is in question.

/** Metres in from the edge of a part at which any body has room to go along it. */
const INSET = 2;
/** Metres around a change within which a way round it is looked for. */
const MARGINS = [12, 24, 48, 96];

/** By node: 1 where the body can stand and `test` passes. It must give one answer for a whole region, and is asked only once for a run of cells. */
export function nodesWhere({ graph, moves }: Network, test: NodeTest): Uint8Array {
  const { cellCount, nodeCount } = graph;
  const { out, into } = moves;
  const marks = new Uint8Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) {
    if (node < cellCount && out[node] & into[node] & WEST) marks[node] = marks[node - 1];
    else if (moves.canStand(node) && test(node)) marks[node] = 1;
  }
  return marks;
}

/** A part, less a strip along each side at which it is cut from the site. */
function fenced(box: Rect, part: Rect): Rect {
  const inner = grow(part, -INSET);
  const side = (key: keyof Rect): number => (part[key] === box[key] ? box[key] : inner[key]);
  return { x0: side('x0'), y0: side('y0'), x1: side('x1'), y1: side('y1') };
}

/**
 * The cells of a line that fences a part off from the rest of the site, if the body can go both ways along all of it. Any way
 * that leaves the part and comes back could follow that line instead.
 */
export function ringInside({ graph, moves, body }: Network, part: Rect): number[] | undefined {
  const { box, width } = graph;
  const [behind, ahead] = [overhang(body), body.cells - 1 - overhang(body)];
  const [west, north, east, south] = [part.x0 > box.x0, part.y0 > box.y0, part.x1 < box.x1, part.y1 < box.y1];
  const [x0, y0] = [part.x0 + (west ? INSET : behind), part.y0 + (north ? INSET : behind)];
  const [x1, y1] = [part.x1 - 1 - (east ? INSET : ahead), part.y1 - 1 - (south ? INSET : ahead)];
  const sides: [isCut: boolean, cells: Rect, along: number][] = [
    [north, { x0, x1, y0, y1: y0 + 1 }, 1],
    [south, { x0, x1, y0: y1, y1: y1 + 1 }, 1],
    [west, { x0, x1: x0 + 1, y0, y1 }, width],
    [east, { x0: x1, x1: x1 + 1, y0, y1 }, width],
  ];
  const ring: number[] = [];
  let isWhole = true;
  for (const [, cells, along] of sides.filter(([isCut]) => isCut)) {
    eachCell(cells, (x, y) => {
      const cell = graph.cellAt(x, y);
      // A deck could lead over it.
      isWhole &&=
        !((graph.flags[cell] | graph.flags[cell + along]) & Flag.NearPiece) &&
        moves.stepCost(cell, cell + along) > 0 &&
        moves.stepCost(cell + along, cell) > 0;
      ring.push(cell);
    });
  }
  return isWhole ? ring : undefined;
}

/** The same as a flood from `home` with some heights supposed. `before` is that flood as the ground is, and serves for all that is far off. */
export function floodAfter(
  network: Network,
  home: number,
  levels: readonly Level[],
  before: Uint8Array,
): Uint8Array {
  const { graph } = network;
  const placeOf = (node: number): [number, number] => {
    const cell = graph.cellOfNode(node);
    return [graph.cellX(cell), graph.cellY(cell)];
  };
  const core = levels.map(({ x, y }) => rectAt([x, y])).reduce(union, rectAt(placeOf(home)));
  for (const margin of MARGINS) {
    const part = clip(grow(core, margin), graph.box);
    const ring = ringInside(network, part);
    if (!ring?.every((cell) => before[cell])) continue;
    const steps = movesFor(network, { levels });
    const inside = fill(
      {
        graph,
        canStand: (node) => contains(part, ...placeOf(node)) && steps.canStand(node),
        eachOut: (node, visit) => steps.eachOut(node, visit),
      },
      [home],
    );
    if (!ring.every((cell) => inside[cell])) break;
    const after = before.slice();
    // Nothing has changed between the ring and the edge of the part either.
    eachCell(fenced(graph.box, part), (x, y) => {
      const cell = graph.cellAt(x, y);
      after[cell] = inside[cell];
      for (const node of graph.fineIn(cell)) after[node] = inside[node];
    });
    return after;
  }
  return flood(network, [home], { levels });
}
