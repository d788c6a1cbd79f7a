import type { Graph } from './graph.ts';
import { cellsIn, markPatch } from './ground-patches.ts';
import type { Patches } from './patches.ts';

/** What a flood has reached: single nodes, and whole patches of the ground. It can be read until the graph next changes. */
export class Flooded {
  /** How many nodes that is. */
  size = 0;
  private readonly cellCount: number;
  private readonly patches: Patches;
  private readonly nodes: Uint8Array;
  /** By block of the ground. */
  private readonly whole: (number[] | undefined)[];

  constructor(graph: Graph, patches: Patches) {
    this.cellCount = graph.cellCount;
    this.patches = patches;
    this.nodes = new Uint8Array(graph.nodeCount);
    this.whole = new Array(patches.blocks.length);
  }

  has(node: number): boolean {
    if (this.nodes[node] === 1) return true;
    if (node < 0 || node >= this.cellCount) return false;
    return this.whole[this.patches.blockOf(node)]?.includes(this.patches.patchOf(node)) ?? false;
  }

  /** Returns whether it is new. It must not lie in a patch that is added whole. */
  addNode(node: number): boolean {
    if (this.nodes[node] === 1) return false;
    this.nodes[node] = 1;
    this.size++;
    return true;
  }

  /** The same for a patch that has only whole cells. */
  addPatch(block: number, patch: number): boolean {
    this.whole[block] ??= [];
    if (this.whole[block].includes(patch)) return false;
    this.whole[block].push(patch);
    this.size += cellsIn(this.patches, block, patch);
    return true;
  }

  /** By node: 1 if it has been reached. This costs as much as the site is large. */
  toMarks(): Uint8Array {
    const marks = this.nodes.slice();
    this.whole.forEach((patches, block) => {
      for (const patch of patches ?? []) markPatch(this.patches, block, patch, marks);
    });
    return marks;
  }
}
