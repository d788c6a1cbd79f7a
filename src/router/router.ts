import { needNumber, wrong } from '../core/base/arguments.ts';
import { ALL_SIDES } from '../core/routing/graph.ts';
import { bodyOf, COST, KIND, need } from './input.ts';
import { type End, type Journey, routeNow } from './journeys.ts';
import { Networks } from './networks.ts';
import { RequestQueue } from './request-queue.ts';
import { TileMap } from './tile-map.ts';
import type { MapData, Mover, Place, Route, RouteRequest, Rows, Side, Structure } from './types.ts';

/** Nodes of work in one `update`, unless it is given another number. */
const BUDGET = 10_000;
const TOP_LEFT: Place = { x: 0, y: 0 };

/** Finds the cheapest routes over a tile map. Bad input throws a TypeError or a RangeError, and changes nothing. */
export class Router {
  readonly #map: TileMap;
  readonly #mover: Mover;
  readonly #networks: Networks;
  readonly #queue: RequestQueue;

  /** The map is copied. `mover` holds for every route that does not say otherwise. */
  constructor(map: MapData, mover: Mover = {}) {
    bodyOf(mover, {});
    this.#mover = { ...mover };
    this.#map = new TileMap(map);
    this.#networks = new Networks(this.#map);
    this.#queue = new RequestQueue(this.#networks);
  }

  /** The cheapest route, at once, or the reason that there is none. */
  route(from: Place, to: Place, mover: Mover = {}): Route {
    return routeNow(this.#networks, this.#journey(from, to, mover));
  }

  /** Asks for a route, which a later `update` passes to `callback`. It is the one that `route` would give at that moment. */
  request(from: Place, to: Place, callback: (route: Route) => void, mover: Mover = {}): RouteRequest {
    if (typeof callback !== 'function') throw wrong('callback', 'a function', callback);
    return this.#queue.add(this.#journey(from, to, mover), callback);
  }

  /** Works on the requests, oldest first, for about `budget` nodes. Call it in every frame: what is left over makes later searches quicker. */
  update(budget: number = BUDGET): void {
    this.#queue.work(needNumber('budget', budget, 1, Infinity));
  }

  /** How many requests are waiting. */
  get pending(): number {
    return this.#queue.size;
  }

  /** Does now all the work that makes a mover's searches quick, as during a loading searchFor. It changes no answer. */
  prepare(mover: Mover = {}): void {
    const network = this.#networks.of(bodyOf(mover, this.#mover));
    network.searched = true;
    network.prepare(Infinity);
  }

  setTile(at: Place, tile: number): void {
    this.setTiles([[need('tile', tile, KIND)]], at);
  }

  /** Replaces a block of tiles, whose top left one is `at`. */
  setTiles(rows: Rows, at: Place = TOP_LEFT): void {
    this.#map.write('tiles', rows, at);
  }

  /** Replaces a block of heights, whose top left one is `at`. */
  setHeights(rows: Rows, at: Place = TOP_LEFT): void {
    this.#map.write('heights', rows, at);
  }

  /** Replaces a block of costs, whose top left one is `at`. They count instead of those of the tiles' kinds. */
  setCosts(rows: Rows, at: Place = TOP_LEFT): void {
    this.#map.write('costs', rows, at);
  }

  /** Replaces the list of the kinds of tile that can be stood on. */
  setWalkable(tiles: readonly number[]): void {
    this.#map.setWalkable(tiles);
  }

  /** The cost of every tile of a kind. */
  setTileCost(tile: number, cost: number): void {
    this.#map.setTileCost(tile, cost);
  }

  /** The cost of one place, until it is cleared, instead of that of its tile or its deck. */
  setPointCost(at: Place, cost: number): void {
    this.#map.pointCosts.set(this.#map.locate('at', at), need('cost', cost, COST));
  }

  clearPointCost(at: Place): void {
    this.#map.pointCosts.set(this.#map.locate('at', at), undefined);
  }

  clearAllPointCosts(): void {
    this.#map.pointCosts.clear();
  }

  /** No route enters a place that is avoided, though one may start there. */
  avoid(at: Place): void {
    this.#map.avoided.set(this.#map.locate('at', at), ALL_SIDES);
  }

  stopAvoiding(at: Place): void {
    this.#map.avoided.set(this.#map.locate('at', at), undefined);
  }

  stopAvoidingAll(): void {
    this.#map.avoided.clear();
  }

  /** A place may be entered only from these sides. It may be left by any. */
  setOneWay(at: Place, sides: readonly Side[]): void {
    this.#map.setOneWay(this.#map.locate('at', at), sides);
  }

  clearOneWay(at: Place): void {
    this.#map.oneWay.set(this.#map.locate('at', at), undefined);
  }

  clearAllOneWays(): void {
    this.#map.oneWay.clear();
  }

  /** Builds a deck, stairs or a lift. Returns the same object, to pass to `remove`; later changes to it have no effect. */
  add<T extends Structure>(structure: T): T {
    this.#map.touch(this.#map.structures.add(structure).rect);
    return structure;
  }

  /** Returns false if it was not on the map. */
  remove(structure: Structure): boolean {
    const extent = this.#map.structures.remove(structure);
    if (extent) this.#map.touch(extent.rect);
    return extent !== undefined;
  }

  #journey(from: Place, to: Place, mover: Mover): Journey {
    const endOf = (name: string, place: Place): End => ({
      ...this.#map.locate(name, place),
      hasHeight: place.z !== undefined,
    });
    return { from: endOf('from', from), to: endOf('to', to), body: bodyOf(mover, this.#mover) };
  }
}
