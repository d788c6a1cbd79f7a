import { columnOver } from '../core/decks/pieces.ts';
import { areaOf } from '../core/geometry/plane.ts';
import type { Body } from '../core/routing/body.ts';
import { Graph } from '../core/routing/graph.ts';
import { Network } from '../core/routing/network.ts';
import { Searches } from '../core/routing/searches.ts';
import type { TileMap } from './tile-map.ts';

/** Sorts of mover whose networks are kept. */
const KEPT = 16;
/** Tiles. Once a change is larger than this and a quarter of the map, it is quicker to derive the networks again. */
const LARGE_CHANGE = 1024;

/** A map's graph, and its network for each sort of mover that has asked lately. */
export class Networks {
  readonly graph: Graph;
  readonly searches = new Searches();
  /** Goes up each time that changes are taken in. */
  revision = 0;
  private readonly map: TileMap;
  /** The one used last comes last. */
  private readonly byBody = new Map<string, Network>();

  constructor(map: TileMap) {
    this.map = map;
    this.graph = new Graph(map);
  }

  /** A body's network, up to date with the map. The steps of a new one have still to be derived. */
  of(body: Body): Network {
    this.catchUp();
    const key = Object.values(body).join();
    const network = this.byBody.get(key) ?? new Network(this.graph, body);
    this.byBody.delete(key);
    this.byBody.set(key, network);
    if (this.byBody.size > KEPT) this.byBody.delete([...this.byBody.keys()][0]);
    return network;
  }

  all(): Network[] {
    this.catchUp();
    return [...this.byBody.values()];
  }

  /** Takes in all the changes to the map since the last question, as one patch. */
  catchUp(): void {
    const rects = this.map.takeChanges();
    if (rects.length === 0) return;
    const extents = this.map.decks.withShafts(rects.map(columnOver));
    for (const extent of extents) this.graph.patch(extent);
    const area = rects.reduce((sum, rect) => sum + areaOf(rect), 0);
    if (area > Math.max(LARGE_CHANGE, this.graph.cellCount / 4)) this.byBody.clear();
    for (const network of this.byBody.values()) network.patch(extents, true);
    this.searches.invalidate();
    this.revision++;
  }
}
