import { DeckIndex } from '../decks/deck-index.ts';
import { columnOver, type Extent, isBuilt, isColumn } from '../decks/pieces.ts';
import { cellUnder, contains, grow, overlaps, type Point, planOf, type Rect } from '../geometry/plane.ts';
import { bodiesIn } from '../state/bodies.ts';
import type { BodyId, Content } from '../state/content.ts';
import { Ground, groundAt } from '../state/terrain.ts';
import type { World } from '../state/world.ts';
import { type Body, bodyOf, footprint, hasOwnLimit, usesDecks } from './body.ts';
import { type CellSteps, carrySteps, cellStepsOf, grownGraph, grownNetwork } from './carry-over.ts';
import { METRE } from './cost.ts';
import { Graph } from './graph.ts';
import { benchAt } from './legs.ts';
import { MineNetwork } from './mine-network.ts';
import { MineSurvey } from './mine-survey.ts';
import { eachStand } from './nearest.ts';
import type { Path } from './search.ts';
import { type Request, Searches } from './searches.ts';

export type NoRoute =
  | 'outside_area'
  | 'start_blocked'
  | 'goal_blocked'
  | 'no_ramp_available'
  | 'unreachable'
  | 'blocked_by_vehicle';

export type Route = { found: true; cost: number; waypoints: Point[] } | { found: false; reason: NoRoute };

export interface Journey {
  body: BodyId;
  from: Point;
  to: Point;
}

export type KnownSteps = [BodyId, CellSteps][];

/** Nodes of searching and preparing in one step of the game: sixteen slices. */
const STEP_ALLOWANCE = 8000;
/** At any pace, preprocessing gets this share of what the step's searches took, since it is what makes them quick. */
const SEARCH_SHARE = 0.5;

/** Everything derived from the world for finding a way. None of it is saved, and none of it shows in an answer. */
export class Navigator {
  /** The pieces that have been built. */
  readonly decks: DeckIndex;
  readonly searches = new Searches();
  graph: Graph;
  /** Goes up with every change, for those who keep answers. */
  revision = 0;
  /** The same, but not for a change of cost alone, which joins and parts nothing. */
  layout = 0;
  /** The same again, but only for changes that make a difference to machines. */
  roads = 0;
  /** The share of a step's spare allowance that goes to preprocessing. */
  pace = 1;
  readonly world: World;
  readonly bodies: readonly BodyId[];
  private readonly networks = new Map<BodyId, MineNetwork>();

  constructor(world: World, content: Content) {
    this.world = world;
    this.bodies = bodiesIn(content);
    this.decks = new DeckIndex(content, world, world.pieces.filter(isBuilt));
    this.graph = new Graph(new MineSurvey(world, this.decks));
  }

  /** A body's network, finished now if spare time has not seen to it yet. */
  network(id: BodyId): MineNetwork {
    const network = this.draftNetwork(id);
    network.moves.build(Number.POSITIVE_INFINITY);
    return network;
  }

  bodyOf(id: BodyId): Body {
    return bodyOf(this.graph.rules, id, hasOwnLimit(this.world, id));
  }

  withShafts(changed: readonly Extent[]): Extent[] {
    return this.decks.withShafts(changed);
  }

  /** Returns the networks in which a route may have gone stale. */
  patch(changed: readonly Extent[], costOnly = false): MineNetwork[] {
    const extents = this.withShafts(changed);
    const cellsDiffer = extents.map((extent) => this.graph.patch(extent)).includes(true);
    const stale = [...new Set(this.networks.values())].filter(
      (network) => network.patch(extents, cellsDiffer, costOnly) || extents.some(isColumn),
    );
    this.revision++;
    this.searches.invalidate();
    if (costOnly) return stale;
    this.layout++;
    if (stale.some(({ body }) => !usesDecks(body))) this.roads++;
    return stale;
  }

  /** For when land has been claimed in a rect. If the box has grown, what is known is carried over to the new numbers. */
  takeInLand(rect: Rect): void {
    if (this.graph.heights !== this.world.terrain.heights) {
      const graph = grownGraph(this.graph);
      const grown = new Map(
        [...new Set(this.networks.values())].map((old) => [old, grownNetwork(old, graph)]),
      );
      for (const [id, old] of this.networks) this.networks.set(id, grown.get(old) as MineNetwork);
      this.graph = graph;
    }
    this.patch([columnOver(rect)]);
    this.roads++;
  }

  /** The steps that have been derived for these bodies, for a copy of the world to begin with. */
  stepsOf(bodies: readonly BodyId[]): KnownSteps {
    return [...new Set(bodies)].flatMap((id): KnownSteps => {
      const moves = this.networks.get(id)?.moves;
      return moves?.isBuilt ? [[id, cellStepsOf(moves)]] : [];
    });
  }

  /** Takes the steps that another navigator has derived, for the same world or for more of it, so that this new one need not derive them. */
  beginWith(known: KnownSteps): void {
    for (const [id, steps] of known) {
      const { moves } = this.draftNetwork(id);
      if (!moves.isBuilt) carrySteps(moves, steps);
    }
  }

  /** One step's work: slices of the routes that movers are waiting for, and with what is left, preprocessing. */
  work(waiting: readonly Journey[], allowance = STEP_ALLOWANCE): void {
    const requests = waiting
      .map((journey) => this.screen(journey))
      .filter((each) => typeof each !== 'string');
    const spare = this.searches.advance(requests, allowance);
    let left = Math.ceil(Math.min(spare, Math.max(spare * this.pace, (allowance - spare) * SEARCH_SHARE)));
    if (left === 0) return;
    // A body's first few distance tables save its searches far more than another's last.
    const networks = this.bodies.map((id) => this.draftNetwork(id));
    for (const network of networks.sort((a, b) => a.landmarks.count - b.landmarks.count))
      if (left > 0) left -= network.prepare(left);
  }

  /** Derives about `budget` nodes of the steps and regions that some body still lacks. Returns whether there were any. */
  deriveSome(budget: number): boolean {
    return this.bodies.some((id) => {
      const { moves, regions } = this.draftNetwork(id);
      return (moves.build(budget) || regions.work(budget)) > 0;
    });
  }

  /** Does all of a body's preprocessing at once. */
  prepare(id: BodyId): void {
    const network = this.network(id);
    network.searched = true;
    network.prepare(Number.POSITIVE_INFINITY);
  }

  /** The cheapest route. It keeps the whole body off the rects in `avoid`, but for any that the start is in. */
  route(journey: Journey, avoid: readonly Rect[] = []): Route {
    const path = this.path(journey, avoid);
    if (typeof path === 'string') return { found: false, reason: path };
    return {
      found: true,
      cost: path.cost / METRE,
      waypoints: path.nodes.map((node) => this.graph.pointOf(node)),
    };
  }

  /** The same as nodes, or why there is none. */
  path(journey: Journey, avoid: readonly Rect[] = []): Path | NoRoute {
    const request = this.screen(journey);
    if (typeof request === 'string') return request;
    const barred = avoid.length > 0 ? this.nodesOn(avoid, request, journey.from) : undefined;
    return this.searches.finish(request, barred) ?? 'blocked_by_vehicle';
  }

  private nodesOn(rects: readonly Rect[], { network, start }: Request, from: Point): number[] {
    const under = (node: number): Rect => footprint(network.body, cellUnder(this.graph.pointOf(node)));
    const nodes: number[] = [];
    for (const rect of rects.filter((each) => !contains(each, ...planOf(from)))) {
      eachStand(
        network,
        grow(rect, 1),
        (node) => node !== start && overlaps(rect, under(node)) && nodes.push(node),
      );
    }
    return nodes;
  }

  /** The search that a journey needs, or, without searching, why it has no route. */
  private screen({ body, from, to }: Journey): Request | NoRoute {
    const isUnclaimed = (point: Point): boolean =>
      groundAt(this.world.terrain, ...cellUnder(point)) === Ground.Unclaimed;
    const network = this.network(body);
    const { regions } = network;
    const start = network.nodeAt(from);
    const goal = network.nodeAt(to);
    if (regions.reaches(start, goal)) return { network, start, goal };
    if (isUnclaimed(from) || isUnclaimed(to)) return 'outside_area';
    if (regions.regionOf(start) < 0) return 'start_blocked';
    if (regions.regionOf(goal) < 0) return 'goal_blocked';
    return benchAt(this.graph, start) === benchAt(this.graph, goal) ? 'unreachable' : 'no_ramp_available';
  }

  /** Classes with the same size and limits share one network. */
  private draftNetwork(id: BodyId): MineNetwork {
    const known = this.networks.get(id);
    if (known) return known;
    const body = this.bodyOf(id);
    const twin = [...this.networks.values()].find(
      (each) => JSON.stringify(each.body) === JSON.stringify(body),
    );
    const network = twin ?? new MineNetwork(this.graph, body);
    this.networks.set(id, network);
    return network;
  }
}
