import { STRIDE_RISE } from '../decks/clearance.ts';
import { columnOver, type Extent } from '../decks/pieces.ts';
import { AMPLE_HEADROOM } from '../decks/surfaces.ts';
import { clip, cover, DX, DY, directionOf, eachCell, grow, type Rect } from '../geometry/plane.ts';
import { type Body, fitsSubCell, usesDecks } from './body.ts';
import { enlarged } from './buffers.ts';
import { type Costs, DIAGONAL, STRAIGHT } from './cost.ts';
import { Flag, type Graph } from './graph.ts';
import { LINK, Links } from './links.ts';
import type { StepRule } from './step-rule.ts';

/** Deriving a cell takes about as long as searching this many. */
const BUILD_WEIGHT = 3;

/** The bit of a cell's steps that leads to the cell before it. */
export const WEST = 1 << 4;

/** What a patch really altered. */
interface Change {
  /** Nodes at either end of a step that came or went, or that the body now can or cannot stand on. */
  altered: number[];
  /** Nodes with a step that is new or cheaper. */
  opened: number[];
}

/** As bits: the directions in which a cell has a neighbour. */
export function directionsInside(box: Rect, x: number, y: number): number {
  return (
    (y === box.y0 ? 0x1f : 0xff) &
    (y === box.y1 - 1 ? 0xf1 : 0xff) &
    (x === box.x0 ? 0xc7 : 0xff) &
    (x === box.x1 - 1 ? 0x7c : 0xff)
  );
}

type EdgeVisitor = (other: number, cost: number) => void;

/** All that a change can make a difference to: one cell for slopes and walls, one for the step, and the footprint. */
export function influenceOf(body: Body, { rect, bottom, top }: Extent): Extent {
  return {
    rect: grow(cover(rect), 2 + (body.cells >> 1)),
    bottom: bottom - AMPLE_HEADROOM - STRIDE_RISE,
    top: top + STRIDE_RISE,
  };
}

/** Where links are derived: on the decks in an extent, and on the ground under it, unless that is too low. */
interface LinkExtent extends Extent {
  lowestGround?: number;
}

/** Holds an end of every link that a change can make a difference to. */
function linksNear(body: Body, extent: Extent, cellsDiffer: boolean): LinkExtent {
  const { bottom, top } = influenceOf(body, extent);
  const rect = grow(cellsDiffer ? grow(cover(extent.rect), 1) : grow(extent.rect, 0.25), body.cells >> 1);
  if (cellsDiffer || !fitsSubCell(body)) return { rect, bottom, top };
  // A slim body's link has both ends beside whatever it meets, and its head reaches that from the higher one.
  const lowest = extent.bottom - body.height + 1;
  return { rect, bottom: lowest, top, lowestGround: lowest };
}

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
  readonly links = new Links();
  /** By node: its cost when last derived, or 0 if the body cannot stand there. */
  stands: Costs;
  /** Room for one node's links while they are derived. */
  private readonly entries: number[] = [];
  /** The first row not yet derived. */
  private unbuilt: number;

  constructor(rule: StepRule) {
    const { graph } = rule;
    this.graph = graph;
    this.rule = rule;
    this.offsets = Int32Array.from(DX, (dx, dir) => dx + DY[dir] * graph.width);
    this.out = new Uint8Array(graph.cellCount);
    this.into = new Uint8Array(graph.cellCount);
    this.linked = new Uint8Array(graph.cellCount);
    this.stands = graph.survey.newCosts(graph.cellCount);
    this.unbuilt = graph.box.y0;
  }

  get isBuilt(): boolean {
    return this.unbuilt === this.graph.box.y1;
  }

  /** Derives about `budget` more cells, row by row, and returns how many. Nothing may be asked until all are. */
  build(budget: number): number {
    const { box, width } = this.graph;
    if (this.isBuilt) return 0;
    const rows = Math.min(box.y1 - this.unbuilt, Math.ceil(budget / width / BUILD_WEIGHT));
    // The last row done had nothing south of it yet.
    const strip = { ...box, y0: Math.max(box.y0, this.unbuilt - 1), y1: this.unbuilt + rows };
    this.unbuilt += rows;
    const nodes = this.derive([strip], [columnOver(strip)]);
    return (rows * width + nodes) * BUILD_WEIGHT;
  }

  /** In place of `build`, once the steps between cells have been carried over: derives only those in some rects, and the links in others. */
  finish(edges: readonly Rect[], built: readonly Extent[]): void {
    this.unbuilt = this.graph.box.y1;
    this.derive(edges, built);
  }

  canStand(node: number): boolean {
    return this.stands[node] > 0;
  }

  eachOut(node: number, visit: EdgeVisitor): void {
    const { cost, cellCount } = this.graph;
    const mask = node < cellCount ? this.out[node] : 0;
    for (let dir = 0; dir < 8; dir++) {
      const other = node + this.offsets[dir];
      if ((mask >> dir) & 1) visit(other, (dir & 1 ? DIAGONAL : STRAIGHT) * cost[other]);
    }
    if (this.hasLinks(node)) this.links.each(node, LINK.out, visit);
  }

  eachInto(node: number, visit: EdgeVisitor): void {
    const { cost, cellCount } = this.graph;
    const mask = node < cellCount ? this.into[node] : 0;
    for (let dir = 0; dir < 8; dir++) {
      if ((mask >> dir) & 1) visit(node + this.offsets[dir], (dir & 1 ? DIAGONAL : STRAIGHT) * cost[node]);
    }
    if (this.hasLinks(node)) this.links.each(node, LINK.back, visit);
  }

  hasLinks(node: number): boolean {
    return node >= this.graph.cellCount || this.linked[node] === 1;
  }

  /** The cost of one step, or 0 if the body may not take it. */
  stepCost(from: number, to: number): number {
    const { cost, cellCount } = this.graph;
    if (from >= cellCount || to >= cellCount) return this.links.costOf(from, to);
    const south = to - from > 1 ? 1 : to - from < -1 ? -1 : 0;
    const east = to - from - south * this.graph.width;
    const dir = east < -1 || east > 1 ? -1 : directionOf(east, south);
    return dir >= 0 && (this.out[from] >> dir) & 1 ? (dir & 1 ? DIAGONAL : STRAIGHT) * cost[to] : 0;
  }

  /**
   * Asks the rule again around all the parts of one change, and returns what came out differently. `cellsDiffer` is what
   * the graph said of it. While the rows are being derived, it mends those that are done, and nobody needs to be told.
   */
  patch(changed: readonly Extent[], cellsDiffer: boolean, costOnly = false): Change {
    const change: Change = { altered: [], opened: [] };
    const { rule } = this;
    const { body } = rule;
    const felt = cellsDiffer ? changed : changed.filter((extent) => rule.mayFeel(extent));
    const areas = felt.map((extent) => (costOnly ? cover(extent.rect) : influenceOf(body, extent).rect));
    const linked = usesDecks(body) ? changed.map((extent) => linksNear(body, extent, cellsDiffer)) : [];
    this.derive(areas, linked, change);
    return this.isBuilt ? change : { altered: [], opened: [] };
  }

  /**
   * Derives the cells in some rects and the links in some extents, and returns how many nodes have links among them.
   * A step is judged only between places that the body can stand on, so all of those are settled before any step is.
   */
  private derive(areas: readonly Rect[], extents: readonly LinkExtent[], change?: Change): number {
    const done = { ...this.graph.box, y1: this.unbuilt };
    const rects = areas.map((area) => clip(area, done));
    const nodes = new Set<number>();
    for (const rect of rects) this.standOnCells(rect, change);
    for (const extent of usesDecks(this.rule.body) ? extents : [])
      this.standOnNodes({ ...extent, rect: clip(extent.rect, done) }, nodes, change);
    for (const rect of rects) this.deriveSteps(rect, change);
    this.deriveLinks(nodes, change);
    return nodes.size;
  }

  private standOnCells(rect: Rect, change?: Change): void {
    const { graph, rule, stands } = this;
    eachCell(rect, (x, y) => {
      const cell = graph.cellAt(x, y);
      const cost = rule.canStand(cell) ? graph.cost[cell] : 0;
      if (cost > 0 !== stands[cell] > 0) change?.altered.push(cell);
      // A dearer cell can lessen the weight of a step off a flight, which costs what the flight does.
      if (cost > 0 && (cost < stands[cell] || (cost > stands[cell] && this.linked[cell])))
        change?.opened.push(cell);
      stands[cell] = cost;
    });
  }

  private deriveSteps(rect: Rect, change?: Change): void {
    const { graph, rule, stands, out, into, offsets } = this;
    const { box } = graph;
    for (let y = rect.y0; y < rect.y1; y++) {
      for (let x = rect.x0, cell = graph.cellAt(x, y); x < rect.x1; x++, cell++) {
        const inBox = directionsInside(box, x, y);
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
  }

  /** Settles the 0.5 m nodes that overlap an extent, and adds them to `nodes` with the cells that may have links. */
  private standOnNodes(
    { rect, bottom, top, lowestGround = Number.NEGATIVE_INFINITY }: LinkExtent,
    nodes: Set<number>,
    change?: Change,
  ): void {
    const { graph, rule } = this;
    this.stands = enlarged(this.stands, graph.cost.length);
    const { x0, y0, x1, y1 } = rect;
    eachCell(cover(rect), (x, y) => {
      const cell = graph.cellAt(x, y);
      if (graph.heights[cell] >= lowestGround && (this.linked[cell] || this.touchesPiece(cell)))
        nodes.add(cell);
      // This includes nodes that have gone, whose links must go too.
      for (const node of graph.fine.everIn(cell)) {
        const i = graph.fine.iOf(node);
        const j = graph.fine.jOf(node);
        const z = graph.fine.zOf(node);
        if (i + 1 <= 2 * x0 || i >= 2 * x1 || j + 1 <= 2 * y0 || j >= 2 * y1 || z < lowestGround) continue;
        if ((z < bottom || z > top) && graph.isDeck(node)) continue;
        const cost = rule.canStand(node) ? graph.cost[node] : 0;
        if (cost > 0 !== this.stands[node] > 0) change?.altered.push(node);
        if (cost > 0 && cost !== this.stands[node]) change?.opened.push(node);
        this.stands[node] = cost;
        nodes.add(node);
      }
    });
  }

  /** After a change, one end of any link that came or went is among these nodes, and the other is found from there. */
  private deriveLinks(nodes: Set<number>, change?: Change): void {
    const { rule, links, entries } = this;
    let node = 0;
    let length = 0;
    const add = (other: number, out: number, back: number): void => {
      entries[length + LINK.other] = other;
      entries[length + LINK.out] = out;
      entries[length + LINK.back] = back;
      entries[length + LINK.dir] = rule.directionBetween(node, other);
      length += LINK.size;
    };
    const note = (other: number, isOpening: boolean): void => {
      if (!change) return;
      if (change.altered.at(-1) !== node) change.altered.push(node);
      if (isOpening && change.opened.at(-1) !== node) change.opened.push(node);
      nodes.add(other);
    };
    for (node of nodes) {
      length = 0;
      if (this.stands[node] > 0) rule.eachLink(node, add);
      if (node < this.graph.cellCount) this.linked[node] = Math.sign(length);
      links.write(node, entries, length, note);
    }
  }

  /** Whether a cell or any of its neighbours is near a piece. */
  private touchesPiece(cell: number): boolean {
    const { flags } = this.graph;
    let near = flags[cell];
    for (let dir = 0; dir < 8; dir++) near |= flags[cell + this.offsets[dir]] ?? 0;
    return (near & Flag.NearPiece) !== 0;
  }
}
