import type { Surface } from '../decks/surfaces.ts';

/** A 0.5 m node: a sub-cell of a deck, or of a split terrain cell. With a `size` of 2 it stands for a whole cell. */
export interface FineNode extends Surface {
  i: number;
  j: number;
  /** Sub-cells a side. */
  size: number;
  deck: boolean;
  /** The terrain cell it lies in. */
  cell: number;
  headroom: number;
}

interface Column {
  /** The nodes of each of the four sub-cells, lowest first, and of them all. */
  stacks: number[][];
  live?: readonly number[];
  /** By place. A place keeps its number for good, so a stale link can never point somewhere else. */
  ids: Map<number, number>;
}

const NONE: readonly number[] = [];

function placeOf({ i, j, z, deck }: FineNode): number {
  return (deck ? z * 8 + 4 : 0) + (j & 1) * 2 + (i & 1);
}

/** The 0.5 m nodes of a graph, numbered on from its cells. */
export class FineNodes {
  private readonly first: number;
  private readonly nodes: FineNode[] = [];
  /** Each node's `z` again, close together for searching. */
  private readonly heights: number[] = [];
  private readonly columns = new Map<number, Column>();

  constructor(first: number) {
    this.first = first;
  }

  /** The number after the last. */
  get end(): number {
    return this.first + this.nodes.length;
  }

  get(node: number): FineNode {
    return this.nodes[node - this.first];
  }

  inCell(cell: number): readonly number[] {
    const column = this.columns.get(cell);
    if (column) column.live ??= NONE.concat(...column.stacks);
    return column?.live ?? NONE;
  }

  stack(cell: number, i: number, j: number): readonly number[] {
    return this.columns.get(cell)?.stacks[(j & 1) * 2 + (i & 1)] ?? NONE;
  }

  /** Where in a stack the nodes at or above a height begin. */
  indexOf(stack: readonly number[], z: number): number {
    let low = 0;
    let high = stack.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.heights[stack[middle] - this.first] < z) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The nodes of a cell between two heights, by sub-cell and then upwards, added to a list: all, or only those that are or are not on a deck. */
  between(cell: number, bottom: number, top: number, nodes: number[] = [], deck?: boolean): number[] {
    for (const stack of this.columns.get(cell)?.stacks ?? []) {
      for (
        let n = this.indexOf(stack, bottom);
        n < stack.length && this.heights[stack[n] - this.first] <= top;
        n++
      )
        if (deck === undefined || this.get(stack[n]).deck === deck) nodes.push(stack[n]);
    }
    return nodes;
  }

  /** Every node that a cell has had, including those that have gone. */
  everIn(cell: number): Iterable<number> {
    return this.columns.get(cell)?.ids.values() ?? NONE;
  }

  /** Adds a node, or replaces the one at its place, and returns its number. */
  put(node: FineNode): number {
    const column = this.columns.get(node.cell) ?? {
      stacks: [[], [], [], []],
      live: undefined,
      ids: new Map(),
    };
    const id = column.ids.get(placeOf(node)) ?? this.end;
    this.columns.set(node.cell, column);
    column.ids.set(placeOf(node), id);
    this.nodes[id - this.first] = node;
    this.heights[id - this.first] = node.z;
    return id;
  }

  setStacks(cell: number, stacks: number[][]): void {
    const column = this.columns.get(cell);
    if (column) Object.assign(column, { stacks, live: undefined });
  }

  /** Gives back the numbers from `end` on, whose nodes were only supposed and have gone again. */
  forgetFrom(end: number): void {
    for (const node of this.nodes.splice(end - this.first))
      this.columns.get(node.cell)?.ids.delete(placeOf(node));
  }
}
