import { type Extent, isColumn } from '../decks/pieces.ts';
import type { Point } from '../geometry/plane.ts';
import { type Body, usesDecks } from './body.ts';
import { Flag, type Graph } from './graph.ts';
import { Landmarks } from './landmarks.ts';
import { Moves } from './moves.ts';
import { Regions } from './regions.ts';
import { StepRule } from './step-rule.ts';

/** The graph as one class of body finds it. It can be asked once its moves are built. */
export class Network {
  readonly graph: Graph;
  readonly body: Body;
  readonly moves: Moves;
  readonly regions: Regions;
  readonly landmarks: Landmarks;
  /** Whether a route has been asked for. Until then, landmarks would be a waste of memory. */
  searched = false;
  /** Goes up whenever a step comes or gets cheaper. */
  openings = 0;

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
    return this.nodeIn(Math.floor(point[0] / 500), Math.floor(point[1] / 500), point[2]);
  }

  protected nodeIn(i: number, j: number, z: number): number {
    const { graph } = this;
    const cell = graph.cellAt(i >> 1, j >> 1);
    if (cell < 0 || !usesDecks(this.body) || (graph.flags[cell] & Flag.NearPiece) === 0) return cell;
    let best = graph.flags[cell] & Flag.Split ? -1 : cell;
    for (const node of graph.fine.stack(cell, i, j))
      if (best < 0 || Math.abs(graph.heightOf(node) - z) < Math.abs(graph.heightOf(best) - z)) best = node;
    return best;
  }

  /** Returns whether any step came or went. */
  patch(changed: readonly Extent[], cellsDiffer: boolean, costOnly = false): boolean {
    const { altered, opened } = this.moves.patch(changed, cellsDiffer, costOnly);
    if (opened.length > 0) this.openings++;
    this.regions.touch(altered);
    if (changed.some(isColumn) || altered.length + opened.length > 0) this.landmarks.touch(opened);
    return altered.length > 0;
  }
}
