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
  live: number[];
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
    return this.columns.get(cell)?.live ?? NONE;
  }

  stack(cell: number, i: number, j: number): readonly number[] {
    return this.columns.get(cell)?.stacks[(j & 1) * 2 + (i & 1)] ?? NONE;
  }

  wasUsed(cell: number): boolean {
    return this.columns.has(cell);
  }

  /** With those that have gone. */
  everIn(cell: number): Iterable<number> {
    return this.columns.get(cell)?.ids.values() ?? NONE;
  }

  /** Returns its number. */
  put(node: FineNode): number {
    const column = this.columns.get(node.cell) ?? { stacks: [[], [], [], []], live: [], ids: new Map() };
    const id = column.ids.get(placeOf(node)) ?? this.end;
    this.columns.set(node.cell, column);
    column.ids.set(placeOf(node), id);
    this.nodes[id - this.first] = node;
    return id;
  }

  setStacks(cell: number, stacks: number[][]): void {
    const column = this.columns.get(cell);
    if (column) Object.assign(column, { stacks, live: NONE.concat(...stacks) });
  }

  /** Gives back the numbers from `end` on, whose nodes were only supposed and have gone again. */
  forgetFrom(end: number): void {
    for (const node of this.nodes.splice(end - this.first))
      this.columns.get(node.cell)?.ids.delete(placeOf(node));
  }
}
