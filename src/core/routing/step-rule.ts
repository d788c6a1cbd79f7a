import { STRIDE_RISE } from '../decks/clearance.ts';
import type { Extent } from '../decks/pieces.ts';
import { clip, contains, cover, DX, DY, directionOf, eachCell, grow, type Rect } from '../geometry/plane.ts';
import type { PieceOf } from '../state/world.ts';
import { type Body, overhang, usesDecks } from './body.ts';
import { stepLength } from './cost.ts';
import type { FineNode } from './fine-nodes.ts';
import { ALL_SIDES, Flag, type Graph } from './graph.ts';
import { Passage } from './passage.ts';
import { WideRule } from './wide-rule.ts';

/** Takes the costs of the step out to another node and of the step back; 0 for one that may not be taken. */
type LinkVisitor = (other: number, out: number, back: number) => void;

/** Cells taken to be shut or open for one question, whatever stands on them. Shut wins. */
export interface WhatIf {
  block?: readonly Rect[];
  free?: readonly Rect[];
}

function emptySquare(): FineNode {
  return { i: 0, j: 0, size: 2, z: 0, deck: false, cell: 0, headroom: 0, on: undefined };
}

/** The one rule for where a body may stand and which steps it may take. */
export class StepRule {
  readonly graph: Graph;
  readonly body: Body;
  /** The flags that take a whole cell away from this body. */
  private readonly barred: number;
  private readonly whatIf?: WhatIf;
  private readonly passage: Passage;
  private readonly wide?: WideRule;
  /** Stand-ins for two whole cells. */
  private readonly squares = [emptySquare(), emptySquare()];

  constructor(graph: Graph, body: Body, whatIf?: WhatIf) {
    this.graph = graph;
    this.body = body;
    this.barred = usesDecks(body) ? Flag.Split : Flag.Built;
    this.whatIf = whatIf;
    this.passage = new Passage(graph, body, (cell) => this.supposed(cell) < 0);
    this.wide =
      usesDecks(body) && body.cells > 1
        ? new WideRule(graph, body, {
            canStand: (node) => this.isRoomAt(node),
            joins: (from, to) => this.passage.joins(this.squareOf(from, 0), this.squareOf(to, 1)),
          })
        : undefined;
  }

  canStand(node: number): boolean {
    const { graph, body } = this;
    if (body.cells === 1) return this.isRoomAt(node);
    if (this.wide?.isNearPiece(graph.cellOfNode(node))) return this.wide.under(node) !== null;
    if (node >= graph.cellCount) return false;
    const x = graph.cellX(node) - overhang(body);
    const y = graph.cellY(node) - overhang(body);
    const last = body.cells - 1;
    const corner = graph.cellAt(x, y);
    if (corner < 0 || graph.cellAt(x + last, y + last) < 0) return false;
    const { heights, width, flags } = graph;
    for (let row = 0; row <= last; row++) {
      for (let column = 0; column <= last; column++) {
        const cell = corner + row * width + column;
        if (!this.isOpen(cell)) return false;
        if (column > 0 && Math.abs(heights[cell] - heights[cell - 1]) > body.twist) return false;
        if (row > 0 && Math.abs(heights[cell] - heights[cell - width]) > body.twist) return false;
        if ((flags[cell] & Flag.NearPiece) === 0) continue;
        if ((column > 0 && !this.opens(cell - 1, cell)) || (row > 0 && !this.opens(cell - width, cell)))
          return false;
      }
    }
    return true;
  }

  /** Whether the body, able to stand on a cell and on its neighbour in direction `dir`, may step across. */
  canCross(cell: number, dir: number): boolean {
    const { graph, body } = this;
    const { heights } = graph;
    const dx = DX[dir];
    const dy = DY[dir] * graph.width;
    if (((graph.noEntry[cell] | graph.noEntry[cell + dx + dy]) >> dir) & 1) return false;
    if (graph.hasZones && this.trespasses(cell, cell + dx + dy)) return false;
    if (this.wide && [0, dx, dy, dx + dy].some((by) => this.wide?.isNearPiece(cell + by)))
      return (
        this.wide.allows(cell, cell + dx + dy) &&
        this.passage.joins(this.squareOf(cell, 0), this.squareOf(cell + dx + dy, 1))
      );
    if (graph.survey.shutSides && this.entersShutSide(cell + dx + dy, dir)) return false;
    const rise = Math.abs(heights[cell + dx + dy] - heights[cell]);
    const built = (graph.flags[cell] | graph.flags[cell + dx] | graph.flags[cell + dy]) & Flag.NearPiece;
    if ((dir & 1) === 0) return rise <= body.rise && (!built || this.opens(cell, cell + dx + dy));
    if (rise > body.diagonalRise || !body.diagonals) return false;
    if (!body.weaves && !this.climbsVia(cell, dx, dy) && !this.climbsVia(cell, dy, dx)) return false;
    if (
      built &&
      usesDecks(body) &&
      Math.max(
        this.supposed(cell),
        this.supposed(cell + dx),
        this.supposed(cell + dy),
        this.supposed(cell + dx + dy),
      ) <= 0
    ) {
      return this.passage.joins(this.squareOf(cell, 0), this.squareOf(cell + dx + dy, 1));
    }
    // A diagonal sweeps two cells that are under the body neither before nor after it.
    const behind = -overhang(body);
    const ahead = behind + body.cells - 1;
    const leadX = dx > 0 ? ahead : behind;
    const leadY = (dy > 0 ? ahead : behind) * graph.width;
    const trailX = dx > 0 ? behind : ahead;
    const trailY = (dy > 0 ? behind : ahead) * graph.width;
    return this.isClearSide(cell + leadX + trailY, dx, dy) && this.isClearSide(cell + trailX + leadY, dy, dx);
  }

  /**
   * Whether pieces that have left every cell's flags and headroom as they were could still alter a step between
   * cells. They must be lower than the body's head, and for a machine they must be walls between two open cells.
   */
  mayFeel({ rect, bottom }: Extent): boolean {
    const { graph, body } = this;
    const near = clip(cover(grow(rect, usesDecks(body) ? 1 : 0.25)), graph.box);
    let isLow = false;
    let isBetween = usesDecks(body);
    eachCell(near, (x, y) => {
      const cell = graph.cellAt(x, y);
      if (!this.isOpen(cell)) return;
      isLow ||= graph.heights[cell] + body.height > bottom;
      isBetween ||=
        (x > near.x0 && y + 1 > rect.y0 && y < rect.y1 && this.isOpen(cell - 1)) ||
        (y > near.y0 && x + 1 > rect.x0 && x < rect.x1 && this.isOpen(cell - graph.width));
    });
    return isLow && isBetween;
  }

  /** Visits each step to or from a 0.5 m node that has this node at one end, in an order fixed by place. */
  eachLink(node: number, visit: LinkVisitor): void {
    const { graph } = this;
    const { i, j, size, z, on } = this.squareOf(node, 0);
    const reach = Math.max(STRIDE_RISE, this.body.diagonalRise);
    for (let row = j - 1; row <= j + size; row++) {
      for (let column = i - 1; column <= i + size; column++) {
        const cell = graph.cellAt(column >> 1, row >> 1);
        if (cell < 0 || (column >= i && column < i + size && row >= j && row < j + size)) continue;
        const isCorner = (column === i - 1 || (column & 1) === 0) && (row === j - 1 || (row & 1) === 0);
        if (size === 1 && isCorner) this.link(node, cell, visit);
        if ((graph.flags[cell] & Flag.NearPiece) === 0) continue;
        const stack = graph.fine.stack(cell, column, row);
        for (
          let n = graph.fine.indexOf(stack, z - reach);
          n < stack.length && graph.fine.zOf(stack[n]) <= z + reach;
          n++
        ) {
          this.link(node, stack[n], visit);
        }
      }
    }
    if (on?.kind === 'lift') this.eachRide(node, on, visit);
  }

  private eachRide(node: number, on: PieceOf<'lift'>, visit: LinkVisitor): void {
    const { graph } = this;
    const { i, j, z } = graph.fineNode(node);
    const stops = graph
      .nodesIn(i, j)
      .filter((each) => each >= graph.cellCount && graph.fineNode(each).on === on);
    for (const other of [stops[stops.indexOf(node) - 1], stops[stops.indexOf(node) + 1]]) {
      if (other === undefined || !this.canStand(other)) continue;
      const cost = graph.survey.rideCost(on, Math.abs(graph.fineNode(other).z - z));
      if (this.passage.rides(graph.fineNode(node), graph.fineNode(other)))
        visit(other, this.isShutOut(node, other) ? 0 : cost, this.isShutOut(other, node) ? 0 : cost);
    }
  }

  /** Whether any of the body, anchored on a cell, is in a zone that it must keep out of. */
  isKeptOut(anchor: number): boolean {
    const { graph, body } = this;
    const barred = usesDecks(body) ? Flag.NoPeople : Flag.NoMachines;
    const corner = anchor - overhang(body) * (graph.width + 1);
    for (let n = 0; n < body.cells * body.cells; n++) {
      if (graph.flags[corner + (n % body.cells) + Math.floor(n / body.cells) * graph.width] & barred)
        return true;
    }
    return false;
  }

  /** The nearest of the eight directions to a step. A ride in a lift counts as east. */
  directionBetween(from: number, to: number): number {
    const dx = this.graph.quarterX(to) - this.graph.quarterX(from);
    const dy = this.graph.quarterY(to) - this.graph.quarterY(from);
    return Math.max(
      0,
      directionOf(Math.abs(dx) * 2 < Math.abs(dy) ? 0 : dx, Math.abs(dy) * 2 < Math.abs(dx) ? 0 : dy),
    );
  }

  private link(from: number, to: number, visit: LinkVisitor): void {
    const { graph } = this;
    if (!this.canStand(to)) return;
    const a = this.squareOf(from, 0);
    const b = this.squareOf(to, 1);
    if (!this.passage.joins(a, b)) return;
    const length = stepLength(2 * (b.i - a.i) + b.size - a.size, 2 * (b.j - a.j) + b.size - a.size);
    const noEntry = (a.deck ? 0 : graph.noEntry[a.cell]) | (b.deck ? 0 : graph.noEntry[b.cell]);
    const dir = noEntry && this.directionBetween(from, to);
    // The step off a flight is as slow as the steps on it.
    const out = Math.max(graph.cost[to], a.on?.kind === 'stairs' ? graph.cost[from] : 0);
    const back = Math.max(graph.cost[from], b.on?.kind === 'stairs' ? graph.cost[to] : 0);
    visit(
      to,
      (noEntry >> dir) & 1 || this.isShutOut(from, to) ? 0 : length * out,
      (noEntry >> (dir ^ 4)) & 1 || this.isShutOut(to, from) ? 0 : length * back,
    );
  }

  /** Whether a zone, a shut side or the body's width bars a step to or from a 0.5 m node. */
  private isShutOut(from: number, to: number): boolean {
    const { graph } = this;
    const { survey } = graph;
    if (graph.hasZones && this.trespasses(graph.cellOfNode(from), graph.cellOfNode(to))) return true;
    if (this.wide) return !this.wide.allows(from, to);
    if (!survey.shutSides) return false;
    const [left, entered] = [graph.cellOfNode(from), graph.cellOfNode(to)];
    const shut = survey.shutSides(entered, graph.heightOf(to));
    // Within a cell no side is crossed, but there may be a step up or down into a place that is shut all round.
    if (left === entered)
      return shut === ALL_SIDES && survey.shutSides(left, graph.heightOf(from)) !== ALL_SIDES;
    const dir = directionOf(
      graph.cellX(entered) - graph.cellX(left),
      graph.cellY(entered) - graph.cellY(left),
    );
    return ((shut >> dir) & 1) === 1;
  }

  /** Whether a step in a direction that ends on `anchor` brings any of the body onto a cell by a side that is shut. */
  private entersShutSide(anchor: number, dir: number): boolean {
    const { survey, width, heights } = this.graph;
    const { cells } = this.body;
    const corner = anchor - overhang(this.body) * (width + 1);
    const leadColumn = DX[dir] > 0 ? cells - 1 : DX[dir] < 0 ? 0 : -1;
    const leadRow = DY[dir] > 0 ? cells - 1 : DY[dir] < 0 ? 0 : -1;
    for (let row = 0; row < cells; row++) {
      for (let column = 0; column < cells; column++) {
        const cell = corner + row * width + column;
        if (
          (row === leadRow || column === leadColumn) &&
          ((survey.shutSides?.(cell, heights[cell]) ?? 0) >> dir) & 1
        )
          return true;
      }
    }
    return false;
  }

  private trespasses(from: number, to: number): boolean {
    return this.isKeptOut(to) && !this.isKeptOut(from);
  }

  /** Whether nothing built is in the way between two cells that share a side. */
  private opens(a: number, b: number): boolean {
    if (this.supposed(a) > 0 || this.supposed(b) > 0) return true;
    return this.passage.opens(this.squareOf(a, 0), this.squareOf(b, 1));
  }

  /** -1 if a what-if shuts the cell, 1 if one opens it, otherwise 0. */
  private supposed(cell: number): number {
    return this.whatIf ? this.supposedBy(this.whatIf, cell) : 0;
  }

  private supposedBy({ block, free }: WhatIf, cell: number): number {
    const inside = (rect: Rect): boolean => contains(rect, this.graph.cellX(cell), this.graph.cellY(cell));
    return block?.some(inside) ? -1 : free?.some(inside) ? 1 : 0;
  }

  /** Whether a body no wider than the node could stand on it. */
  private isRoomAt(node: number): boolean {
    const { graph, body } = this;
    if (node < graph.cellCount) return this.isOpen(node);
    const { cell, headroom } = graph.fineNode(node);
    return usesDecks(body) && graph.cost[node] > 0 && headroom >= body.height && this.supposed(cell) === 0;
  }

  private isOpen(cell: number): boolean {
    const { graph } = this;
    if (graph.cost[cell] === 0) return false;
    const supposed = this.supposed(cell);
    if (supposed !== 0) return supposed > 0;
    return (graph.flags[cell] & this.barred) === 0 && graph.headroom[cell] >= this.body.height;
  }

  private climbsVia(cell: number, first: number, second: number): boolean {
    const { heights } = this.graph;
    const middle = heights[cell + first];
    const steepest = Math.max(
      Math.abs(middle - heights[cell]),
      Math.abs(heights[cell + first + second] - middle),
    );
    return steepest <= this.body.rise;
  }

  /** Whether a diagonal may sweep a side cell. That is at the offset `out` from `start`, and the body ends up at the offset `on` from it. */
  private isClearSide(start: number, out: number, on: number): boolean {
    const { heights } = this.graph;
    const side = start + out;
    if (this.body.cutsCorners && (this.graph.flags[side] & Flag.NearPiece) === 0) return true;
    if (!this.isOpen(side) || heights[side] - Math.max(heights[start], heights[side + on]) > this.body.rise)
      return false;
    return (
      (this.graph.flags[side] & Flag.NearPiece) === 0 ||
      (this.opens(start, side) && this.opens(side, side + on))
    );
  }

  private squareOf(node: number, slot: number): FineNode {
    const { graph } = this;
    if (node >= graph.cellCount) return graph.fineNode(node);
    const square = this.squares[slot];
    square.i = graph.cellX(node) * 2;
    square.j = graph.cellY(node) * 2;
    square.z = graph.heights[node];
    square.cell = node;
    square.headroom = graph.headroom[node];
    return square;
  }
}
