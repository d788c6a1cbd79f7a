import { isSameList } from '../base/choosing.ts';
import type { DeckIndex } from '../decks/deck-index.ts';
import { columnOver, DECK_CLEARANCE, type Extent, isColumn } from '../decks/pieces.ts';
import { AMPLE_HEADROOM, headroomAt, isGroundCovered, surfacesAt } from '../decks/surfaces.ts';
import { clip, contains, cover, eachCell, grow, type Point, type Rect } from '../geometry/plane.ts';
import type { Rules } from '../state/content.ts';
import type { PieceOf } from '../state/world.ts';
import { enlarged } from './buffers.ts';
import type { Costs } from './cost.ts';
import { type FineNode, FineNodes } from './fine-nodes.ts';
import { NodeMarks } from './node-marks.ts';
import { Pages } from './pages.ts';

/** What the graph knows of a terrain cell, as bits. */
export const Flag = {
  Ramp: 1,
  Hole: 2,
  /** A low deck, a solid or a wall is in some of it, so it cannot be used whole. */
  Built: 4,
  /** People cross it on 0.5 m nodes: it is built on, a wall touches it, or something bars half of a side. */
  Split: 8,
  /** A piece of some deck is over it or beside it. */
  NearPiece: 16,
  /** In a zone that people, or machines, may leave but not enter. */
  NoPeople: 32,
  NoMachines: 64,
} as const;

/** What a graph is derived from: a mine, or the tile map of `switchback/router`. */
export interface Survey {
  /** The pieces, and the terrain under them. */
  readonly decks: DeckIndex;
  /** Millimetres that people step on or off a deck. */
  readonly deckStep: number;
  readonly hasZones: boolean;
  /** Whether every step can be taken back. */
  readonly isTwoWay: boolean;
  /** An array that is wide enough for its costs. */
  newCosts(length: number): Costs;
  /** Writes the `cost`, `noEntry` and `flags` of the cells in a rect. It leaves `NearPiece` as it is, and clears `Built` and `Split`. */
  readGround(graph: Graph, rect: Rect): void;
  deckCost(node: FineNode): number;
  /** The whole cost of a ride of so many millimetres. */
  rideCost(lift: PieceOf<'lift'>, rise: number): number;
  /** Bit d is set if no step in direction d may enter a cell at this height. Unlike `noEntry`, it never keeps a body from leaving. */
  shutSides?(cell: number, z: number): number;
}

/** As `shutSides`: no step at all may enter. */
export const ALL_SIDES = 0xff;

/** Any more, and a lower bound across the largest site would not fit in 32 bits. */
const MOST_LEAST_COST = 255;
export const OPEN_SKY = 0xffff;
/** The sub-cells that lie in pairs against the four sides of a cell, from its low corner. */
const BORDERS = [
  [-1, 0, -1, 1],
  [2, 0, 2, 1],
  [0, -1, 1, -1],
  [0, 2, 1, 2],
];
const NO_NODES: readonly number[] = [];

/**
 * The nodes of the one graph. Terrain cells come first, row by row; 0.5 m nodes follow. Which steps
 * join them depends on the body, and is the business of `StepRule`.
 */
export class Graph {
  readonly box: Rect;
  /** The box again, as integers. A rect may hold fractions, so engines keep its sides as floats, which are slow to index by. */
  readonly west: number;
  readonly north: number;
  readonly width: number;
  private readonly rows: number;
  readonly cellCount: number;
  readonly heights: Int32Array;
  readonly flags: Uint8Array;
  /** Millimetres clear over the whole of each cell. */
  readonly headroom: Uint16Array;
  /** By cell: bit d is set if no step in direction d may start or end there. */
  readonly noEntry: Uint8Array;
  readonly decks: DeckIndex;
  readonly survey: Survey;
  /** By node, in the survey's units, which for a mine are tenths; 0 where there is nothing to stand on. */
  cost: Costs;
  /** No node costs less, or ever has. */
  leastCost: number;
  readonly fine: FineNodes;
  readonly pages: Pages;
  /** Whoever uses them resets them first. */
  readonly marks = new NodeMarks();
  /** Goes up with each patch. */
  revision = 0;

  /** `read` fills it in. By default the whole site is surveyed. */
  constructor(survey: Survey, read = (graph: Graph): unknown => graph.patch(columnOver(graph.box))) {
    this.survey = survey;
    this.decks = survey.decks;
    this.leastCost = MOST_LEAST_COST;
    this.box = this.decks.terrain.box;
    this.west = this.box.x0 | 0;
    this.north = this.box.y0 | 0;
    this.width = (this.box.x1 - this.west) | 0;
    this.rows = (this.box.y1 - this.north) | 0;
    this.heights = this.decks.terrain.heights;
    this.cellCount = this.heights.length;
    this.flags = new Uint8Array(this.cellCount);
    this.headroom = new Uint16Array(this.cellCount);
    this.noEntry = new Uint8Array(this.cellCount);
    this.cost = survey.newCosts(this.cellCount);
    this.fine = new FineNodes(this.cellCount);
    this.pages = new Pages(this.width, this.cellCount);
    read(this);
  }

  get nodeCount(): number {
    return this.fine.end;
  }

  get rules(): Rules {
    return this.decks.content.rules;
  }

  get hasZones(): boolean {
    return this.survey.hasZones;
  }

  get isTwoWay(): boolean {
    return this.survey.isTwoWay;
  }

  /** The node of a terrain cell, or -1 outside the box. */
  cellAt(x: number, y: number): number {
    const column = (x | 0) - this.west;
    const row = (y | 0) - this.north;
    return column >= 0 && column < this.width && row >= 0 && row < this.rows ? row * this.width + column : -1;
  }

  cellX(cell: number): number {
    return ((cell | 0) % this.width) + this.west;
  }

  cellY(cell: number): number {
    return (((cell | 0) / this.width) | 0) + this.north;
  }

  /** The terrain cell that a node is, or lies in. */
  cellOfNode(node: number): number {
    return node < this.cellCount ? node : this.fineNode(node).cell;
  }

  fineNode(node: number): FineNode {
    return this.fine.get(node);
  }

  isDeck(node: number): boolean {
    return node >= this.cellCount && this.fineNode(node).deck;
  }

  /** The flight or lift that a node is on. */
  connectorAt(node: number): FineNode['on'] {
    return node >= this.cellCount ? this.fineNode(node).on : undefined;
  }

  /** The 0.5 m nodes in and over a cell, by sub-cell and then upwards. */
  fineIn(cell: number): readonly number[] {
    return this.flags[cell] & Flag.NearPiece ? this.fine.inCell(cell) : NO_NODES;
  }

  /** Quarter metres east to the middle of a node. */
  quarterX(node: number): number {
    return node < this.cellCount ? this.cellX(node) * 4 + 2 : this.fine.iOf(node) * 2 + 1;
  }

  quarterY(node: number): number {
    return node < this.cellCount ? this.cellY(node) * 4 + 2 : this.fine.jOf(node) * 2 + 1;
  }

  heightOf(node: number): number {
    return node < this.cellCount ? this.heights[node] : this.fine.zOf(node);
  }

  pointOf(node: number): Point {
    return [this.quarterX(node) * 250, this.quarterY(node) * 250, this.heightOf(node)];
  }

  /** The nodes that people use in a sub-cell, lowest first. */
  nodesIn(i: number, j: number): readonly number[] {
    const cell = this.cellAt(i >> 1, j >> 1);
    if (cell < 0) return [];
    const fine = this.fine.stack(cell, i, j);
    return this.flags[cell] & Flag.Split ? fine : [cell, ...fine];
  }

  /** Derives the nodes again after the world changed inside `changed`. Returns whether any cell itself may differ. */
  patch(changed: Extent): boolean {
    this.revision++;
    // Ground changes its neighbours' slopes. A piece changes only the cells that it is over or beside.
    const rect = clip(
      isColumn(changed) ? grow(cover(changed.rect), 1) : cover(grow(changed.rect, 0.5)),
      this.box,
    );
    const before = isColumn(changed) ? undefined : this.summarise(rect);
    this.readCells(rect, changed);
    return !before || this.summarise(rect).some((value, n) => value !== before[n]);
  }

  private summarise(rect: Rect): number[] {
    const values: number[] = [];
    eachCell(rect, (x, y) => {
      const cell = this.cellAt(x, y);
      values.push(this.flags[cell], this.cost[cell], this.headroom[cell]);
    });
    return values;
  }

  readCells(rect: Rect, changed: Extent): void {
    this.survey.readGround(this, rect);
    eachCell(rect, (x, y) => {
      const cell = this.cellAt(x, y);
      this.noteCost(this.cost[cell]);
      this.headroom[cell] = OPEN_SKY;
      if (this.decks.isNear(x, y)) {
        this.readCover(cell, x, y);
        this.readDecks(cell, x, y, changed);
      } else if (this.flags[cell] & Flag.NearPiece) {
        this.readDecks(cell, x, y, columnOver(rect));
        this.flags[cell] ^= Flag.NearPiece;
      }
    });
  }

  private noteCost(cost: number): void {
    if (cost > 0 && cost < this.leastCost) this.leastCost = cost;
  }

  /** What the pieces in, over and against a cell leave of it. */
  private readCover(cell: number, x: number, y: number): void {
    const { decks } = this;
    const z = this.heights[cell];
    let room = OPEN_SKY;
    for (let n = 0; n < 4; n++) {
      room = Math.min(room, this.groundRoom(2 * x + (n & 1), 2 * y + (n >> 1), z));
      // The four half-edges that meet in its middle.
      const barriers = decks.barriersOn(n >> 1, 2 * x + (n === 0 ? 0 : 1), 2 * y + (n === 2 ? 0 : 1));
      for (let at = 0; at < barriers.length; at += 2) {
        if (barriers[at + 1] > z) room = Math.min(room, Math.max(0, barriers[at] - z));
      }
    }
    this.headroom[cell] = room;
    this.flags[cell] |= Flag.NearPiece;
    if (room < DECK_CLEARANCE) this.flags[cell] |= Flag.Built | Flag.Split;
    else if (this.isHemmedIn(2 * x, 2 * y, z)) this.flags[cell] |= Flag.Split;
  }

  private groundRoom(i: number, j: number, z: number): number {
    return isGroundCovered(this.decks, i, j, z) ? 0 : headroomAt(this.decks, i, j, { z }, OPEN_SKY);
  }

  /** Whether a body would need to stand off the middle of a cell to get by what is against it. */
  private isHemmedIn(i: number, j: number, z: number): boolean {
    const { decks } = this;
    for (let n = 0; n < 9; n++) {
      if (decks.isVertexWalled(i + (n % 3), j + Math.floor(n / 3), z, z + DECK_CLEARANCE)) return true;
    }
    const isOpen = (di: number, dj: number, level: number): boolean =>
      headroomAt(decks, i + di, j + dj, { z: level }, DECK_CLEARANCE) === DECK_CLEARANCE;
    const levels = [z, z + this.survey.deckStep];
    return BORDERS.some(([a, b, c, d]) =>
      levels.some((level) => isOpen(a, b, level) !== isOpen(c, d, level)),
    );
  }

  /** Makes a cell's 0.5 m nodes anew: those on the ground, and those of decks that a change affects. */
  private readDecks(cell: number, x: number, y: number, changed: Extent): void {
    const { decks, fine } = this;
    const from = changed.bottom - AMPLE_HEADROOM;
    const { top } = changed;
    const ground = this.heights[cell];
    const isSplit = this.cost[cell] > 0 && (this.flags[cell] & Flag.Split) !== 0;
    for (let n = 0; n < 4; n++) {
      const i = 2 * (x | 0) + (n & 1);
      const j = 2 * (y | 0) + (n >> 1);
      const old = fine.stack(cell, i, j);
      // The ground's node, if there is one, is the lowest.
      const first = old.length > 0 && !fine.get(old[0]).deck ? 1 : 0;
      const isInside = isColumn(changed) || contains(changed.rect, i / 2, j / 2);
      const room = isSplit ? Math.min(AMPLE_HEADROOM, this.groundRoom(i, j, ground)) : 0;
      if (!isInside && first === Math.sign(room)) continue;
      const start = isInside ? Math.max(first, fine.indexOf(old, from)) : first;
      const end = isInside ? Math.max(first, fine.indexOf(old, top + 1)) : first;
      for (let at = 0; at < end; at++) if (at < first || at >= start) this.cost[old[at]] = 0;
      const stack: number[] = [];
      if (room > 0)
        stack.push(
          this.addFine({ i, j, size: 1, z: ground, deck: false, cell, headroom: room, on: undefined }),
        );
      for (let at = first; at < start; at++) stack.push(old[at]);
      for (const surface of isInside ? surfacesAt(decks, i, j, from, top) : []) {
        const headroom = headroomAt(decks, i, j, surface, AMPLE_HEADROOM);
        stack.push(this.addFine({ i, j, size: 1, z: surface.z, deck: true, cell, headroom, on: surface.on }));
      }
      for (let at = end; at < old.length; at++) stack.push(old[at]);
      if (!isSameList(stack, old)) fine.setStack(cell, i, j, stack);
    }
  }

  private addFine(node: FineNode): number {
    const id = this.fine.put(node);
    if (id >= this.cost.length) this.cost = enlarged(this.cost, id + ((id - this.cellCount) >> 1) + 1024);
    this.cost[id] = node.deck ? this.survey.deckCost(node) : this.cost[node.cell];
    this.noteCost(this.cost[id]);
    return id;
  }
}
