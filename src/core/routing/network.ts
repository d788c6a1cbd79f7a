import type { Extent } from '../decks/pieces.ts';
import type { Point } from '../geometry/plane.ts';
import { type Body, usesDecks } from './body.ts';
import { Flag, type Graph } from './graph.ts';
import { Landmarks } from './landmarks.ts';
import { Moves } from './moves.ts';
import { Regions } from './regions.ts';
import { StepRule } from './step-rule.ts';

/** The graph as one class of body finds it. It is of use once `prepare` has nothing left to do. */
export class Network {
  readonly graph: Graph;
  readonly body: Body;
  readonly moves: Moves;
  readonly regions: Regions;
  readonly landmarks: Landmarks;
  /** Whether a route has been asked for. Until then, landmarks would be a waste of memory. */
  searched = false;

  constructor(graph: Graph, body: Body) {
    this.graph = graph;
    this.body = body;
    this.moves = new Moves(new StepRule(graph, body));
    this.regions = new Regions(this.moves);
    this.landmarks = new Landmarks(this.moves, this.regions);
  }

  /** Does about `budget` nodes of whatever is not yet derived, and returns how many. */
  prepare(budget: number): number {
    let spent = this.moves.build(budget);
    if (spent < budget) spent += this.regions.work(budget - spent);
    if (spent < budget && this.searched) spent += this.landmarks.work(budget - spent);
    return spent;
  }

  /** The node at a place whose height is nearest the point's, the lower on a tie; -1 if there is none. */
  nodeAt(point: Point): number {
    const { graph } = this;
    const cell = graph.cellAt(Math.floor(point[0] / 1000), Math.floor(point[1] / 1000));
    if (cell < 0 || !usesDecks(this.body) || (graph.flags[cell] & Flag.NearPiece) === 0) return cell;
    const offBy = (node: number): number => Math.abs(graph.heightOf(node) - point[2]);
    const nodes = graph.nodesIn(Math.floor(point[0] / 500), Math.floor(point[1] / 500));
    return nodes.reduce((best, node) => (offBy(node) < offBy(best) ? node : best), nodes[0] ?? -1);
  }

  patch(changed: Extent): void {
    const { altered, opened } = this.moves.patch(changed);
    this.regions.touch(altered);
    this.landmarks.touch(opened);
  }
}
