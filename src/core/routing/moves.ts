import { clip, cover, DX, DY, eachCell, grow, overlaps, type Rect } from '../geometry/plane.ts';
import { usesDecks } from './body.ts';
import { DIAGONAL, STRAIGHT } from './cost.ts';
import { Flag, type Graph } from './graph.ts';
import type { StepRule } from './step-rule.ts';

/** A step to or from a 0.5 m node, seen from one end. */
export interface Link {
  node: number;
  cost: number;
  /** The nearest of the eight directions, from this end to the other. */
  dir: number;
}

export interface Links {
  out: Link[];
  into: Link[];
}

/** Deriving a cell takes about as long as searching this many. */
const BUILD_WEIGHT = 3;

/** What a patch really altered. */
export interface Change {
  /** Cells at either end of a step that came or went, or that the body now can or cannot stand on. */
  altered: number[];
  /** Nodes with a step that is new or cheaper. */
  opened: number[];
}

export type EdgeVisitor = (other: number, cost: number) => void;

/** The step rule's answers for one body, kept for the whole graph. */
export class Moves {
  readonly graph: Graph;
  readonly rule: StepRule;
  /** From a cell to its neighbour in each direction, as an offset in node numbers. */
  readonly offsets: Int32Array;
  /** By cell: bit d is set if the body may step to the whole cell in direction d. */
  readonly out: Uint8Array;
  /** By cell: bit d is set if the body may step here from the whole cell in direction d. */
  readonly into: Uint8Array;
  /** By cell: 1 if it has links as well. */
  readonly linked: Uint8Array;
  readonly links: Map<number, Links>;
  /** By cell: its cost when last derived, or 0 if the body cannot stand there. */
  private readonly stands: Uint8Array;
  /** The first row not yet derived. */
  private unbuilt: number;
  /** Changes that came while rows were still being derived. */
  private readonly owed: Rect[] = [];

  /** With `like`, starts as a copy of other moves over the same graph, ready to be patched where they differ. */
  constructor(rule: StepRule, like?: Moves) {
    const { graph } = rule;
    this.graph = graph;
    this.rule = rule;
    this.offsets = Int32Array.from(DX, (dx, dir) => dx + DY[dir] * graph.width);
    this.out = like?.out.slice() ?? new Uint8Array(graph.cellCount);
    this.into = like?.into.slice() ?? new Uint8Array(graph.cellCount);
    this.linked = like?.linked.slice() ?? new Uint8Array(graph.cellCount);
    this.stands = like?.stands.slice() ?? new Uint8Array(graph.cellCount);
    this.links = new Map(like?.links);
    this.unbuilt = like ? graph.box.y1 : graph.box.y0;
  }

  /** Derives about `budget` more cells, row by row, and returns how many. Nothing may be asked until all are. */
  build(budget: number): number {
    const { box, width } = this.graph;
    if (this.unbuilt === box.y1) return 0;
    const rows = Math.min(box.y1 - this.unbuilt, Math.ceil(budget / width / BUILD_WEIGHT));
    // The last row done had nothing south of it yet.
    this.derive({ ...box, y0: Math.max(box.y0, this.unbuilt - 1), y1: this.unbuilt + rows });
    this.unbuilt += rows;
    if (this.unbuilt === box.y1) for (const rect of this.owed.splice(0)) this.patch(rect);
    return rows * width * BUILD_WEIGHT;
  }

  canStand(node: number): boolean {
    return node < this.graph.cellCount ? this.stands[node] > 0 : this.rule.canStand(node);
  }

  eachOut(node: number, visit: EdgeVisitor): void {
    const { cost, cellCount } = this.graph;
    const mask = node < cellCount ? this.out[node] : 0;
    for (let dir = 0; dir < 8; dir++) {
      const other = node + this.offsets[dir];
      if ((mask >> dir) & 1) visit(other, (dir & 1 ? DIAGONAL : STRAIGHT) * cost[other]);
    }
    for (const link of this.linksOf(node)?.out ?? []) visit(link.node, link.cost);
  }

  eachInto(node: number, visit: EdgeVisitor): void {
    const { cost, cellCount } = this.graph;
    const mask = node < cellCount ? this.into[node] : 0;
    for (let dir = 0; dir < 8; dir++) {
      if ((mask >> dir) & 1) visit(node + this.offsets[dir], (dir & 1 ? DIAGONAL : STRAIGHT) * cost[node]);
    }
    for (const link of this.linksOf(node)?.into ?? []) visit(link.node, link.cost);
  }

  linksOf(node: number): Links | undefined {
    return node >= this.graph.cellCount || this.linked[node] ? this.links.get(node) : undefined;
  }

  /** The cost of one step, or 0 if the body may not take it. */
  stepCost(from: number, to: number): number {
    const { cost, cellCount } = this.graph;
    if (from >= cellCount || to >= cellCount)
      return this.linksOf(from)?.out.find((link) => link.node === to)?.cost ?? 0;
    const dir = this.offsets.indexOf(to - from);
    return dir >= 0 && (this.out[from] >> dir) & 1 ? (dir & 1 ? DIAGONAL : STRAIGHT) * cost[to] : 0;
  }

  /** Asks the rule again around a change, and returns what came out differently. */
  patch(changed: Rect): Change {
    const change: Change = { altered: [], opened: [] };
    if (this.unbuilt < this.graph.box.y1) {
      this.owed.push(changed);
      return change;
    }
    // One cell for slopes and walls, one for the step, and the rest for the footprint.
    const near = grow(cover(changed), 2 + (this.rule.body.cells >> 1));
    // A flight of stairs carries a change at one landing to the other.
    const reached = usesDecks(this.rule.body)
      ? [...this.graph.decks.flights].map(({ rect }) => grow(cover(rect), 1))
      : [];
    const rects = [near, ...reached.filter((rect) => overlaps(rect, near))];
    for (const rect of rects) this.derive(clip(rect, this.graph.box), change);
    return change;
  }

  private derive(rect: Rect, change?: Change): void {
    const { graph, rule, stands, out, into, offsets } = this;
    const { box } = graph;
    eachCell(rect, (x, y) => {
      const cell = graph.cellAt(x, y);
      const cost = rule.canStand(cell) ? graph.cost[cell] : 0;
      if (cost > 0 !== stands[cell] > 0) change?.altered.push(cell);
      if (cost > 0 && cost < stands[cell]) change?.opened.push(cell);
      stands[cell] = cost;
    });
    for (let y = rect.y0; y < rect.y1; y++) {
      const rowMask = (y === box.y0 ? 0x1f : 0xff) & (y === box.y1 - 1 ? 0xf1 : 0xff);
      for (let x = rect.x0, cell = graph.cellAt(x, y); x < rect.x1; x++, cell++) {
        const inBox = rowMask & (x === box.x0 ? 0xc7 : 0xff) & (x === box.x1 - 1 ? 0x7c : 0xff);
        let mask = 0;
        for (let dir = 0; dir < 8 && stands[cell]; dir++) {
          if ((inBox >> dir) & 1 && stands[cell + offsets[dir]] && rule.canCross(cell, dir)) mask |= 1 << dir;
        }
        for (let dir = 0, flipped = mask ^ out[cell]; flipped >> dir; dir++) {
          if (((flipped >> dir) & 1) === 0) continue;
          into[cell + offsets[dir]] ^= 1 << (dir ^ 4);
          change?.altered.push(cell, cell + offsets[dir]);
        }
        if (mask & ~out[cell]) change?.opened.push(cell);
        out[cell] = mask;
      }
    }
    if (usesDecks(rule.body)) this.deriveLinks(rect, change);
  }

  private deriveLinks(rect: Rect, change?: Change): void {
    const { graph } = this;
    const cells = new Set<number>();
    eachCell(clip(grow(rect, 1), graph.box), (x, y) => {
      const cell = graph.cellAt(x, y);
      if (this.linked[cell]) cells.add(cell);
      if (graph.flags[cell] & Flag.NearPiece) {
        eachCell(clip({ x0: x - 1, y0: y - 1, x1: x + 2, y1: y + 2 }, rect), (nearX, nearY) => {
          cells.add(graph.cellAt(nearX, nearY));
        });
      }
    });
    for (const cell of cells) {
      this.linked[cell] = this.link(cell) ? 1 : 0;
      for (const node of graph.fineIn(cell)) this.link(node);
      change?.altered.push(cell);
      change?.opened.push(cell, ...graph.fineIn(cell));
    }
  }

  private link(node: number): boolean {
    const { rule } = this;
    const others = rule.canStand(node) ? rule.fineCandidates(node) : [];
    const linksBy = (costOf: (other: number) => number): Link[] =>
      others
        .map((other) => ({ node: other, cost: costOf(other), dir: rule.directionBetween(node, other) }))
        .filter((link) => link.cost > 0);
    const out = linksBy((other) => rule.fineStep(node, other));
    const into = linksBy((other) => rule.fineStep(other, node));
    if (out.length + into.length > 0) this.links.set(node, { out, into });
    else this.links.delete(node);
    return this.links.has(node);
  }
}
