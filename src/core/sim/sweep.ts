import { usesDecks } from '../routing/body.ts';
import { Flag, type Graph } from '../routing/graph.ts';
import type { MineNetwork } from '../routing/mine-network.ts';
import { stepNumber } from '../routing/step-cells.ts';
import type { Occupancy } from './occupancy.ts';

// A space is a node of the graph, thought of as room that one body at a time may take up.
// Each `write` function puts spaces into `out` from `at` on, and returns where they end.

function writeCells(graph: Graph, from: number, offsets: Int32Array, out: number[], at: number): number {
  let end = at;
  for (let n = 0; n < offsets.length; n++) {
    const cell = from + offsets[n];
    out[end++] = cell;
    if (graph.flags[cell] & Flag.Split) end = writeQuarters(graph, cell, out, end);
  }
  return end;
}

/** A machine also takes up the quarters of a split cell, on which people stand. */
function writeQuarters(graph: Graph, cell: number, out: number[], at: number): number {
  let end = at;
  for (const node of graph.fineIn(cell)) if (!graph.fineNode(node).deck) out[end++] = node;
  return end;
}

/** The spaces beside the vertex that a person's diagonal crosses. */
function writeBeside(
  { graph, body }: MineNetwork,
  from: number,
  to: number,
  out: number[],
  at: number,
): number {
  const x = graph.quarterX(from);
  const y = graph.quarterY(from);
  const dx = graph.quarterX(to) - x;
  const dy = graph.quarterY(to) - y;
  if (dx === 0 || Math.abs(dx) !== Math.abs(dy)) return at;
  const reach = from < graph.cellCount ? 2 : 1;
  const vertexI = (x + Math.sign(dx) * reach) >> 1;
  const vertexJ = (y + Math.sign(dy) * reach) >> 1;
  const z = graph.heightOf(from);
  let end = at;
  for (let side = 0; side < 2; side++) {
    const i = dx > 0 === (side === 0) ? vertexI : vertexI - 1;
    const j = dy > 0 === (side === 0) ? vertexJ - 1 : vertexJ;
    for (const node of graph.nodesIn(i, j))
      if (Math.abs(graph.heightOf(node) - z) < body.height) out[end++] = node;
  }
  return end;
}

/** The spaces that a body sweeps in one step; with `from` and `to` the same, those that it stands in. */
export function writeSwept(
  network: MineNetwork,
  from: number,
  to: number,
  out: number[],
  at: number,
): number {
  const { graph, body, stepCells } = network;
  if (!usesDecks(body))
    return writeCells(graph, from, stepCells[stepNumber(graph.width, from, to)].swept, out, at);
  out[at] = from;
  if (to === from) return at + 1;
  out[at + 1] = to;
  return writeBeside(network, from, to, out, at + 2);
}

/** What a step sweeps besides the spaces that it begins in. */
export function writeFront(
  network: MineNetwork,
  from: number,
  to: number,
  out: number[],
  at: number,
): number {
  const { graph, body, stepCells } = network;
  if (!usesDecks(body))
    return writeCells(graph, from, stepCells[stepNumber(graph.width, from, to)].front, out, at);
  if (to === from) return at;
  out[at] = to;
  return writeBeside(network, from, to, out, at + 1);
}

/** The spaces of one step, added to a list. */
export function sweptBy(network: MineNetwork, from: number, to: number, out: number[]): number[] {
  writeSwept(network, from, to, out, out.length);
  return out;
}

/** The same without making a list: each call fills the start of `spaces`, and returns how many it wrote. */
export class Sweep {
  readonly spaces: number[] = [];

  step(network: MineNetwork, from: number, to: number): number {
    return writeSwept(network, from, to, this.spaces, 0);
  }

  front(network: MineNetwork, from: number, to: number): number {
    return writeFront(network, from, to, this.spaces, 0);
  }
}

/** As `Sweep`, but it may leave out spaces that are neither held nor noted. For a machine that is most often all of them. */
export class BusySweep {
  readonly spaces: number[] = [];
  private readonly occupancy: Occupancy;

  constructor(occupancy: Occupancy) {
    this.occupancy = occupancy;
  }

  step(network: MineNetwork, from: number, to: number): number {
    const { graph, body, stepCells } = network;
    if (usesDecks(body)) return writeSwept(network, from, to, this.spaces, 0);
    return this.writeBusy(graph, from, stepCells[stepNumber(graph.width, from, to)].swept);
  }

  front(network: MineNetwork, from: number, to: number): number {
    const { graph, body, stepCells } = network;
    if (usesDecks(body)) return writeSwept(network, from, to, this.spaces, 0);
    return this.writeBusy(graph, from, stepCells[stepNumber(graph.width, from, to)].front);
  }

  /** What a step sweeps besides the places at its two ends. */
  brush(network: MineNetwork, from: number, to: number): number {
    const { graph, body, stepCells } = network;
    if (usesDecks(body)) return writeBeside(network, from, to, this.spaces, 0);
    return this.writeBusy(graph, from, stepCells[stepNumber(graph.width, from, to)].brushed);
  }

  /** What a body stands in after a step and did not before. */
  enter(network: MineNetwork, from: number, to: number): number {
    const { graph, body, stepCells } = network;
    if (usesDecks(body)) return writeSwept(network, to, to, this.spaces, 0);
    return this.writeBusy(graph, from, stepCells[stepNumber(graph.width, from, to)].entered);
  }

  private writeBusy(graph: Graph, from: number, offsets: Int32Array): number {
    const { spaces, occupancy } = this;
    const { words } = occupancy;
    let end = 0;
    for (let n = 0; n < offsets.length; n++) {
      const cell = from + offsets[n];
      if (words[cell] === 0) continue;
      spaces[end++] = cell;
      if (occupancy.isQuartered(cell) && graph.flags[cell] & Flag.Split)
        end = writeQuarters(graph, cell, spaces, end);
    }
    return end;
  }
}
