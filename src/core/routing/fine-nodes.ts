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
  stacks: (readonly number[])[];
  live?: readonly number[];
  /** All that it has had, oldest first. A place keeps its number for good, so a stale link can never point somewhere else. */
  ever: number[];
}

const NONE: readonly number[] = [];
const NO_STACKS = [NONE, NONE, NONE, NONE];

/** The 0.5 m nodes of a graph, numbered on from its cells. */
export class FineNodes {
  private readonly first: number;
  /** The number after the last. */
  end: number;
  /** Records beyond the last are kept for use again, since a supposed camp makes thousands at a time. */
  private readonly nodes: FineNode[] = [];
  /** Each node's `i`, `j` and `z` again, close together for searching. */
  private readonly coordinates: number[] = [];
  /** The first is left empty, so that 0 can mean none. */
  private readonly columns: (Column | undefined)[] = [undefined];
  /** By cell: which of those is its own. */
  private readonly places: Int32Array;

  constructor(first: number) {
    this.first = this.end = first;
    this.places = new Int32Array(first);
  }

  get(node: number): FineNode {
    return this.nodes[node - this.first];
  }

  iOf(node: number): number {
    return this.coordinates[3 * (node - this.first)];
  }

  jOf(node: number): number {
    return this.coordinates[3 * (node - this.first) + 1];
  }

  zOf(node: number): number {
    return this.coordinates[3 * (node - this.first) + 2];
  }

  private columnOf(cell: number): Column | undefined {
    return cell < 0 ? undefined : this.columns[this.places[cell]];
  }

  inCell(cell: number): readonly number[] {
    const column = this.columnOf(cell);
    if (column) column.live ??= NONE.concat(...column.stacks);
    return column?.live ?? NONE;
  }

  stack(cell: number, i: number, j: number): readonly number[] {
    return this.columnOf(cell)?.stacks[(j & 1) * 2 + (i & 1)] ?? NONE;
  }

  /** Where in a stack the nodes at or above a height begin. */
  indexOf(stack: readonly number[], z: number): number {
    let low = 0;
    let high = stack.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.zOf(stack[middle]) < z) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The nodes of a cell between two heights, by sub-cell and then upwards, added to a list: all, or only those that are or are not on a deck. */
  between(cell: number, bottom: number, top: number, nodes: number[] = [], deck?: boolean): number[] {
    for (const stack of this.columnOf(cell)?.stacks ?? NO_STACKS) {
      for (let n = this.indexOf(stack, bottom); n < stack.length && this.zOf(stack[n]) <= top; n++)
        if (deck === undefined || this.get(stack[n]).deck === deck) nodes.push(stack[n]);
    }
    return nodes;
  }

  /** Every node that a cell has had, including those that have gone. */
  everIn(cell: number): readonly number[] {
    return this.columnOf(cell)?.ever ?? NONE;
  }

  /** Adds a node, or updates the one at its place, and returns its number. */
  put(node: FineNode): number {
    const { i, j, z, deck, cell } = node;
    this.places[cell] ||= this.columns.push({ stacks: NO_STACKS.slice(), live: undefined, ever: [] }) - 1;
    const { ever } = this.columnOf(cell) as Column;
    let id = this.end;
    for (const other of ever) {
      const old = this.get(other);
      if (old.i !== i || old.j !== j || old.deck !== deck || (deck && old.z !== z)) continue;
      if (old.z === z && old.headroom === node.headroom && old.on === node.on) return other;
      id = other;
    }
    if (id === this.end) ever.push(this.end++);
    // A copy, so that the many which are offered and not kept are not taken by the engine for long-lived.
    this.nodes[id - this.first] ??= { i, j, size: 1, z, deck, cell, headroom: 0, on: undefined };
    Object.assign(this.get(id), node);
    const at = 3 * (id - this.first);
    this.coordinates[at] = i;
    this.coordinates[at + 1] = j;
    this.coordinates[at + 2] = z;
    return id;
  }

  setStack(cell: number, i: number, j: number, stack: readonly number[]): void {
    const column = this.columnOf(cell) as Column;
    column.stacks[(j & 1) * 2 + (i & 1)] = stack.length > 0 ? stack.slice() : NONE;
    column.live = undefined;
  }

  /** Gives back the numbers from `end` on, whose nodes were only supposed and have gone again. */
  forgetFrom(end: number): void {
    while (this.end > end) this.columnOf(this.get(--this.end).cell)?.ever.pop();
  }
}
