import { Router } from '../../src/router/index.ts';

// Random tile maps, held both by a router and as plain data, with a Dijkstra over the data that shares no code with the router.

export const SIDES = {
  right: [1, 0],
  'bottom-right': [1, 1],
  bottom: [0, 1],
  'bottom-left': [-1, 1],
  left: [-1, 0],
  'top-left': [-1, -1],
  top: [0, -1],
  'top-right': [1, -1],
};
const COSTS = [0.01, 0.25, 0.5, 0.75, 1, 1, 1, 1.33, 2, 7.5, 100, 1000, Infinity];

export const rowsOf = (width, depth, value) =>
  Array.from({ length: depth }, (_row, y) => Array.from({ length: width }, (_tile, x) => value(x, y)));

export class RandomMap {
  pointCosts = new Map();
  avoided = new Set();
  oneWay = new Map();

  constructor(random, width = random.int(1, 40), depth = random.int(1, 40)) {
    const [walls, hills] = [random.pick([0, 0.05, 0.25]), random.pick([0, 0.1, 0.6])];
    Object.assign(this, { random, width, depth });
    this.tileAt = () => (random.next() < walls ? 4 : random.int(-1, 3));
    this.heightAt = () => (random.next() < hills ? random.int(-2, 4) / 4 : 0);
    this.tiles = rowsOf(width, depth, this.tileAt);
    this.heights = rowsOf(width, depth, this.heightAt);
    this.walkable = [-1, 0, 1, 2, 3];
    this.tileCosts = random.next() < 0.2 ? {} : { 1: random.pick(COSTS), 2: random.pick(COSTS) };
    this.router = this.rebuilt();
  }

  /** A new router that is told everything at once. */
  rebuilt() {
    const { tiles, heights, walkable, tileCosts } = this;
    const router = new Router({ tiles, heights, walkable, tileCosts });
    const placeOf = (key) => ({ x: Number(key.split(',')[0]), y: Number(key.split(',')[1]) });
    for (const [key, cost] of this.pointCosts) router.setPointCost(placeOf(key), cost);
    for (const key of this.avoided) router.avoid(placeOf(key));
    for (const [key, sides] of this.oneWay) router.setOneWay(placeOf(key), sides);
    return router;
  }

  place() {
    return { x: this.random.int(0, this.width - 1), y: this.random.int(0, this.depth - 1) };
  }

  mover() {
    const { pick } = this.random;
    return {
      size: pick([1, 1, 1, 2, 3]),
      climb: pick([0.25, 0.5, 2]),
      diagonals: pick([true, true, false]),
      cornerCutting: pick([true, false]),
    };
  }

  /** Makes one change to both the data and the router. */
  patch() {
    const { random, router } = this;
    const marked = [...this.avoided, ...this.oneWay.keys(), ...this.pointCosts.keys()];
    const [x, y] =
      marked.length > 0 && random.next() < 0.4
        ? random.pick(marked).split(',').map(Number)
        : Object.values(this.place());
    const [at, key, cost] = [{ x, y }, `${x},${y}`, random.pick(COSTS)];
    const block = (layer, value) =>
      rowsOf(
        random.int(1, Math.min(6, this.width - x)),
        random.int(1, Math.min(6, this.depth - y)),
        (dx, dy) => {
          layer[y + dy][x + dx] = value();
          return layer[y + dy][x + dx];
        },
      );
    const common = [
      () => router.setTiles(block(this.tiles, this.tileAt), at),
      () => router.setHeights(block(this.heights, this.heightAt), at),
      () => [router.setPointCost(at, cost), this.pointCosts.set(key, cost)],
      () => [router.clearPointCost(at), this.pointCosts.delete(key)],
      () => [router.avoid(at), this.avoided.add(key)],
      () => [router.stopAvoiding(at), this.avoided.delete(key)],
      () => {
        this.oneWay.set(
          key,
          Object.keys(SIDES).filter(() => random.next() < 0.4),
        );
        router.setOneWay(at, this.oneWay.get(key));
      },
      () => [router.clearOneWay(at), this.oneWay.delete(key)],
    ];
    const rare = [
      () => [router.clearAllPointCosts(), this.pointCosts.clear()],
      () => [router.stopAvoidingAll(), this.avoided.clear()],
      () => [router.clearAllOneWays(), this.oneWay.clear()],
      () => [router.setTileCost(3, cost), Object.assign(this.tileCosts, { 3: cost })],
      () => {
        this.walkable = [-1, 0, 1, 2, 3, 4].filter(() => random.next() < 0.9);
        router.setWalkable(this.walkable);
      },
    ];
    random.pick(random.next() < 0.07 ? rare : common)();
  }

  costAt(x, y) {
    const tile = this.tiles[y]?.[x];
    return this.walkable.includes(tile)
      ? (this.pointCosts.get(`${x},${y}`) ?? this.tileCosts[tile] ?? 1)
      : Infinity;
  }

  under({ x, y }, { size }) {
    const back = Math.floor((size - 1) / 2);
    return rowsOf(size, size, (dx, dy) => [x - back + dx, y - back + dy]).flat();
  }

  canStand(at, mover) {
    const tiles = this.under(at, mover);
    const isEven = ([x, y], [u, v]) =>
      Math.abs(x - u) + Math.abs(y - v) !== 1 ||
      Math.abs(this.heights[y][x] - this.heights[v][u]) <= mover.climb;
    return (
      tiles.every(([x, y]) => this.costAt(x, y) < Infinity) &&
      tiles.every((a) => tiles.every((b) => isEven(a, b)))
    );
  }

  /** Infinity if the manual's rules forbid it. */
  stepCost(from, to, mover) {
    const { heights } = this;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (
      Math.max(Math.abs(dx), Math.abs(dy)) !== 1 ||
      (dx && dy && !mover.diagonals) ||
      !this.canStand(to, mover)
    )
      return Infinity;
    if (Math.abs(heights[to.y][to.x] - heights[from.y][from.x]) > mover.climb) return Infinity;
    const [before, after] = [from, to].map((at) => this.under(at, mover).map(String));
    const side = Object.keys(SIDES).find((name) => SIDES[name][0] === -dx && SIDES[name][1] === -dy);
    for (const key of after.filter((each) => !before.includes(each)))
      if (this.avoided.has(key) || this.oneWay.get(key)?.includes(side) === false) return Infinity;
    for (const [u, v] of dx && dy && !mover.cornerCutting
      ? [
          [dx, 0],
          [0, dy],
        ]
      : []) {
      const [x, y] = this.under({ x: from.x + u, y: from.y + v }, mover).find(
        (tile) => !before.includes(`${tile}`) && !after.includes(`${tile}`),
      );
      if (this.costAt(x, y) === Infinity) return Infinity;
      if (heights[y][x] - Math.max(heights[y - v][x - u], heights[y + dy - v][x + dx - u]) > mover.climb)
        return Infinity;
    }
    return Math.hypot(dx, dy) * this.costAt(to.x, to.y);
  }

  /** The least cost of getting to each tile, by "x,y". */
  costsFrom(start, mover) {
    return this.canStand(start, mover)
      ? dijkstra(`${start.x},${start.y}`, (key) => {
          const [x, y] = key.split(',').map(Number);
          return Object.values(SIDES).map(([dx, dy]) => [
            `${x + dx},${y + dy}`,
            this.stepCost({ x, y }, { x: x + dx, y: y + dy }, mover),
          ]);
        })
      : new Map();
  }
}

/** `stepsFrom` lists pairs of a node and the cost of stepping to it. */
export function dijkstra(start, stepsFrom) {
  const [settled, open] = [new Map(), new Map([[start, 0]])];
  while (open.size > 0) {
    let [node, spent] = [undefined, Infinity];
    for (const [each, cost] of open) if (cost < spent) [node, spent] = [each, cost];
    open.delete(node);
    settled.set(node, spent);
    for (const [next, cost] of stepsFrom(node))
      if (!settled.has(next) && spent + cost < (open.get(next) ?? Infinity)) open.set(next, spent + cost);
  }
  return settled;
}
