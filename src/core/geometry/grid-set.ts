import { type Address, type Grid, type GridSpec, isPresentAt, layOut } from './grid.ts';
import { boxesMeet } from './segment.ts';

export interface Member {
  readonly key: string;
  readonly grid: Grid;
  /** The set's stamp when the grid was added. A key that is used again gets a new one. */
  readonly generation: number;
  /** The set's stamp when the grid last changed. */
  changed: number;
  /** The pairs that this grid is in, in order. */
  pairs: readonly Pair[];
}

/** Two grids whose bounds meet; `first` has the lower key. */
export interface Pair {
  readonly first: Member;
  readonly second: Member;
}

/** Names a cell without holding on to its grid. */
export interface CellId extends Address {
  key: string;
  generation: number;
  /** Whether there was a cell at the address when it was looked at. */
  present: boolean;
}

export function emptyCellId(): CellId {
  return { key: '', generation: 0, column: 0, row: 0, layer: 0, present: false };
}

export function identify(out: CellId, member: Member, address: Address): void {
  out.key = member.key;
  out.generation = member.generation;
  out.column = address.column;
  out.row = address.row;
  out.layer = address.layer;
  out.present = isPresentAt(member.grid, address);
}

export function compareKeys(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function withPairs(pairs: readonly Pair[], more: readonly Pair[]): Pair[] {
  return [...pairs, ...more].sort(
    (a, b) => compareKeys(a.first.key, b.first.key) || compareKeys(a.second.key, b.second.key),
  );
}

/** Grids under the caller's keys. All is in order of key, so no answer depends on the order they came in. */
export class GridSet {
  /** Goes up with every change. */
  stamp = 0;
  members: readonly Member[] = [];
  pairs: readonly Pair[] = [];
  private readonly byKey = new Map<string, Member>();

  get(key: string): Member | undefined {
    return this.byKey.get(key);
  }

  /** Replaces any grid under the same key. A spec that is refused changes nothing. */
  add(key: string, spec: GridSpec): Member {
    const grid = layOut(spec);
    this.remove(key);
    const generation = ++this.stamp;
    const member: Member = { key, grid, generation, changed: generation, pairs: [] };
    for (const other of this.members) {
      if (!boxesMeet(grid, other.grid)) continue;
      const pair = other.key < key ? { first: other, second: member } : { first: member, second: other };
      other.pairs = withPairs(other.pairs, [pair]);
      member.pairs = [...member.pairs, pair];
    }
    this.pairs = withPairs(this.pairs, member.pairs);
    this.members = [...this.members, member].sort((a, b) => compareKeys(a.key, b.key));
    this.byKey.set(key, member);
    return member;
  }

  remove(key: string): boolean {
    const member = this.byKey.get(key);
    if (!member) return false;
    const isKept = (pair: Pair): boolean => pair.first !== member && pair.second !== member;
    for (const { first, second } of member.pairs) {
      const other = first === member ? second : first;
      other.pairs = other.pairs.filter(isKept);
    }
    this.pairs = this.pairs.filter(isKept);
    this.members = this.members.filter((other) => other !== member);
    this.byKey.delete(key);
    this.stamp++;
    return true;
  }

  /** The owner of a sparse grid calls this when its cells come or go. */
  markChanged(key: string): boolean {
    const member = this.byKey.get(key);
    if (member) member.changed = ++this.stamp;
    return member !== undefined;
  }
}
