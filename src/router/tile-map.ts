import { needArray, needNumber, needObject, needOneOf } from '../core/base/arguments.ts';
import { CHUNK } from '../core/base/limits.ts';
import type { DeckIndex } from '../core/decks/deck-index.ts';
import { contains, cover, eachCell, type Point, type Rect, rectAt, union } from '../core/geometry/plane.ts';
import { type Costs, STRAIGHT } from '../core/routing/cost.ts';
import type { FineNode } from '../core/routing/fine-nodes.ts';
import { ALL_SIDES, Flag, type Graph, type Survey } from '../core/routing/graph.ts';
import { Ground, type Terrain } from '../core/state/terrain.ts';
import type { PieceOf } from '../core/state/world.ts';
import { COST, DECK_STEP, HEIGHT, KIND, need, readRows, SHUT, UNIT } from './input.ts';
import { type Spot, SpotValues } from './spot-values.ts';
import { Structures } from './structures.ts';
import type { MapData, Place, Rows, Side } from './types.ts';

const READERS = { tiles: KIND, heights: HEIGHT, costs: COST };
type Layer = keyof typeof READERS;
const LAYERS = ['tiles', 'heights', 'costs'] as const;

/** In `costs`: the tile costs what its kind does. */
const BY_KIND = -1;

/** In the order of the graph's directions. */
const SIDES: readonly Side[] = [
  'right',
  'bottom-right',
  'bottom',
  'bottom-left',
  'left',
  'top-left',
  'top',
  'top-right',
];

/** The terrain of a map, padded to whole chunks. Nothing is dug in it, so it has no strata. */
function terrainOf(area: Rect): Terrain {
  const box = cover(area, CHUNK);
  const [ground, heights, none] = [
    new Uint8Array(box.x1 * box.y1),
    new Int32Array(box.x1 * box.y1),
    new Int32Array(0),
  ];
  for (let y = 0; y < area.y1; y++) ground.fill(Ground.Natural, y * box.x1, y * box.x1 + area.x1);
  return {
    box,
    ground,
    heights,
    natural: none,
    fill: none,
    base: 0,
    seed: 0,
    source: 'imported',
    lode: [0, 0],
    ore: 'painted',
    paint: [],
  };
}

/** All that a caller has said of a map, and where it has changed since the graph last read it. */
export class TileMap implements Survey {
  readonly area: Rect;
  readonly decks: DeckIndex;
  readonly structures: Structures;
  readonly deckStep = DECK_STEP;
  readonly hasZones = false;
  readonly isTwoWay = false;
  readonly pointCosts: SpotValues;
  /** These two hold a bit for each side from which a place cannot be entered. */
  readonly avoided: SpotValues;
  readonly oneWay: SpotValues;
  private readonly stride: number;
  private readonly heights: Int32Array;
  private readonly tiles: Float64Array;
  private readonly costs: Int32Array;
  private walkable?: Set<number>;
  private readonly tileCosts = new Map<number, number>();
  /** By chunk: a rect round its changes. */
  private readonly changes = new Map<number, Rect>();

  constructor(data: MapData) {
    needObject('A map', data, [...LAYERS, 'walkable', 'tileCosts']);
    const given = LAYERS.flatMap((layer) =>
      data[layer] === undefined ? [] : { layer, ...readRows(layer, data[layer], READERS[layer]) },
    );
    if (given.length === 0) throw new TypeError('A map needs tiles, heights or costs.');
    const [first] = given;
    const odd = given.find(({ width, depth }) => width !== first.width || depth !== first.depth);
    if (odd)
      throw new RangeError(
        `${odd.layer} is ${odd.width} x ${odd.depth}, but ${first.layer} is ${first.width} x ${first.depth}.`,
      );
    this.area = rectAt([0, 0], first.width, first.depth);
    const terrain = terrainOf(this.area);
    this.stride = terrain.box.x1;
    this.heights = terrain.heights;
    this.tiles = new Float64Array(this.heights.length);
    this.costs = new Int32Array(this.heights.length).fill(BY_KIND);
    this.structures = new Structures(terrain, this.area);
    this.decks = this.structures.index;
    [this.pointCosts, this.avoided, this.oneWay] = [0, 1, 2].map(
      () => new SpotValues(this.heights, (cell) => this.touchCell(cell)),
    );
    if (data.walkable !== undefined) this.setWalkable(data.walkable);
    for (const [kind, cost] of Object.entries(needObject('tileCosts', data.tileCosts ?? {})))
      this.tileCosts.set(
        need('A key of tileCosts', /^-?\d+$/.test(kind) ? Number(kind) : kind, KIND),
        need(`tileCosts[${kind}]`, cost, COST),
      );
    for (const { layer, values, width, depth } of given) {
      for (let y = 0; y < depth; y++)
        this[layer].set(values.subarray(y * width, (y + 1) * width), y * this.stride);
    }
    this.changes.clear();
  }

  /** A place in the graph's millimetres, and the cell that it is in. */
  locate(name: string, place: Place): Spot & { point: Point } {
    needObject(name, place);
    const [x, y] = (['x', 'y'] as const).map(
      (axis) => needNumber(`${name}.${axis}`, place[axis], -Infinity, Infinity) + 0.5,
    );
    if (!contains(this.area, x, y))
      throw new RangeError(
        `${name} (${place.x}, ${place.y}) is off the map, which is ${this.area.x1} x ${this.area.y1} tiles.`,
      );
    const cell = Math.floor(y) * this.stride + Math.floor(x);
    const z = place.z === undefined ? this.heights[cell] : need(`${name}.z`, place.z, HEIGHT);
    return { cell, z, point: [Math.floor(x * 2) * 500, Math.floor(y * 2) * 500, z] };
  }

  /** Writes rows with their top left tile at a place. If any of them is refused, nothing changes. */
  write(layer: Layer, rows: Rows, at: Place): void {
    const { cell: corner } = this.locate('at', at);
    const { width, depth, values } = readRows(layer, rows, READERS[layer]);
    const [x0, y0] = [corner % this.stride, Math.floor(corner / this.stride)];
    if (x0 + width > this.area.x1 || y0 + depth > this.area.y1)
      throw new RangeError(
        `${width} x ${depth} ${layer} at (${x0}, ${y0}) run off the map, which is ${this.area.x1} x ${this.area.y1} tiles.`,
      );
    const cells = this[layer];
    values.forEach((value, n) => {
      const cell = corner + Math.floor(n / width) * this.stride + (n % width);
      if (cells[cell] !== value) this.touchCell(cell);
      cells[cell] = value;
    });
  }

  setWalkable(kinds: readonly number[]): void {
    const before = this.walkable;
    const after = new Set(
      Array.from(needArray('walkable', kinds), (kind, n) => need(`walkable[${n}]`, kind, KIND)),
    );
    this.walkable = after;
    this.touchKinds((kind) => (before?.has(kind) ?? true) !== after.has(kind));
  }

  setTileCost(kind: number, cost: number): void {
    const before = this.tileCosts.get(need('tile', kind, KIND)) ?? UNIT;
    const after = need('cost', cost, COST);
    this.tileCosts.set(kind, after);
    if (after !== before) this.touchKinds((each) => each === kind);
  }

  setOneWay(spot: Spot, from: readonly Side[]): void {
    let shut = ALL_SIDES;
    // A step from one side heads for the opposite one.
    for (const side of needArray('sides', from))
      shut &= ~(1 << (SIDES.indexOf(needOneOf('A side', side, SIDES)) ^ 4));
    this.oneWay.set(spot, shut);
  }

  touch(rect: Rect): void {
    eachCell(cover(rect), (x, y) => this.touchCell(y * this.stride + x));
  }

  /** Where it has changed since this was last asked. */
  takeChanges(): Rect[] {
    const rects = [...this.changes.values()];
    this.changes.clear();
    return rects;
  }

  newCosts(length: number): Costs {
    return new Int32Array(length);
  }

  readGround(graph: Graph, rect: Rect): void {
    eachCell(rect, (x, y) => {
      const cell = y * this.stride + x;
      const kind = this.tiles[cell];
      const isOpen = contains(this.area, x, y) && (this.walkable?.has(kind) ?? true);
      const own = this.costs[cell] === BY_KIND ? (this.tileCosts.get(kind) ?? UNIT) : this.costs[cell];
      graph.flags[cell] &= Flag.NearPiece;
      graph.cost[cell] = isOpen ? (this.pointCosts.get(cell, this.heights[cell]) ?? own) : SHUT;
    });
  }

  deckCost(node: FineNode): number {
    // The distance tables need all the stops of a lift to cost the same.
    const own = node.on?.kind === 'lift' ? undefined : this.pointCosts.get(node.cell, node.z);
    return own ?? this.structures.costAt(node);
  }

  rideCost(lift: PieceOf<'lift'>, rise: number): number {
    return (rise / 500) * (STRAIGHT / 2) * this.structures.costOf(lift);
  }

  shutSides(cell: number, z: number): number {
    return this.avoided.get(cell, z) ?? this.oneWay.get(cell, z) ?? 0;
  }

  private touchKinds(isChanged: (kind: number) => boolean): void {
    eachCell(this.area, (x, y) => {
      if (isChanged(this.tiles[y * this.stride + x])) this.touchCell(y * this.stride + x);
    });
  }

  private touchCell(cell: number): void {
    const [x, y] = [cell % this.stride, Math.floor(cell / this.stride)];
    const chunk = Math.floor(y / CHUNK) * this.stride + Math.floor(x / CHUNK);
    const known = this.changes.get(chunk);
    if (!known || !contains(known, x, y))
      this.changes.set(chunk, union(known ?? rectAt([x, y]), rectAt([x, y])));
  }
}
