import { enlarged } from '../routing/buffers.ts';
import type { Graph } from '../routing/graph.ts';

const FLAGGED = 1;
/** Of a cell: one of its 0.5 m nodes is held or flagged, or once was. */
const QUARTERED = 2;
const FLAG_BITS = 2;
const FLAGS = FLAGGED | QUARTERED;

/**
 * One number for each space: the slot of whoever holds it, and whether traffic has flagged it in this step as claimed, reserved
 * or otherwise of interest. It is 0 for nearly all, so one look settles most questions about a space.
 */
export class Occupancy {
  words: Int32Array;
  private readonly graph: Graph;
  private flagged = new Int32Array(256);
  private flaggedCount = 0;

  constructor(graph: Graph) {
    this.graph = graph;
    this.words = new Int32Array(graph.cost.length);
  }

  /** To be called before use, if the graph may have gained nodes. */
  fitGraph(): void {
    this.words = enlarged(this.words, this.graph.cost.length);
  }

  /** 0 if nobody holds it. */
  slotIn(space: number): number {
    return this.words[space] >> FLAG_BITS;
  }

  /** Gives the first `count` of some spaces to a slot, or with 0 to nobody. */
  give(spaces: readonly number[], count: number, slot: number): void {
    const { words } = this;
    const { cellCount } = this.graph;
    for (let n = 0; n < count; n++) {
      const space = spaces[n];
      words[space] = (words[space] & FLAGS) | (slot << FLAG_BITS);
      if (space >= cellCount && slot > 0) words[this.graph.cellOfNode(space)] |= QUARTERED;
    }
  }

  flag(space: number): void {
    const { words, graph } = this;
    if (words[space] & FLAGGED) return;
    words[space] |= FLAGGED;
    if (space >= graph.cellCount) words[graph.cellOfNode(space)] |= QUARTERED;
    if (this.flaggedCount === this.flagged.length)
      this.flagged = enlarged(this.flagged, 2 * this.flaggedCount);
    this.flagged[this.flaggedCount++] = space;
  }

  dropFlags(): void {
    const { words, flagged } = this;
    for (let n = 0; n < this.flaggedCount; n++) words[flagged[n]] &= ~FLAGGED;
    this.flaggedCount = 0;
  }

  isQuartered(cell: number): boolean {
    return (this.words[cell] & QUARTERED) !== 0;
  }
}
