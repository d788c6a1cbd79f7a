import type { Point, Rect } from '../geometry/plane.ts';
import { type Body, usesDecks } from './body.ts';
import type { Graph } from './graph.ts';
import { Moves } from './moves.ts';
import { Regions } from './regions.ts';
import { StepRule } from './step-rule.ts';

/** The graph as one class of body finds it. */
export class Network {
  readonly graph: Graph;
  readonly body: Body;
  readonly moves: Moves;
  readonly regions: Regions;

  constructor(graph: Graph, body: Body) {
    this.graph = graph;
    this.body = body;
    this.moves = new Moves(new StepRule(graph, body));
    this.regions = new Regions(this.moves);
  }

  /** The node at a place whose height is nearest the point's, the lower on a tie; -1 if there is none. */
  nodeAt(point: Point): number {
    const offBy = (node: number): number => Math.abs(this.graph.pointOf(node)[2] - point[2]);
    const nodes = this.graph.nodesAt(point, usesDecks(this.body));
    return nodes.reduce((best, node) => (offBy(node) < offBy(best) ? node : best), nodes[0] ?? -1);
  }

  patch(changed: Rect): void {
    for (const rect of this.moves.patch(changed)) this.regions.touch(rect);
  }
}
