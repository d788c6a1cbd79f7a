import { CHUNK } from '../base/limits.ts';
import { columnOver } from '../decks/pieces.ts';
import { clip, eachCell, grow, type Rect, rectAt } from '../geometry/plane.ts';
import { usesDecks } from './body.ts';
import type { Costs } from './cost.ts';
import { Flag, Graph, OPEN_SKY } from './graph.ts';
import { MineNetwork } from './mine-network.ts';
import { directionsInside, type Moves } from './moves.ts';
import type { Patches } from './patches.ts';

// Taking what has been derived for one box over to another, when land is claimed or the doctor copies a part of the site.

/** One body's steps between the whole cells of a box. */
export interface CellSteps {
  box: Rect;
  out: Uint8Array;
  into: Uint8Array;
  stands: Costs;
}

/** Copies what is held for each cell of another box to the same places in a graph's, where the two overlap. */
export function carryCells<T extends Uint8Array | Uint16Array | Int32Array>(
  graph: Graph,
  other: Rect,
  from: T,
  to: T,
): void {
  const { x0, y0, x1, y1 } = clip(other, graph.box);
  for (let y = y0; y < y1; y++) {
    const first = (y - other.y0) * (other.x1 - other.x0) + x0 - other.x0;
    to.set(from.subarray(first, first + x1 - x0), graph.cellAt(x0, y));
  }
}

/** The chunks in which some cell is near a piece. All the 0.5 m nodes lie in them. */
export function builtChunks(graph: Graph): Rect[] {
  const { flags, width } = graph;
  const corners = new Set<number>();
  for (let cell = 0; cell < flags.length; cell++)
    if (flags[cell] & Flag.NearPiece)
      corners.add(cell - (cell % CHUNK) - (((cell / width) | 0) % CHUNK) * width);
  return [...corners].map((cell) => rectAt([graph.cellX(cell), graph.cellY(cell)], CHUNK));
}

/** The graph of a box that has grown. The old cells are taken as they are, and the new land is left to `patch`. */
export function grownGraph(smaller: Graph): Graph {
  return new Graph(smaller.survey, (graph) => {
    graph.leastCost = smaller.leastCost;
    graph.headroom.fill(OPEN_SKY);
    for (const layer of ['flags', 'headroom', 'noEntry', 'cost'] as const)
      carryCells(graph, smaller.box, smaller[layer], graph[layer]);
    // The 0.5 m nodes are numbered on from the cells, so they are made anew.
    for (const rect of builtChunks(graph)) graph.readCells(rect, columnOver(rect));
  });
}

/** A copy of the steps between cells, which later changes leave alone. */
export function cellStepsOf({ graph, out, into, stands }: Moves): CellSteps {
  return { box: graph.box, out: out.slice(), into: into.slice(), stands: stands.slice(0, graph.cellCount) };
}

/** In place of `build`: takes the steps between cells from the same ground in another box, and derives only the links and any cut edge. */
export function carrySteps(moves: Moves, known: CellSteps): void {
  const { graph, out, into, stands, rule } = moves;
  const { box } = graph;
  carryCells(graph, known.box, known.out, out);
  carryCells(graph, known.box, known.into, into);
  carryCells(graph, known.box, known.stands, stands);
  const depth = rule.body.cells + 1;
  const edges = [
    known.box.x0 < box.x0 && { ...box, x1: box.x0 + depth },
    known.box.x1 > box.x1 && { ...box, x0: box.x1 - depth },
    known.box.y0 < box.y0 && { ...box, y1: box.y0 + depth },
    known.box.y1 > box.y1 && { ...box, y0: box.y1 - depth },
  ].filter((edge) => edge !== false);
  for (const edge of edges) {
    eachCell(edge, (x, y) => {
      out[graph.cellAt(x, y)] &= directionsInside(box, x, y);
      into[graph.cellAt(x, y)] &= directionsInside(box, x, y);
    });
  }
  const built = usesDecks(rule.body) ? builtChunks(graph) : [];
  moves.finish(
    edges,
    built.map((rect) => columnOver(grow(rect, 1))),
  );
}

/** Takes the blocks of the ground from before the box grew, but for the `built` chunks. Returns the blocks that are left to label. */
function carryPatches(patches: Patches, smaller: Patches, built: readonly Rect[]): number[] {
  const [{ graph }, old] = [patches.moves, smaller.moves.graph];
  const corner = patches.blockOf(graph.cellAt(old.west, old.north));
  const moved = (block: number): number =>
    corner + Math.floor(block / smaller.columns) * patches.columns + (block % smaller.columns);
  const left = new Set(built.map(({ x0, y0 }) => patches.blockOf(graph.cellAt(x0, y0))));
  patches.labels = new Uint16Array(graph.cost.length);
  carryCells(graph, old.box, smaller.labels, patches.labels);
  for (const [block, { areas, exits }] of smaller.blocks.slice(0, smaller.chunks).entries()) {
    if (left.has(moved(block))) continue;
    const own = Object.assign(patches.blocks[moved(block)], { areas });
    // An exit to a deck is found again when that is labelled.
    for (let n = 0; n < exits.length; n += 4)
      if (exits[n + 1] < smaller.chunks)
        own.exits.push(exits[n], moved(exits[n + 1]), exits[n + 2], exits[n + 3]);
  }
  return [...left, ...patches.all().slice(patches.chunks)];
}

/** A network over the graph of a box that has grown, which has yet to be patched for the new land. Its landmarks begin again. */
export function grownNetwork({ body, moves, regions, searched }: MineNetwork, graph: Graph): MineNetwork {
  const grown = new MineNetwork(graph, body);
  if (!moves.isBuilt) return grown;
  grown.searched = searched;
  carrySteps(grown.moves, cellStepsOf(moves));
  if (!regions.begun) return grown;
  regions.work(Number.POSITIVE_INFINITY);
  const built = usesDecks(body) ? builtChunks(graph) : [];
  grown.regions.beginWith(carryPatches(grown.regions.patches, regions.patches, built));
  return grown;
}
