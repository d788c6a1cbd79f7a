import { overhang, usesDecks } from '../routing/body.ts';
import { Flag, type Graph } from '../routing/graph.ts';
import type { Network } from '../routing/network.ts';

// A space is a node of the graph, thought of as room that one body at a time may take up.
// Each `write` function puts spaces into `out` from `at` on, and returns where they end.

function writeCells(graph: Graph, first: number, count: number, out: number[], at: number): number {
  const { flags } = graph;
  let end = at;
  for (let cell = first; cell < first + count; cell++) {
    out[end++] = cell;
    if (flags[cell] & Flag.Split) end = writeQuarters(graph, cell, out, end);
  }
  return end;
}

function writeQuarters(graph: Graph, cell: number, out: number[], at: number): number {
  let end = at;
  for (const node of graph.fineIn(cell)) if (!graph.fineNode(node).deck) out[end++] = node;
  return end;
}

/** The spaces beside the vertex that a diagonal crosses, which are under the body neither before nor after it. */
function writeBrushed({ graph, body }: Network, from: number, to: number, out: number[], at: number): number {
  const { width, cellCount } = graph;
  const south = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
  const east = to - from - south * width;
  if (from < cellCount && to < cellCount && (east === 0 || south === 0)) return at;
  if (!usesDecks(body)) {
    const corner = from + Math.min(0, east) - (south < 0 ? width : 0) - overhang(body) * (width + 1);
    const top = east === south ? body.cells : 0;
    const end = writeCells(graph, corner + top, 1, out, at);
    return writeCells(graph, corner + body.cells * (width + 1) - top, 1, out, end);
  }
  const dx = graph.quarterX(to) - graph.quarterX(from);
  const dy = graph.quarterY(to) - graph.quarterY(from);
  if (dx === 0 || Math.abs(dx) !== Math.abs(dy)) return at;
  const reach = from < cellCount ? 2 : 1;
  const i = (graph.quarterX(from) + Math.sign(dx) * reach) >> 1;
  const j = (graph.quarterY(from) + Math.sign(dy) * reach) >> 1;
  const z = graph.heightOf(from);
  let end = at;
  for (let side = 0; side < 2; side++) {
    for (const node of graph.nodesIn(
      dx > 0 === (side === 0) ? i : i - 1,
      dy > 0 === (side === 0) ? j - 1 : j,
    )) {
      if (Math.abs(graph.heightOf(node) - z) < body.height) out[end++] = node;
    }
  }
  return end;
}

/** The spaces that a body sweeps in one step; with `from` and `to` the same, those that it stands in. */
export function writeSwept(network: Network, from: number, to: number, out: number[], at: number): number {
  const { graph, body } = network;
  if (usesDecks(body)) {
    out[at] = from;
    if (to === from) return at + 1;
    out[at + 1] = to;
    return writeBrushed(network, from, to, out, at + 2);
  }
  const { width } = graph;
  const south = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
  const east = to - from - south * width;
  const corner = from + Math.min(0, east) - (south < 0 ? width : 0) - overhang(body) * (width + 1);
  let end = at;
  for (let row = 0; row < body.cells + Math.abs(south); row++)
    end = writeCells(graph, corner + row * width, body.cells + Math.abs(east), out, end);
  return end;
}

/** Of those, at least all that the body does not stand in before the step. */
function writeFront(network: Network, from: number, to: number, out: number[]): number {
  const { graph, body } = network;
  if (usesDecks(body)) return writeSwept(network, from, to, out, 0);
  const { width } = graph;
  const { cells } = body;
  const south = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
  const east = to - from - south * width;
  const corner = from - overhang(body) * (width + 1);
  let end = 0;
  if (south !== 0)
    end = writeCells(
      graph,
      corner + (south < 0 ? -width : cells * width) + Math.min(0, east),
      cells + Math.abs(east),
      out,
      0,
    );
  for (let row = 0; east !== 0 && row < cells; row++)
    end = writeCells(graph, corner + row * width + (east < 0 ? -1 : cells), 1, out, end);
  return end;
}

/** The spaces of one step, added to a list. */
export function sweptBy(network: Network, from: number, to: number, out: number[]): number[] {
  writeSwept(network, from, to, out, out.length);
  return out;
}

/** The same without making a list: each call fills the start of `spaces`, and returns how many it wrote. */
export class Sweep {
  readonly spaces: number[] = [];

  step(network: Network, from: number, to: number): number {
    return writeSwept(network, from, to, this.spaces, 0);
  }

  /** What a step sweeps that is new. A few spaces that are not may be among them. */
  front(network: Network, from: number, to: number): number {
    return writeFront(network, from, to, this.spaces);
  }

  /** What a step sweeps besides the places at its two ends. */
  brush(network: Network, from: number, to: number): number {
    return writeBrushed(network, from, to, this.spaces, 0);
  }
}
