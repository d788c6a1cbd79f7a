import { DeckIndex } from '../decks/deck-index.ts';
import type { Point, Rect } from '../geometry/plane.ts';
import type { BodyId, Content } from '../state/content.ts';
import type { World } from '../state/world.ts';
import { bodyOf } from './body.ts';
import { METRE } from './cost.ts';
import { Graph } from './graph.ts';
import { Network } from './network.ts';
import { Search } from './search.ts';

export type NoRoute = 'start_blocked' | 'goal_blocked' | 'unreachable';

export type Route = { found: true; cost: number; waypoints: Point[] } | { found: false; reason: NoRoute };

/** Everything derived from the world for finding a way. None of it is saved, and none of it shows in an answer. */
export class Navigator {
  readonly decks: DeckIndex;
  graph: Graph;
  /** Goes up with every change, for those who keep answers. */
  revision = 0;
  private readonly world: World;
  private readonly networks = new Map<BodyId, Network>();
  private readonly search = new Search();

  constructor(world: World, content: Content) {
    this.world = world;
    this.decks = new DeckIndex(content, world.pieces);
    this.graph = new Graph(world, this.decks);
  }

  /** Made when first asked for. Classes with the same size and limits share one. */
  network(id: BodyId): Network {
    const known = this.networks.get(id);
    if (known) return known;
    const body = bodyOf(this.graph.rules, id, this.world.options.progression);
    const twin = [...this.networks.values()].find(
      (each) => JSON.stringify(each.body) === JSON.stringify(body),
    );
    const network = twin ?? new Network(this.graph, body);
    this.networks.set(id, network);
    return network;
  }

  patch(changed: Rect): void {
    this.revision++;
    this.graph.patch(changed);
    for (const network of new Set(this.networks.values())) network.patch(changed);
  }

  /** For when the site's box moves, which renumbers every cell. */
  rebuild(): void {
    this.revision++;
    this.graph = new Graph(this.world, this.decks);
    this.networks.clear();
  }

  route(body: BodyId, from: Point, to: Point): Route {
    const network = this.network(body);
    const start = network.nodeAt(from);
    const goal = network.nodeAt(to);
    if (network.regions.regionOf(start) < 0) return { found: false, reason: 'start_blocked' };
    if (network.regions.regionOf(goal) < 0) return { found: false, reason: 'goal_blocked' };
    const path = network.regions.reaches(start, goal) ? this.search.run(network.moves, start, goal) : null;
    if (!path) return { found: false, reason: 'unreachable' };
    return {
      found: true,
      cost: path.cost / METRE,
      waypoints: path.nodes.map((node) => this.graph.pointOf(node)),
    };
  }
}
