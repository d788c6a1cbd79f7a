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
  /** By cell, from `first` on and as far as the changes reach: 0 if it is far from them all, or else what the rule has said of it. */
  private readonly cells: Uint8Array;
  private readonly first: number;
  private bottom = Number.POSITIVE_INFINITY;
  private top = Number.NEGATIVE_INFINITY;

  constructor(rule: StepRule, known: Moves, changed: readonly Extent[]) {
    const { graph } = rule;
    this.graph = graph;
    this.rule = rule;
    this.known = known;
    const { box, width } = graph;
    const extents = changed.map((extent) => influenceOf(rule.body, extent));
    const north = extents.reduce((y, { rect }) => Math.min(y, rect.y0), box.y1);
    const south = extents.reduce((y, { rect }) => Math.max(y, rect.y1), north);
    this.first = (north - box.y0) * width;
    this.cells = new Uint8Array((south - north) * width);
    for (const { rect, bottom, top } of extents) {
      eachCell(clip(rect, box), (x, y) => {
        this.cells[graph.cellAt(x, y) - this.first] = UNASKED;
      });
      this.bottom = Math.min(this.bottom, bottom);
      this.top = Math.max(this.top, top);
    }
  }

  canStand(node: number): boolean {
    const { cells, rule } = this;
    if (!this.isAffected(node)) return this.known.canStand(node);
    if (node >= this.graph.cellCount) return rule.canStand(node);
    const at = node - this.first;
    if (cells[at] === UNASKED) cells[at] = rule.canStand(node) ? OPEN : SHUT;
    return cells[at] === OPEN;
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

  private isNear(cell: number): boolean {
    const at = cell - this.first;
    return at >= 0 && at < this.cells.length && this.cells[at] > 0;
  }

  private isAffected(node: number): boolean {
    if (node < this.graph.cellCount) return this.isNear(node);
    const { cell, deck, z } = this.graph.fineNode(node);
    return this.isNear(cell) && (!deck || (z >= this.bottom && z <= this.top));
  }
}
