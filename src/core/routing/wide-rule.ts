import { CARDINALS, contains, DX, DY, directionOf, type Rect } from '../geometry/plane.ts';
import { type Body, footprint } from './body.ts';
import { ALL_SIDES, Flag, type Graph } from './graph.ts';

/** What the step rule says of a body one cell wide. */
export interface NarrowRule {
  canStand(node: number): boolean;
  joins(from: number, to: number): boolean;
}

/** Answers that are kept. The steps of a row of nodes ask about the rows on either side. */
const KEPT = 32_768;

/**
 * The step rule among pieces for a body that uses decks and is wider than a cell. Its anchor moves as a person does. It covers
 * the same cells wherever in its own cell the anchor is, and all of them must make one unbroken surface.
 */
export class WideRule {
  private readonly graph: Graph;
  private readonly body: Body;
  private readonly narrow: NarrowRule;
  private readonly known = new Map<number, number[] | null>();
  private revision = 0;

  constructor(graph: Graph, body: Body, narrow: NarrowRule) {
    this.graph = graph;
    this.body = body;
    this.narrow = narrow;
  }

  /** Whether the body, anchored on a cell, is over or beside any piece. */
  isNearPiece(cell: number): boolean {
    const { graph } = this;
    if (graph.decks.isEmpty) return false;
    const { x0, y0, x1, y1 } = this.cellsUnder(cell);
    for (let y = y0; y < y1; y++)
      for (let x = x0; x < x1; x++) if (graph.flags[graph.cellAt(x, y)] & Flag.NearPiece) return true;
    return false;
  }

  /** The node under each sub-cell of the body, row by row; null if it cannot stand there. */
  under(node: number): number[] | null {
    const { known, graph } = this;
    if (this.revision !== graph.revision || known.size > KEPT) known.clear();
    this.revision = graph.revision;
    if (!known.has(node)) known.set(node, this.spread(node));
    return known.get(node) ?? null;
  }

  /** Whether it may take a step that a person could, or a ride, between two places where it can stand. */
  allows(from: number, to: number): boolean {
    const { graph } = this;
    const [before, after] = [from, to].map((node) => this.cellsUnder(graph.cellOfNode(node)));
    const dir = directionOf(after.x0 - before.x0, after.y0 - before.y0);
    const nodes = this.under(to) ?? [];
    const shutAt = (node: number): number =>
      graph.survey.shutSides?.(graph.cellOfNode(node), graph.heightOf(node)) ?? 0;
    if (dir < 0) {
      const lift = graph.connectorAt(to);
      const isRide =
        graph.quarterX(from) === graph.quarterX(to) && graph.quarterY(from) === graph.quarterY(to);
      return !isRide || nodes.every((node) => graph.connectorAt(node) === lift && shutAt(node) !== ALL_SIDES);
    }
    if (dir & 1) {
      // A diagonal sweeps what the two straight steps would. On 0.5 m nodes, it has to be taken as those.
      if (Math.max(from, to) >= graph.cellCount) return false;
      if (!this.under(from + DX[dir]) || !this.under(from + DY[dir] * graph.width)) return false;
    }
    return nodes.every((node) => {
      const cell = graph.cellOfNode(node);
      return ((shutAt(node) >> dir) & 1) === 0 || contains(before, graph.cellX(cell), graph.cellY(cell));
    });
  }

  private cellsUnder(cell: number): Rect {
    return footprint(this.body, [this.graph.cellX(cell), this.graph.cellY(cell)]);
  }

  /** Goes outwards from the anchor, a sub-cell at a time, by steps that a person could take. */
  private spread(anchor: number): number[] | null {
    const { graph, narrow } = this;
    if (!narrow.canStand(anchor)) return null;
    const { x0, y0 } = this.cellsUnder(graph.cellOfNode(anchor));
    const side = 2 * this.body.cells;
    const nodes = new Array<number>(side * side).fill(-1);
    const queue = [((graph.quarterY(anchor) >> 1) - 2 * y0) * side + (graph.quarterX(anchor) >> 1) - 2 * x0];
    nodes[queue[0]] = anchor;
    for (const at of queue) {
      const node = nodes[at];
      const leadsTo = (other: number): boolean =>
        other === node || (!this.overlap(node, other) && narrow.canStand(other) && narrow.joins(node, other));
      for (const dir of CARDINALS) {
        const [column, row] = [(at % side) + DX[dir], Math.floor(at / side) + DY[dir]];
        if (column < 0 || row < 0 || column >= side || row >= side) continue;
        const next = row * side + column;
        const choices = nodes[next] >= 0 ? [nodes[next]] : graph.nodesIn(2 * x0 + column, 2 * y0 + row);
        const found = choices.find(leadsTo);
        if (found === undefined) return null;
        if (nodes[next] < 0) queue.push(next);
        nodes[next] = found;
      }
    }
    return nodes;
  }

  /** Whether one is a whole cell and the other lies over it. */
  private overlap(a: number, b: number): boolean {
    return Math.min(a, b) < this.graph.cellCount && this.graph.cellOfNode(a) === this.graph.cellOfNode(b);
  }
}
