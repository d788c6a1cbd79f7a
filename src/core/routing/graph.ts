import type { DeckIndex } from '../decks/deck-index.ts';
import { DECK_CLEARANCE } from '../decks/pieces.ts';
import {
  clip,
  contains,
  cover,
  directionOf,
  eachCell,
  grow,
  overlaps,
  type Point,
  type Rect,
  toMm,
} from '../geometry/plane.ts';
import { riseLimit } from '../geometry/slope.ts';
import { rowsOf } from '../ramps/layout.ts';
import type { Rules } from '../state/content.ts';
import { Ground, type Terrain } from '../state/terrain.ts';
import type { World } from '../state/world.ts';
import type { Level } from '../terrain/earthworks.ts';
import { enlarged } from './buffers.ts';
import { tenths } from './cost.ts';

export type CellType = 'walkable' | 'ramp' | 'drill_hole' | 'blocked' | 'void';

/** What the graph knows of a terrain cell, as bits. */
export const Flag = {
  Ramp: 1,
  Hole: 2,
  /** A low deck or a solid covers some of it, so it cannot be used whole. */
  Built: 4,
  /** People cross it on 0.5 m nodes: it is built on, or a wall touches it. */
  Split: 8,
  /** A piece of some deck is over it or beside it. */
  NearPiece: 16,
} as const;

/** A 0.5 m node: a sub-cell of a deck, or of a split terrain cell. */
export interface FineNode {
  i: number;
  j: number;
  z: number;
  deck: boolean;
  /** The terrain cell it lies in. */
  cell: number;
  headroom: number;
}

const OPEN_SKY = 0xffff;
const NO_NODES: readonly number[] = [];

/**
 * The nodes of the one graph. Terrain cells come first, row by row; 0.5 m nodes follow. Which steps
 * join them depends on the body, and is the business of `StepRule`.
 */
export class Graph {
  readonly box: Rect;
  readonly width: number;
  readonly cellCount: number;
  readonly heights: Int32Array;
  readonly flags: Uint8Array;
  /** Millimetres clear over the whole of each cell. */
  readonly headroom: Uint16Array;
  /** By cell: bit d is set if no step in direction d may start or end there. */
  readonly noEntry: Uint8Array;
  readonly decks: DeckIndex;
  readonly rules: Rules;
  /** By node, in tenths; 0 where there is nothing to stand on. */
  cost: Uint8Array;
  private readonly world: World;
  private readonly terrain: Terrain;
  private readonly fine: FineNode[] = [];
  /** A place keeps its node number for good, so a stale link can never point somewhere else. */
  private readonly fineIds = new Map<string, number>();
  private readonly fineByCell = new Map<number, number[]>();

  constructor(world: World, decks: DeckIndex) {
    this.world = world;
    this.terrain = world.terrain;
    this.decks = decks;
    this.rules = decks.content.rules;
    this.box = world.terrain.box;
    this.width = this.box.x1 - this.box.x0;
    this.heights = world.terrain.heights;
    this.cellCount = this.heights.length;
    this.flags = new Uint8Array(this.cellCount);
    this.headroom = new Uint16Array(this.cellCount);
    this.noEntry = new Uint8Array(this.cellCount);
    this.cost = new Uint8Array(this.cellCount);
    this.patch(this.box);
  }

  get nodeCount(): number {
    return this.cellCount + this.fine.length;
  }

  /** The node of a terrain cell, or -1 outside the box. */
  cellAt(x: number, y: number): number {
    return contains(this.box, x, y) ? (y - this.box.y0) * this.width + x - this.box.x0 : -1;
  }

  cellX(cell: number): number {
    return (cell % this.width) + this.box.x0;
  }

  cellY(cell: number): number {
    return ((cell / this.width) | 0) + this.box.y0;
  }

  /** The terrain cell that a node is, or lies in. */
  cellOfNode(node: number): number {
    return node < this.cellCount ? node : this.fineNode(node).cell;
  }

  fineNode(node: number): FineNode {
    return this.fine[node - this.cellCount];
  }

  /** The 0.5 m nodes in and over a cell, by sub-cell and then upwards. */
  fineIn(cell: number): readonly number[] {
    return this.flags[cell] & Flag.NearPiece ? (this.fineByCell.get(cell) ?? NO_NODES) : NO_NODES;
  }

  /** Quarter metres east to the middle of a node. */
  quarterX(node: number): number {
    return node < this.cellCount ? this.cellX(node) * 4 + 2 : this.fineNode(node).i * 2 + 1;
  }

  quarterY(node: number): number {
    return node < this.cellCount ? this.cellY(node) * 4 + 2 : this.fineNode(node).j * 2 + 1;
  }

  pointOf(node: number): Point {
    const z = node < this.cellCount ? this.heights[node] : this.fineNode(node).z;
    return [this.quarterX(node) * 250, this.quarterY(node) * 250, z];
  }

  /** The nodes that people use in a sub-cell, lowest first. */
  nodesIn(i: number, j: number): number[] {
    const cell = this.cellAt(i >> 1, j >> 1);
    if (cell < 0) return [];
    const fine = this.fineIn(cell).filter(
      (node) => this.fineNode(node).i === i && this.fineNode(node).j === j,
    );
    return this.flags[cell] & Flag.Split ? fine : [cell, ...fine];
  }

  /** A view with some heights changed, for asking the step rule about ground that is only planned. Costs are today's. */
  supposing(levels: readonly Level[]): Graph {
    const heights = this.heights.slice();
    for (const { x, y, height } of levels) if (contains(this.box, x, y)) heights[this.cellAt(x, y)] = height;
    return Object.assign(Object.create(Graph.prototype), this, { heights });
  }

  typeOf(cell: number): CellType {
    if (cell < 0 || this.cost[cell] === 0) return 'void';
    if (this.flags[cell] & Flag.Hole) return 'drill_hole';
    if (this.flags[cell] & Flag.Built) return 'blocked';
    return this.flags[cell] & Flag.Ramp ? 'ramp' : 'walkable';
  }

  /** Derives the nodes again after the world changed inside `changed`. Neighbours' slopes change with it. */
  patch(changed: Rect): void {
    const rect = clip(grow(cover(changed), 1), this.box);
    this.readSlopes(rect);
    for (const pattern of this.world.patterns) {
      if (!overlaps(pattern.rect, rect)) continue;
      for (const { at, state } of pattern.holes) {
        if (state !== 'planned' && contains(rect, ...at)) this.flags[this.cellAt(...at)] |= Flag.Hole;
      }
    }
    for (const ramp of this.world.ramps) {
      for (const { leg, landing, rect: row } of ramp.oneWay ? rowsOf(ramp.shape).slice(0, ramp.rows) : []) {
        const against = directionOf(leg.dx, leg.dy) ^ (ramp.oneWay === 'down' ? 4 : 0);
        const barred = landing
          ? 0
          : [7, 0, 1].reduce((mask, turn) => mask | (1 << ((against + turn) & 7)), 0);
        eachCell(clip(row, rect), (x, y) => {
          this.noEntry[this.cellAt(x, y)] |= barred;
        });
      }
    }
    for (const piece of this.world.pieces) {
      eachCell(clip(cover(grow(piece.rect, 0.5)), rect), (x, y) => {
        this.flags[this.cellAt(x, y)] |= Flag.NearPiece;
      });
    }
    const { costs } = this.rules.cells;
    const [level, ramp, hole] = [costs.walkable, costs.ramp, costs.drill_hole].map(tenths);
    eachCell(rect, (x, y) => {
      const cell = this.cellAt(x, y);
      const flags = this.flags[cell];
      const groundCost = flags & Flag.Hole ? hole : flags & Flag.Ramp ? ramp : level;
      this.cost[cell] = this.terrain.ground[cell] > Ground.Hollow ? groundCost : 0;
      this.headroom[cell] = OPEN_SKY;
      if (flags & Flag.NearPiece) this.readDecks(cell, x, y);
    });
  }

  /** Clears each cell, then marks it a ramp if it has a neighbour at a climbable grade. */
  private readSlopes(rect: Rect): void {
    const { heights, width, box } = this;
    const { ground } = this.terrain;
    const face = riseLimit(this.rules.cells.faceDegrees, 1);
    const gentle = toMm(this.rules.cells.rampMinRise);
    const judge = (cell: number, other: number): number => {
      if (ground[other] <= Ground.Hollow) return 0;
      const rise = Math.abs(heights[other] - heights[cell]);
      return rise > gentle && rise <= face ? Flag.Ramp : 0;
    };
    eachCell(rect, (x, y) => {
      const cell = this.cellAt(x, y);
      if (this.flags[cell] & Flag.NearPiece) {
        for (const node of this.fineIn(cell)) this.cost[node] = 0;
        this.fineByCell.delete(cell);
      }
      this.noEntry[cell] = 0;
      this.flags[cell] =
        (x + 1 < box.x1 ? judge(cell, cell + 1) : 0) |
        (y + 1 < box.y1 ? judge(cell, cell + width) : 0) |
        (x > box.x0 ? judge(cell, cell - 1) : 0) |
        (y > box.y0 ? judge(cell, cell - width) : 0);
    });
  }

  private readDecks(cell: number, x: number, y: number): void {
    const { decks } = this;
    const z = this.heights[cell];
    const solid = this.cost[cell] > 0;
    const subCells = [0, 1, 2, 3].map((n) => {
      const i = 2 * x + (n & 1);
      const j = 2 * y + (n >> 1);
      return { i, j, room: decks.hasFloor(i, j, z) ? 0 : decks.headroom(i, j, z) };
    });
    this.headroom[cell] = Math.min(OPEN_SKY, ...subCells.map(({ room }) => room));
    if (this.headroom[cell] < DECK_CLEARANCE) this.flags[cell] |= Flag.Built | Flag.Split;
    for (let n = 0; n < 9; n++) {
      const walled = decks.isVertexWalled(2 * x + (n % 3), 2 * y + Math.floor(n / 3), z, z + DECK_CLEARANCE);
      if (walled) this.flags[cell] |= Flag.Split;
    }
    const nodes: number[] = [];
    for (const { i, j, room } of subCells) {
      if (solid && room > 0 && this.flags[cell] & Flag.Split) {
        nodes.push(this.addFine({ i, j, z, deck: false, cell, headroom: room }, this.cost[cell]));
      }
      const levels = decks.floors.at(i, j).map((floor) => floor.bottom);
      for (const level of levels.sort((a, b) => a - b)) {
        if (solid && level < z) continue;
        const node = { i, j, z: level, deck: true, cell, headroom: decks.headroom(i, j, level) };
        nodes.push(this.addFine(node, tenths(this.rules.cells.costs.walkable)));
      }
    }
    this.fineByCell.set(cell, nodes);
  }

  private addFine(node: FineNode, cost: number): number {
    const key = `${node.i},${node.j},${node.deck ? node.z : 'ground'}`;
    const id = this.fineIds.get(key) ?? this.nodeCount;
    this.fineIds.set(key, id);
    this.fine[id - this.cellCount] = node;
    if (id >= this.cost.length) this.cost = enlarged(this.cost, id + this.fine.length + 1024);
    this.cost[id] = cost;
    return id;
  }
}
