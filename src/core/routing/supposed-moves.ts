import type { Extent } from '../decks/pieces.ts';
import { clip, DX, DY, eachCell } from '../geometry/plane.ts';
import { usesDecks } from './body.ts';
import type { Graph } from './graph.ts';
import { influenceOf, type Moves } from './moves.ts';
import type { StepRule } from './step-rule.ts';

/** Where a body can stand and step, whatever it costs. */
export interface Steps {
  readonly graph: Graph;
  canStand(node: number): boolean;
  eachOut(node: number, visit: (other: number) => void): void;
}

const UNASKED = 1;
const OPEN = 2;
const SHUT = 3;

/** The steps of a world that is only supposed. Near its changes the rule is asked as each node is come to; elsewhere today's answers serve. */
export class SupposedMoves implements Steps {
  readonly graph: Graph;
  private readonly rule: StepRule;
  private readonly known: Moves;
  /** By cell: nothing if it is far from every change, or else what the rule has said of it. */
  private readonly cells = new Map<number, number>();
  private bottom = Number.POSITIVE_INFINITY;
  private top = Number.NEGATIVE_INFINITY;

  constructor(rule: StepRule, known: Moves, changed: readonly Extent[]) {
    const { graph } = rule;
    this.graph = graph;
    this.rule = rule;
    this.known = known;
    for (const { rect, bottom, top } of changed.map((extent) => influenceOf(rule.body, extent))) {
      eachCell(clip(rect, graph.box), (x, y) => this.cells.set(graph.cellAt(x, y), UNASKED));
      this.bottom = Math.min(this.bottom, bottom);
      this.top = Math.max(this.top, top);
    }
  }

  canStand(node: number): boolean {
    const { cells, rule } = this;
    if (!this.isAffected(node)) return this.known.canStand(node);
    if (node >= this.graph.cellCount) return rule.canStand(node);
    if (cells.get(node) === UNASKED) cells.set(node, rule.canStand(node) ? OPEN : SHUT);
    return cells.get(node) === OPEN;
  }

  eachOut(node: number, visit: (other: number) => void): void {
    const { graph, rule } = this;
    if (!this.isAffected(node)) {
      this.known.eachOut(node, visit);
      return;
    }
    for (let dir = 0; dir < 8 && node < graph.cellCount; dir++) {
      const other = graph.cellAt(graph.cellX(node) + DX[dir], graph.cellY(node) + DY[dir]);
      if (other >= 0 && this.canStand(other) && rule.canCross(node, dir)) visit(other);
    }
    if (usesDecks(rule.body) && graph.nodeCount > graph.cellCount)
      rule.eachLink(node, (other, out) => out > 0 && visit(other));
  }

  private isAffected(node: number): boolean {
    if (node < this.graph.cellCount) return this.cells.has(node);
    const { cell, deck, z } = this.graph.fineNode(node);
    return this.cells.has(cell) && (!deck || (z >= this.bottom && z <= this.top));
  }
}
