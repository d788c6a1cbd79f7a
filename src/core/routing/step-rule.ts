import { contains, DX, DY, directionOf, type Rect } from '../geometry/plane.ts';
import { type Body, overhang, usesDecks } from './body.ts';
import { stepLength, tenths } from './cost.ts';
import { type FineNode, Flag, type Graph } from './graph.ts';

/** Cells taken to be shut or open for one question, whatever stands on them. Shut wins. */
export interface WhatIf {
  block?: readonly Rect[];
  free?: readonly Rect[];
}

/** A node as a square of sub-cells: two a side for a whole terrain cell. */
interface Square extends FineNode {
  size: number;
}

/** Which side of the span starting at `a` the span starting at `b` touches; 0 if they overlap, NaN if apart. */
function sideOf(a: number, aSize: number, b: number, bSize: number): number {
  if (b === a + aSize) return 1;
  if (b + bSize === a) return -1;
  return b < a + aSize && a < b + bSize ? 0 : Number.NaN;
}

/** The one rule for where a body may stand and which steps it may take. */
export class StepRule {
  readonly graph: Graph;
  readonly body: Body;
  /** The flags that take a whole cell away from this body. */
  private readonly barred: number;
  private readonly whatIf?: WhatIf;

  constructor(graph: Graph, body: Body, whatIf?: WhatIf) {
    this.graph = graph;
    this.body = body;
    this.barred = usesDecks(body) ? Flag.Split : Flag.Built;
    this.whatIf = whatIf;
  }

  canStand(node: number): boolean {
    const { graph, body } = this;
    if (node >= graph.cellCount) {
      const { cell, headroom } = graph.fineNode(node);
      return usesDecks(body) && graph.cost[node] > 0 && headroom >= body.height && this.supposed(cell) === 0;
    }
    if (body.cells === 1) return this.isOpen(node);
    const x = graph.cellX(node) - overhang(body);
    const y = graph.cellY(node) - overhang(body);
    const last = body.cells - 1;
    const corner = graph.cellAt(x, y);
    if (corner < 0 || graph.cellAt(x + last, y + last) < 0) return false;
    const { heights, width } = graph;
    for (let row = 0; row <= last; row++) {
      for (let column = 0; column <= last; column++) {
        const cell = corner + row * width + column;
        if (!this.isOpen(cell)) return false;
        if (column > 0 && Math.abs(heights[cell] - heights[cell - 1]) > body.twist) return false;
        if (row > 0 && Math.abs(heights[cell] - heights[cell - width]) > body.twist) return false;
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
    const rise = Math.abs(heights[cell + dx + dy] - heights[cell]);
    if ((dir & 1) === 0) return rise <= body.rise;
    if (rise > body.diagonalRise) return false;
    if (!body.weaves && !this.climbsVia(cell, dx, dy) && !this.climbsVia(cell, dy, dx)) return false;
    if (usesDecks(body) && (graph.flags[cell + dx] | graph.flags[cell + dy]) & Flag.Split) {
      return this.canCrossSquares(this.squareOf(cell), this.squareOf(cell + dx + dy));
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

  /** The cost of a step to or from a 0.5 m node, or 0 if the body may not take it. */
  fineStep(from: number, to: number): number {
    const { graph } = this;
    if (!this.canStand(from) || !this.canStand(to)) return 0;
    const a = this.squareOf(from);
    const b = this.squareOf(to);
    const length = stepLength(
      graph.quarterX(to) - graph.quarterX(from),
      graph.quarterY(to) - graph.quarterY(from),
    );
    if (this.isStairs(a, b)) return length * tenths(graph.rules.stairsCost);
    return this.canCrossSquares(a, b) ? length * graph.cost[to] : 0;
  }

  /** Every node that a step to or from a 0.5 m node could join to this one, in an order fixed by place. */
  fineCandidates(node: number): number[] {
    const { graph } = this;
    const own = this.squareOf(node);
    const found: number[] = [];
    for (let y = (own.j - 1) >> 1; y <= (own.j + own.size) >> 1; y++) {
      for (let x = (own.i - 1) >> 1; x <= (own.i + own.size) >> 1; x++) {
        const cell = graph.cellAt(x, y);
        if (cell < 0) continue;
        if (own.size === 1) found.push(cell);
        for (const other of graph.fineIn(cell)) if (other !== node) found.push(other);
      }
    }
    for (const { z, other, otherZ } of own.deck ? graph.decks.landings.at(own.i, own.j) : []) {
      const nodes = z === own.z ? graph.nodesIn(...other) : [];
      found.push(...nodes.filter((each) => graph.pointOf(each)[2] === otherZ && !found.includes(each)));
    }
    return found;
  }

  /** The nearest of the eight directions to a step. */
  directionBetween(from: number, to: number): number {
    const dx = this.graph.quarterX(to) - this.graph.quarterX(from);
    const dy = this.graph.quarterY(to) - this.graph.quarterY(from);
    return directionOf(Math.abs(dx) * 2 < Math.abs(dy) ? 0 : dx, Math.abs(dy) * 2 < Math.abs(dx) ? 0 : dy);
  }

  /** -1 if a what-if shuts the cell, 1 if one opens it, otherwise 0. */
  private supposed(cell: number): number {
    if (!this.whatIf) return 0;
    const inside = (rect: Rect): boolean => contains(rect, this.graph.cellX(cell), this.graph.cellY(cell));
    return this.whatIf.block?.some(inside) ? -1 : this.whatIf.free?.some(inside) ? 1 : 0;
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

  /** The side cell lies `out` from `start`, and the body ends up `on` from there. */
  private isClearSide(start: number, out: number, on: number): boolean {
    const { heights } = this.graph;
    const side = start + out;
    return (
      this.isOpen(side) && heights[side] - Math.max(heights[start], heights[side + on]) <= this.body.rise
    );
  }

  private squareOf(node: number): Square {
    const { graph } = this;
    if (node >= graph.cellCount) return { ...graph.fineNode(node), size: 1 };
    const [i, j] = [graph.cellX(node) * 2, graph.cellY(node) * 2];
    return { i, j, z: graph.heights[node], deck: false, cell: node, headroom: graph.headroom[node], size: 2 };
  }

  private isStairs(a: Square, b: Square): boolean {
    if (!a.deck || !b.deck) return false;
    return this.graph.decks.landings
      .at(a.i, a.j)
      .some(({ z, other, otherZ }) => z === a.z && otherZ === b.z && other[0] === b.i && other[1] === b.j);
  }

  private canCrossSquares(a: Square, b: Square): boolean {
    const { graph, body } = this;
    const dx = sideOf(a.i, a.size, b.i, b.size);
    const dy = sideOf(a.j, a.size, b.j, b.size);
    if (Number.isNaN(dx + dy) || (dx === 0 && dy === 0)) return false;
    const noEntry = (a.deck ? 0 : graph.noEntry[a.cell]) | (b.deck ? 0 : graph.noEntry[b.cell]);
    if ((noEntry >> directionOf(dx, dy)) & 1) return false;
    // Ground is judged from cell to cell, so that splitting a cell never makes it steeper.
    const acrossCorner = a.i >> 1 !== b.i >> 1 && a.j >> 1 !== b.j >> 1;
    const limit = a.deck || b.deck ? body.deckStep : acrossCorner ? body.diagonalRise : body.rise;
    const bottom = Math.max(a.z, b.z);
    const top = bottom + body.height;
    if (Math.abs(a.z - b.z) > limit || Math.min(a.z + a.headroom, b.z + b.headroom) < top) return false;
    const i = Math.max(a.i, b.i);
    const j = Math.max(a.j, b.j);
    if (dx === 0 || dy === 0) return !graph.decks.isWalled(dx === 0 ? 0 : 1, i, j, bottom, top);
    const aloft = a.deck && b.deck;
    return (
      !graph.decks.isVertexWalled(i, j, bottom, top) &&
      this.isClearSubCell(dx > 0 ? i : i - 1, dy > 0 ? j - 1 : j, bottom, aloft) &&
      this.isClearSubCell(dx > 0 ? i - 1 : i, dy > 0 ? j : j - 1, bottom, aloft)
    );
  }

  /** Beside a diagonal between two decks, a missing floor counts as void does on the ground. */
  private isClearSubCell(i: number, j: number, z: number, aloft: boolean): boolean {
    const { graph, body } = this;
    const cell = graph.cellAt(i >> 1, j >> 1);
    const supposed = this.supposed(cell);
    if (supposed < 0 || (supposed === 0 && graph.decks.headroom(i, j, z) < body.height)) return false;
    if (graph.decks.hasFloor(i, j, z) && (graph.cost[cell] === 0 || graph.heights[cell] <= z)) return true;
    const rock = graph.heights[cell] - z;
    return graph.cost[cell] > 0 && rock <= body.rise && (!aloft || rock >= -body.deckStep);
  }
}
