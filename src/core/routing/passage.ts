import { findObstacle } from '../decks/clearance.ts';
import { treadHeight, treadIndex } from '../decks/pieces.ts';
import { admits, compilePortal, emptyPortal } from '../geometry/portal.ts';
import { emptyPrism, type Prism, setSquare } from '../geometry/prism.ts';
import { emptySweep } from '../geometry/sweep.ts';
import { type Body, fitsSubCell } from './body.ts';
import type { FineNode } from './fine-nodes.ts';
import type { Graph } from './graph.ts';

const [near, far] = [emptyPrism(), emptyPrism()];
const portal = emptyPortal();
const sweep = emptySweep();

/** The free space over a node. */
function prismOf({ i, j, size, z, headroom }: FineNode, out: Prism): Prism {
  return setSquare(out, i * 500, j * 500, size * 500, z, z + headroom);
}

/** Which side of the span starting at `a` the span starting at `b` touches; 0 if they overlap. */
function sideOf(a: number, aSize: number, b: number, bSize: number): number {
  return b === a + aSize ? 1 : b + bSize === a ? -1 : 0;
}

/** Whether `b` is the tread or landing that comes before or after the tread `a`. */
function isNextTread(a: FineNode, b: FineNode, straight: boolean): boolean {
  return (
    a.on?.kind === 'stairs' &&
    (straight || b.on === a.on) &&
    b.z === treadHeight(a.on, treadIndex(a.on, b.i, b.j))
  );
}

/** The geometry of a step among pieces: between terrain cells, deck cells and connectors, in any mix. */
export class Passage {
  private readonly graph: Graph;
  private readonly body: Body;
  private readonly isShut: (cell: number) => boolean;

  constructor(graph: Graph, body: Body, isShut: (cell: number) => boolean) {
    this.graph = graph;
    this.body = body;
    this.isShut = isShut;
  }

  /** Whether the spaces over two nodes share a face that admits the body, with no wall across it. */
  opens(a: FineNode, b: FineNode): boolean {
    const { radius, height } = this.body;
    if (!compilePortal(prismOf(a, near), prismOf(b, far), portal) || !admits(portal, radius, height))
      return false;
    const { x0, y0, x1, y1, bottom } = portal;
    const axis = y0 === y1 ? 0 : 1;
    for (let along = 0; along < x1 - x0 + y1 - y0; along += 500) {
      const i = (x0 + along * (1 - axis)) / 500;
      const j = (y0 + along * axis) / 500;
      if (this.graph.decks.isWalled(axis, i | 0, j | 0, bottom, bottom + height)) return false;
    }
    return true;
  }

  /** Whether a person can step between two neighbouring nodes. It is the same both ways. */
  joins(a: FineNode, b: FineNode): boolean {
    const { body } = this;
    const dx = sideOf(a.i, a.size, b.i, b.size);
    const dy = sideOf(a.j, a.size, b.j, b.size);
    const straight = dx === 0 || dy === 0;
    if (!straight && !body.diagonals) return false;
    if (a.z === b.z && this.isRoomy(a) && this.isRoomy(b)) {
      // On open floor only a wall can be in the way.
      const { decks } = this.graph;
      const i = Math.max(a.i, b.i);
      const j = Math.max(a.j, b.j);
      const top = a.z + body.height;
      if (straight) return !decks.isWalled(dx === 0 ? 0 : 1, i, j, a.z, top);
      if (this.hasRoomAt(a.i, b.j, a.z) && this.hasRoomAt(b.i, a.j, a.z))
        return !decks.isVertexWalled(i, j, a.z, top);
    }
    const rise = Math.abs(a.z - b.z);
    // Ground is judged from cell to cell, so that splitting a cell never makes it steeper.
    const acrossCorner = a.i >> 1 !== b.i >> 1 && a.j >> 1 !== b.j >> 1;
    const limit = a.deck || b.deck ? body.deckStep : acrossCorner ? body.diagonalRise : body.rise;
    if (rise > limit && !isNextTread(a, b, straight) && !isNextTread(b, a, straight)) return false;
    if (straight) {
      // From the middle of one sub-cell to that of the next, on the level, a body that the portal admits stays in the two.
      return this.opens(a, b) && ((a.size === b.size && rise === 0) || this.isClear(a, b));
    }
    const i = Math.max(a.i, b.i);
    const j = Math.max(a.j, b.j);
    return (
      a.on?.kind !== 'lift' &&
      b.on?.kind !== 'lift' &&
      this.hasFooting(dx > 0 ? i : i - 1, dy > 0 ? j - 1 : j, a, b) &&
      this.hasFooting(dx > 0 ? i - 1 : i, dy > 0 ? j : j - 1, a, b) &&
      this.isClear(a, b)
    );
  }

  /** Whether a person fits up a shaft between two stops. The car takes the shaft under the upper one with it. */
  rides(a: FineNode, b: FineNode): boolean {
    const { radius, height } = this.body;
    const upper = a.z > b.z ? a : b;
    setSquare(near, a.i * 500, a.j * 500, 500, Math.min(a.z, b.z, upper.z - height), upper.z);
    return compilePortal(near, prismOf(upper, far), portal) && admits(portal, radius, height);
  }

  /** Whether a node is a sub-cell of ground or floor whose free space holds the whole body, and any step that it could take up. */
  private isRoomy({ size, headroom, on }: FineNode): boolean {
    const { body } = this;
    return size === 1 && !on && headroom >= body.height && body.deckStep < body.height && fitsSubCell(body);
  }

  /** Whether a sub-cell has such a node at a height, and no other surface within a step under it. */
  private hasRoomAt(i: number, j: number, z: number): boolean {
    const { graph } = this;
    const cell = graph.cellAt(i >> 1, j >> 1);
    const stack = graph.fine.stack(cell, i, j);
    const at = graph.fine.indexOf(stack, z - this.body.deckStep);
    if (at === stack.length || this.isShut(cell)) return false;
    const node = graph.fineNode(stack[at]);
    return node.z === z && this.isRoomy(node);
  }

  /** Between two places on the ground, rock is left to the rules of slope. */
  private isClear(a: FineNode, b: FineNode): boolean {
    sweep.x0 = a.i * 500 + a.size * 250;
    sweep.y0 = a.j * 500 + a.size * 250;
    sweep.z0 = a.z;
    sweep.x1 = b.i * 500 + b.size * 250;
    sweep.y1 = b.j * 500 + b.size * 250;
    sweep.z1 = b.z;
    sweep.radius = this.body.radius;
    sweep.height = this.body.height;
    return !findObstacle(this.graph.decks, sweep, a.deck || b.deck);
  }

  /** Beside a diagonal between two decks, a missing floor counts as void does on the ground. So does a shaft. */
  private hasFooting(i: number, j: number, a: FineNode, b: FineNode): boolean {
    const { graph, body } = this;
    const cell = graph.cellAt(i >> 1, j >> 1);
    if (this.isShut(cell)) return false;
    const low = Math.min(a.z, b.z) - body.deckStep;
    const high = Math.max(a.z, b.z);
    const stack = graph.fine.stack(cell, i, j);
    for (let n = graph.fine.indexOf(stack, low); n < stack.length; n++) {
      const { z, deck, on } = graph.fineNode(stack[n]);
      if (z > high + body.deckStep) break;
      if (deck) return on?.kind !== 'lift';
    }
    const rock = graph.heights[cell];
    return graph.cost[cell] > 0 && rock - high <= body.rise && (!a.deck || !b.deck || rock >= low);
  }
}
